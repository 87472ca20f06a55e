#pragma once

#include "core/sets.h"

struct swc_sets swc_mcl(const struct swc_network *network, double inflation);
