/* Any table of pairs, such as a CompPASS sheet. */
#include "base/number.h"
#include "import/formats.h"
#include "import/shared/baits.h"
#include "import/shared/sheet.h"
#include "import/shared/weights.h"
#include "tables/pair_table.h"

enum { A, B, SCORE };

static const char *heading(const struct swc_table *table, size_t column)
{
    return column < table->columns.count ? table->columns.items[column] : "";
}

/* A header has a word above a column of numbers, or the usual names for the two proteins. */
static bool is_header(const struct swc_table *table, const void *context)
{
    const size_t *columns = context;
    if (columns[SCORE] != SWC_NO_COLUMN)
        return swc_heads_third_column(table, columns);
    struct swc_row below;
    bool numbers_below = false, filled = swc_table_peek_data(table, &below);
    for (size_t column = 0; column < table->columns.count; column++) {
        if (swc_looks_numeric(heading(table, column)))
            return false;
        numbers_below |= filled && column != columns[A] && column != columns[B] &&
                         !swc_is_missing(heading(table, column)) &&
                         swc_looks_numeric(swc_cell(&below, column));
    }
    const char *a = heading(table, columns[A]), *b = heading(table, columns[B]);
    bool ours = strcmp(a, "a") == 0 && strcmp(b, "b") == 0;
    return *a && *b &&
           (ours || numbers_below || (swc_names_a_protein(a) && swc_names_a_protein(b)));
}

/* Cytoscape names an edge "A (pp) B". */
static void split_edge_name(const struct swc_table *table, struct swc_slice *a, struct swc_slice *b)
{
    const char *open = strstr(a->text, " ("), *close = open ? strstr(open, ") ") : NULL;
    if (!close)
        SWC_TABLE_FAIL(
            table, "one column stands for both proteins, but \"%.60s\" is not like \"A (pp) B\"",
            a->text);
    a->length = open - a->text;
    *b = swc_slice(close + 2);
}

static void take_term(struct swc_import *import, struct swc_slice protein, struct swc_slice term)
{
    if (swc_keeps(import, term.length, "no term"))
        swc_take_annotation(import, protein, term);
}

void swc_from_table(struct swc_import *import)
{
    struct swc_table *table = &import->table;
    const struct swc_import_settings *settings = &import->settings;
    size_t columns[3];
    swc_find_user_columns(import, settings->columns, is_header, columns);
    bool scored = columns[SCORE] != SWC_NO_COLUMN, cut = settings->min_score != SWC_NOT_GIVEN;
    if (!scored && (cut || settings->transform != SWC_NOT_GIVEN))
        swc_fail_usage("--transform and --min-score need a third column in --columns");
    if (settings->transform == SWC_NOT_GIVEN &&
        swc_smaller_is_closer(heading(table, columns[SCORE])))
        swc_fail_at(table->path, table->header_line,
                    "in \"%.60s\" smaller seems to be better, but a weight must grow with the "
                    "evidence; give --transform %s, or --transform none if it does",
                    heading(table, columns[SCORE]),
                    swc_transform_for(heading(table, columns[SCORE])));

    struct swc_baits baits = swc_read_baits(import);
    bool has_baits = settings->baits || strcasestr(heading(table, columns[A]), "bait");
    while (swc_next_row(import)) {
        swc_table_expect(table, columns[B], import->names);
        double weight = scored ? swc_read_weight(import, columns[SCORE]) : 1;
        struct swc_slice a = swc_field(import, columns[A]), b = swc_field(import, columns[B]);
        if (columns[A] == columns[B])
            split_edge_name(table, &a, &b);
        if (!swc_keeps_weight(import, weight, "row"))
            continue;
        if (has_baits && swc_is_bait_label(&baits, a))
            swc_add_bait_pair(&baits, a, swc_take_protein(import, b), weight);
        else if (settings->to == SWC_TO_ANNOTATIONS)
            take_term(import, a, b);
        else
            swc_take_edge(import, a, b, weight);
    }
    swc_take_bait_pairs(&baits);
    swc_finish_weights(import);
}
