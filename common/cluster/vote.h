#pragma once

#include "core/sets.h"

struct swc_vote_settings {
    double alike; /* The Jaccard index from which two clusters count as the same. */
    bool sum;     /* Score as the authors' later program does, not as their paper. */
};

struct swc_vote {
    struct swc_sets winners; /* Scored by the vote. */
    double *density;         /* By a winner's origin. */
    bool *voted;             /* voted[origin * methods + method] */
};

/*
 * COMBINED (Yong et al. 2012). Going down by density, a cluster absorbs the later ones alike to it,
 * first within each method and then in the pool. It scores its density times the number of methods
 * in its group; or, with `sum`, the mean over all methods of their best density in the group.
 * Ties go by members. Cost: the overlaps between clusters.
 *
 * Takes one list per method, in one dictionary and scored by density, and thins the lists in place.
 */
struct swc_vote swc_vote(struct swc_sets *lists, size_t methods, struct swc_vote_settings settings);
