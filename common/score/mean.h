#pragma once

#include "core/composite.h"

/*
 * Weights without learning: the mean over the sources of a pair's value divided by that source's
 * largest. Sources with no evidence at all do not count. Cost: two passes.
 */
struct swc_edges swc_mean_of_sources(const struct swc_composite *composite);
