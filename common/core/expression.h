/* An expression matrix: a profile over the samples for each gene. */
#pragma once

#include "core/names.h"

/* Genes are in name order, each once. */
struct swc_expression {
    struct swc_names *names;
    size_t samples;
    double **profiles; /* NaN where a value is missing. */
};
