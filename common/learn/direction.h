#pragma once

#include "learn/examples.h"

/*
 * Fails if, among the pairs that a source scores, smaller values clearly mark the positive ones:
 * either they rank low on the whole, as with distances, or they crowd the lowest values, as with
 * p-values of which only some are significant. Cost: a pass over each source.
 */
void swc_require_rising_sources(const struct swc_examples *examples);
