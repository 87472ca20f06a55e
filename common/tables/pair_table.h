/* Tells apart the tables whose rows are pairs of proteins, and finds their columns. */
#pragma once

#include "tables/headings.h"
#include "tables/table.h"

enum swc_pair_kind {
    SWC_NETWORK,    /* a b [weight], under any header that we know, or none. */
    SWC_COMPOSITE,  /* a b and a column for each source. */
    SWC_EVIDENCE,   /* a b publication method */
    SWC_SOURCE_ROWS /* a b source score, as the SWC authors write it. */
};

struct swc_pair_table {
    struct swc_table table;
    enum swc_pair_kind kind;
    size_t a, b;
    SWC_ARRAY(size_t) values; /* The other columns; for source rows, the source and the score. */
    bool trusted;             /* Larger means closer, whatever a column is called. */
};

/* False if the open table is none of these. */
bool swc_pair_table_recognise(struct swc_pair_table *pairs, struct swc_table table);

/* Fails if it is none of these, saying what was expected. */
struct swc_pair_table swc_pair_table_open(const char *path, const char *expected);

/* The swc-import command that takes these columns. That of the score may be SWC_NO_COLUMN. */
const char *swc_pairs_import_command(const struct swc_table *table, size_t a, size_t b,
                                     size_t score);

/* Fails, with the command that makes a network of the table. */
_Noreturn void swc_refuse_pairs(const struct swc_pair_table *pairs, const char *expected);

/* Fails if the column holds words or, unless trusted, its name says that smaller is closer. */
void swc_require_weights(const struct swc_pair_table *pairs, size_t column);

/* The column's name; "weight" in a table without a header. */
const char *swc_pair_table_name(const struct swc_pair_table *pairs, size_t column);

/* Why the text cannot name a column of a composite, or NULL if it can. */
const char *swc_source_name_fault(const char *name);
