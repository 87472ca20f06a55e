#pragma once

#include "core/model.h"
#include "learn/examples.h"

struct swc_bayes_settings {
    double smoothing; /* Added to the count of each class in each bin. */
    bool pooling;
};

/*
 * Naive Bayes over a discretized composite (Yong et al. 2012): the baseline is the log of the prior
 * odds, and each bin adds the log of its likelihood ratio. Pooling joins a bin to the one before it
 * while its ratio is the lower, so that a higher score never counts for less. A source left with
 * one ratio for all its values stays out of the model. Cost: one pass over the composite.
 */
struct swc_model swc_train_bayes(const struct swc_examples *examples,
                                 struct swc_bayes_settings settings);
