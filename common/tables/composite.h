/* Composites, read whole and written. */
#pragma once

#include "core/composite.h"
#include "tables/pair_table.h"

/* Rows may come in any order. An empty or NA cell is 0. A network is one source, "weight". */
struct swc_composite swc_read_composite(const char *path);

/*
 * The same without judging a source by its name, such as fdr. It is for a composite that comes with
 * a model or a finished run, where the direction of each source is settled.
 */
struct swc_composite swc_read_trusted_composite(const char *path);

/* The same table, opened for reading row by row. */
struct swc_pair_table swc_open_composite(const char *path);

/* Its sources, and no rows. */
struct swc_composite swc_read_composite_header(const char *path);

/* A composite of intervals. */
struct swc_composite swc_read_discretized(const char *path);

/* Whether an open table is one, and the same from such a table, which it closes. */
bool swc_holds_intervals(const struct swc_pair_table *pairs);
struct swc_composite swc_load_discretized(struct swc_pair_table *pairs);

/* What a row of a network without a weight is. */
enum swc_missing { SWC_MISSING_IS_DROPPED, SWC_MISSING_FAILS };

/* Reads and closes a table of any kind. Evidence is one source, in which every pair is 1. */
struct swc_composite swc_load_pairs(struct swc_pair_table *pairs, enum swc_missing missing);

/* With cuts, one for each source, it writes each value as the interval that holds it. */
void swc_write_composite(const struct swc_composite *composite, const struct swc_cuts *cuts);

/* Intervals are written as (0.25,0.7], (-inf,0.05] or (0.7,inf]. The text is newly allocated. */
static inline bool swc_holds_interval(const struct swc_table *table, size_t column)
{
    return *swc_table_text(table, column) == '(';
}

struct swc_interval swc_table_interval(const struct swc_table *table, size_t column);
char *swc_interval_text(struct swc_interval interval);
