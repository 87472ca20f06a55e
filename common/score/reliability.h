/*
 * The confidence scores of Kritikos et al. 2011. A publication is one experiment, and its plurality
 * is the number of distinct pairs that it reports. Cost: linear in the reports.
 */
#pragma once

#include "core/evidence.h"

enum swc_scheme {
    SWC_MV,    /* experiments^alpha times the sum of 1 / plurality. */
    SWC_ETW,   /* 0.2, 0.6 or 1 for one, two or more detection methods. */
    SWC_SIMPLE /* By how many experiments there are, and how many of them are small. */
};

struct swc_reliability_settings {
    enum swc_scheme scheme;
    double alpha;
    size_t low_plurality; /* The most pairs of a small experiment. */
    bool raw;             /* Leave MV as it is, unbounded. */

    /* The labels that name nothing: among the methods for ETW, else among the publications. */
    const bool *unknown;
};

/* A pair without a known publication gets no score from MV or Simple, and is counted instead. */
struct swc_edges swc_reliability(const struct swc_evidence *evidence,
                                 struct swc_reliability_settings settings, size_t *unscored);
