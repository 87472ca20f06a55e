#pragma once

#include "core/composite.h"
#include "core/folds.h"
#include "core/sets.h"

struct swc_split_settings {
    size_t min_size, round;
    double hold_out;
    struct swc_folds folds; /* With none chosen, the share applies. The seed serves both. */
};

/*
 * Chooses the test complexes of one round (Yong et al. 2012) or fold. The distinct complexes of
 * min_size or more are shuffled from the order of their members, so the order of the list does not
 * matter. A round takes the first share of them, rounded to the nearest; the folds of a round take
 * them in turn. Identical complexes go together. Cost: one sort.
 *
 * Returns whether each is held out; the caller frees it. Fails if there are complexes but none is.
 */
bool *swc_hold_out(const struct swc_sets *complexes, struct swc_split_settings settings);

struct swc_leak {
    size_t test_pairs, also_known;
};

/* Counts the distinct pairs within held-out complexes, and those within one of the others too. */
struct swc_leak swc_count_leak(const struct swc_sets *complexes, const bool *held_out,
                               size_t max_pairs);

/* These keep the pairs that lie inside the chosen fold, or else those outside it. */
void swc_keep_edges_of_fold(struct swc_edges *edges, struct swc_folds folds, bool inside);
void swc_keep_rows_of_fold(struct swc_composite *composite, struct swc_folds folds, bool inside);
