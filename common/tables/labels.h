/* Gene names, which tools show in place of the proteins' names and accept in queries. */
#pragma once

#include "core/names.h"

#define SWC_LABELS_OPTION(target) {"labels", 0, "FILE", "gene names to show", .text = (target)}

struct swc_labels {
    SWC_ARRAY_OF(const char *); /* For each of the proteins; NULL if it has none. */
    struct swc_names *proteins; /* NULL without a file. */
};

/*
 * The path may be NULL. The file must share proteins with the given names. Of several labels for
 * one protein, the first in byte order counts.
 */
struct swc_labels swc_open_labels(const char *path, const struct swc_names *names);

/* A protein without a label goes by its own name. The array is newly allocated. */
const char *swc_label_of(const struct swc_labels *labels, const char *name);
const char **swc_labels_of(const struct swc_labels *labels, const struct swc_names *names);

/* swc_open_labels, then swc_labels_of. */
const char **swc_read_labels(const char *path, const struct swc_names *names);

/*
 * For each of the names, whether it is asked for, by itself or by its label; newly allocated.
 * Unless it is NULL, `matched` is set for each of the asked that stands for some protein.
 */
bool *swc_mark_named(const struct swc_names *names, const struct swc_labels *labels,
                     const struct swc_names *asked, bool *matched);
