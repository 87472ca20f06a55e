#pragma once

#include "core/network.h"

/*
 * Weighs each link also by how alike its two ends' neighbourhoods are: the geometric mean of its
 * weight and of the cosine of their weight vectors, in which each protein has a loop as heavy as
 * its heaviest link. Returns a weight for each link; the caller frees them.
 * Cost: for each pair, the smaller of its two degrees.
 */
double *swc_smoothed_weights(const struct swc_network *network);

/* That cost, summed. */
double swc_smoothing_steps(const struct swc_network *network);
