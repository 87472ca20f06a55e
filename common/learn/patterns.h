/*
 * The examples as trees see them: each source cut into bins, and pairs that agree in every bin
 * merged into one pattern. Most pairs have little evidence, so there are far fewer patterns.
 */
#pragma once

#include "learn/examples.h"

enum { SWC_MOST_BINS = 1 << 16 };

#define SWC_BINS_OPTION(target) \
    {"bins", 0, "N", "most bins of a source", .count = (target), .least = 2, .most = SWC_MOST_BINS}

/* A source that has a cut, and where a pattern's record holds its bin. */
struct swc_feature {
    const struct swc_source *source;
    struct swc_cuts cuts;
    size_t first_bin; /* Among the bins of all features. */
    uint32_t word, shift, mask;
};

struct swc_pattern {
    double counts[2];
    double positive_weight;
};

/* A record is `width` words: 16 bits for each graded feature, then a bit for each of two bins. */
struct swc_patterns {
    SWC_ARRAY_OF(struct swc_pattern); /* The first has every feature in its lowest bin. */
    uint64_t *records;
    size_t width, bin_count;
    SWC_ARRAY(struct swc_feature) features; /* The graded ones first. */
    size_t graded;
};

/*
 * A source with at most `bins` values keeps them apart. In any other, 0 has its own bin and the
 * rest hold about equal shares of the examples, the two classes counting alike: so the bins are
 * narrow where the rare positives lie.
 *
 * `unlisted` counts the further pairs of each class that have no evidence and no row.
 */
struct swc_patterns swc_find_patterns(const struct swc_examples *examples, size_t bins,
                                      const double unlisted[2]);
void swc_patterns_free(struct swc_patterns *patterns);
