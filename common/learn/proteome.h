/* The examples of a learner that sees all pairs of a proteome, with evidence or without. */
#pragma once

#include "learn/patterns.h"

/*
 * Leaves out the pairs that reach beyond the proteome, and counts into the first pattern those
 * that the composite lacks. Of the latter, the positives in the chosen fold are found one by one;
 * the negatives are too many for that, and the fold takes its expected share of them.
 * Cost, beyond swc_find_patterns: the sum of the known complexes' squared sizes.
 */
struct swc_patterns swc_proteome_patterns(struct swc_examples *examples,
                                          const struct swc_set *proteome, size_t bins);
