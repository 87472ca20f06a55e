#pragma once

#include "core/curves.h"
#include "core/sets.h"

struct swc_calibration_settings {
    const char *measure;
    size_t min_size; /* The curves say nothing about smaller complexes. */
    bool cumulative;
};

#define SWC_CALIBRATION_DEFAULTS ((struct swc_calibration_settings){"auc_0.5", 4, false})

/*
 * For each set, the share of right ones among held-out predictions of about its score, with all
 * rounds pooled. Of n such predictions, each band of scores takes at least the square root of n,
 * and neighbouring bands are joined until the share rises with the score (isotonic regression).
 *
 * The cumulative form takes the share among all that score at least as high, or the best such share
 * at any lower score. A set that is too small gets NaN. Cost: sorting the curves' points.
 */
double *swc_calibrate(const struct swc_sets *sets, const struct swc_curves *curves,
                      struct swc_calibration_settings settings);
