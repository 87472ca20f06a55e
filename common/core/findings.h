/* What is found out about a predicted complex, and then written to a table or a page. */
#pragma once

#include "core/ontology.h"

enum swc_status { SWC_KNOWN, SWC_PART, SWC_EXTENSION, SWC_NOVEL, SWC_STATUSES };

static inline const char *swc_status_name(enum swc_status status)
{
    return (const char *[]){"known", "part", "extension", "novel"}[status];
}

struct swc_novelty {
    enum swc_status status;
    uint32_t match; /* A place among the known complexes; SWC_NONE if none shares a member. */
    double jaccard;
};

struct swc_coherence {
    double mean[SWC_BRANCHES];   /* NaN without two annotated members. */
    uint32_t term[SWC_BRANCHES]; /* SWC_NONE if no majority shares one. */
};
