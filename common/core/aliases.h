/* Other names of proteins. */
#pragma once

#include "core/pairs.h"

enum { SWC_PRIMARY = 1, SWC_SYNONYM = 2 };

struct swc_alias {
    uint32_t alias;
    swc_protein protein;
    uint32_t priority; /* The lower wins. */
};

struct swc_aliases {
    SWC_ARRAY_OF(struct swc_alias);
    struct swc_names *aliases, *names;
};

/* Sorts by alias and protein, in name order. A repeated row keeps its best priority. */
void swc_aliases_sort(struct swc_aliases *aliases);
