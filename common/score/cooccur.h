/*
 * Pairs of proteins that share terms: the literature source of Yong et al. 2012, and the yes-or-no
 * attributes of Zhang et al. 2004. Cost: the sum over the terms of their squared sizes.
 */
#pragma once

#include "core/composite.h"
#include "core/evidence.h"

/* Removes the annotations of terms with more proteins than that. Returns the number of terms. */
size_t swc_drop_large_terms(struct swc_annotations *annotations, size_t max_size);

/* Fails if one term makes more pairs, or if more terms make any. */
void swc_require_few_pairs(const struct swc_annotations *annotations, size_t max_pairs,
                           size_t max_terms);

/* The Jaccard index of two proteins' terms. Returns the number of pairs below the minimum. */
size_t swc_cooccur(const struct swc_annotations *annotations, double min_score,
                   struct swc_edge_sink sink);

/*
 * The same pairs, with a source for each term of two proteins or more, named after it, that is 1
 * where both have the term.
 */
struct swc_composite swc_cooccur_per_term(const struct swc_annotations *annotations,
                                          double min_score, size_t *rejected);
