#pragma once

#include "core/sets.h"

/* Each is NaN where its denominator is 0. */
struct swc_overlap_measures {
    double sensitivity, ppv, accuracy, separation; /* Brohée and van Helden 2006 */
    double prediction_rate;                        /* Kritikos et al. 2011 */
    double mmr, fraction_matched, composite;       /* Nepusz et al. 2012 */
    double reference_coverage, prediction_coverage;
};

/*
 * The measures that follow from how many proteins each cluster shares with each reference;
 * swc-eval(1) defines them. A cluster counts towards the prediction rate from the given overlap
 * score. Both lists share one dictionary, and sums run in their order. Cost: the overlaps, and one
 * matching.
 */
struct swc_overlap_measures swc_measure_overlaps(const struct swc_sets *clusters,
                                                 const struct swc_sets *references, double match);
