#pragma once

#include "core/model.h"

/*
 * Naive Bayes counts the same evidence once for each source that repeats it. This divides each
 * source's nodes by the sum, over all sources, of the cubed positive correlation between the two
 * sources' shares of the log-odds. A copy then halves both; loosely related sources lose next to
 * nothing. Cost: the square of the number of sources, for each of at most 100,000 evenly spaced
 * pairs.
 */
void swc_discount_repeats(struct swc_model *model, const struct swc_composite *composite);
