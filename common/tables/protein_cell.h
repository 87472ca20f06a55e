/*
 * Cells that list proteins. Spaces separate the names, in which a space is %20 and % is %25. A
 * comma or semicolon that ends a name would read as a separator, so it is %2C or %3B.
 */
#pragma once

#include "core/sets.h"

struct swc_listed_protein {
    const char *name;
    double score; /* For a member; else 0. */
};

struct swc_protein_list {
    SWC_ARRAY_OF(struct swc_listed_protein);
    char *text; /* Holds the names of a list that was split from a cell. */
};

/* In the cell's order. A NULL cell lists nothing. */
struct swc_protein_list swc_split_proteins(const char *cell);
void swc_protein_list_free(struct swc_protein_list *list);

/* Gives the proteins the numbers of a cell, in order. False unless it has one number for each. */
bool swc_scan_scores(struct swc_protein_list *list, const char *cell);

/* Sorts by name. If `distinct`, a repeated name stays once, with its best score. */
void swc_sort_proteins(struct swc_protein_list *list, bool distinct);

/* All of these return a new cell. The first two keep the order of the list. */
char *swc_join_proteins(const struct swc_protein_list *list);
char *swc_join_scores(const struct swc_protein_list *list);

/* The proteins in the order given. */
char *swc_proteins_text(const struct swc_names *names, const swc_protein *proteins, size_t count);

/* The proteins in the order of their names. */
char *swc_members_text(const struct swc_names *names, const swc_protein *members, size_t size);

/* The same for those members of a set that another lacks. */
char *swc_members_not_in(const struct swc_names *names, const struct swc_set *set,
                         const struct swc_set *other);

/* The proteins, each called by its entry in `names`, with their scores unless those are NULL. */
struct swc_protein_list swc_list_proteins(const char *const *names, const swc_protein *proteins,
                                          const double *scores, size_t count);
