#pragma once

#include "learn/examples.h"

/*
 * MDL discretisation (Fayyad and Irani 1993). Cuts a source where the class entropy falls most, if
 * the fall exceeds `strictness` times the cost of describing the cut, then cuts both sides again.
 * Of equal cuts the lowest wins. Cost: one sort; the search for a cut skips most values by a bound.
 *
 * Returns the cuts of each source.
 */
struct swc_cuts *swc_discretize(const struct swc_examples *examples, double strictness);
