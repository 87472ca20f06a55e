#include "tables/pair_table.h"

#include "base/number.h"
#include "tables/downloads.h"

#include <ctype.h>

static bool are_usual_ends(const char *x, const char *y)
{
    static const char *const ends[][2] = {{"source", "target"}, {"from", "to"}, {"V1", "V2"}};
    for (size_t i = 0; i < SWC_LENGTH(ends); i++)
        for (int side = 0; side < 2; side++)
            if (strcasecmp(x, ends[i][side]) == 0 && strcasecmp(y, ends[i][!side]) == 0)
                return true;
    return swc_names_a_protein(x) && swc_names_a_protein(y);
}

static size_t next_named_column(const struct swc_table *table, size_t column)
{
    while (column < table->columns.count && !*table->columns.items[column])
        column++;
    return column;
}

/*
 * With no weight to give it away, "A B" or "node1 node2" may be a header or a pair. It is a pair if
 * another row names one of the two, or has the same look.
 */
static bool reads_as_pair(const struct swc_table *table, size_t first, size_t second)
{
    const char *x = table->columns.items[first], *y = table->columns.items[second];
    struct swc_row row;
    for (size_t place = 0; place < SWC_ROWS_SEEN && swc_table_peek(table, &place, &row);) {
        const char *u = swc_cell(&row, first), *v = swc_cell(&row, second);
        if ((strcasecmp(u, x) == 0 && strcasecmp(v, y) == 0) || row.line == table->header_line)
            continue;
        if (!strcmp(u, x) || !strcmp(u, y) || !strcmp(v, x) || !strcmp(v, y))
            return true;
        if (are_usual_ends(u, v) && strncmp(u, x, strcspn(x, "0123456789")) == 0 &&
            strpbrk(x, "0123456789"))
            return true;
    }
    return false;
}

static bool has_our_ends(const struct swc_table *table)
{
    return swc_has_columns(table, SWC_COLUMNS("a", "b"));
}

static bool is_pair_header(const struct swc_table *table, const void *unused)
{
    (void)unused;
    size_t width = table->columns.count;
    size_t first = next_named_column(table, 0), second = next_named_column(table, first + 1);
    if (second >= width)
        return false;
    for (size_t column = first; column < width; column++)
        if (swc_looks_numeric(table->columns.items[column]) ||
            (column > second && strcmp(table->columns.items[column], "NA") == 0))
            return false;
    if (!has_our_ends(table) &&
        !are_usual_ends(table->columns.items[first], table->columns.items[second]))
        return false;
    return second + 1 < width || !reads_as_pair(table, first, second);
}

static bool recognise_headed(struct swc_pair_table *pairs)
{
    struct swc_table *table = &pairs->table;
    bool ours = has_our_ends(table);
    pairs->a = ours ? swc_table_column(table, "a") : next_named_column(table, 0);
    pairs->b = ours ? swc_table_column(table, "b") : next_named_column(table, pairs->a + 1);

    if (ours && swc_table_has(table, "publication")) {
        pairs->kind = SWC_EVIDENCE;
        return true;
    }
    if (ours && swc_has_columns(table, SWC_COLUMNS("source", "score"))) {
        pairs->kind = SWC_SOURCE_ROWS;
        SWC_PUSH(&pairs->values, swc_table_column(table, "source"));
        SWC_PUSH(&pairs->values, swc_table_column(table, "score"));
        return true;
    }
    for (size_t column = 0; column < table->columns.count; column++)
        if (*table->columns.items[column] && column != pairs->a && column != pairs->b)
            SWC_PUSH(&pairs->values, swc_table_column(table, table->columns.items[column]));
    size_t count = pairs->values.count;
    const char *third = count ? table->columns.items[pairs->values.items[0]] : "weight";
    bool network =
        count <= 1 &&
        (ours ? swc_matches(third, "@(weight|score|confidence|probability|similarity|correlation)")
              : swc_names_a_weight(third));
    pairs->kind = network ? SWC_NETWORK : SWC_COMPOSITE;
    return network || ours;
}

static bool holds_score(const struct swc_row *row, size_t column)
{
    return swc_looks_numeric(swc_cell(row, column)) || swc_is_missing(swc_cell(row, column));
}

/*
 * Whether the test holds all down one of the two columns, and nowhere in the other. One bait with
 * its preys shows nothing, as its name may be spelt in any way.
 */
static bool divides_ends(const struct swc_table *table, bool test(const char *), size_t least_rows)
{
    struct swc_row first, row;
    size_t rows = 0, left = 0, right = 0;
    bool one_bait = swc_table_peek_data(table, &first);
    for (size_t place = 0; place < SWC_ROWS_SEEN && swc_table_peek(table, &place, &row); rows++) {
        left += test(swc_cell(&row, 0));
        right += test(swc_cell(&row, 1));
        one_bait = one_bait && strcmp(swc_cell(&row, 0), swc_cell(&first, 0)) == 0;
    }
    return rows >= least_rows && !one_bait && left + right == rows && (!left || !right);
}

/* A protein with its score or its complex is no pair. Spelling takes more rows to show that. */
static bool has_ends_of_two_kinds(const struct swc_table *table)
{
    return divides_ends(table, swc_looks_numeric, 2) ||
           divides_ends(table, swc_has_small_letter, 6);
}

static bool recognise_headerless(struct swc_pair_table *pairs)
{
    struct swc_table *table = &pairs->table;
    struct swc_row first, row;
    size_t place = 0;
    if (!swc_table_peek(table, &place, &first) || swc_opens_with_headings(table) ||
        swc_is_adjacency_matrix(table) || swc_is_saint_input(table) || has_ends_of_two_kinds(table))
        return false;
    /* The first row's score may be empty. */
    size_t width = swc_row_width(&first);
    while (width < first.count && place < SWC_ROWS_SEEN && swc_table_peek(table, &place, &row))
        width = SWC_MAX(width, SWC_MIN(swc_row_width(&row), first.count));

    if (width == 4 && !swc_looks_numeric(swc_cell(&first, 2)) && holds_score(&first, 3))
        pairs->kind = SWC_SOURCE_ROWS;
    else if (width == 2 || (width == 3 && holds_score(&first, 2)))
        pairs->kind = SWC_NETWORK;
    else
        return false;
    pairs->b = 1;
    for (size_t column = 2; column < width; column++)
        SWC_PUSH(&pairs->values, column);
    swc_table_without_header(table, width);
    table->needed = width;
    return true;
}

bool swc_pair_table_recognise(struct swc_pair_table *pairs, struct swc_table table)
{
    *pairs = (struct swc_pair_table){.table = table};
    if (swc_table_find_header(&pairs->table, is_pair_header, NULL) ? !recognise_headed(pairs)
                                                                   : !recognise_headerless(pairs))
        return false;
    swc_table_need_names(&pairs->table, pairs->a);
    swc_table_need_names(&pairs->table, pairs->b);
    return true;
}

const char *swc_pairs_import_command(const struct swc_table *table, size_t a, size_t b,
                                     size_t score)
{
    const char *list = NULL, *options = "";
    const size_t columns[] = {a, b, score};
    for (size_t i = 0; i < SWC_LENGTH(columns) && columns[i] != SWC_NO_COLUMN; i++) {
        const char *name = table->header_line ? table->columns.items[columns[i]] : "";
        if (!*name || strchr(name, ',') || swc_looks_numeric(name))
            name = swc_format("%zu", columns[i] + 1);
        list = list ? swc_format("%s,%s", list, name) : name;
    }
    if (!table->header_line)
        options = " --header no";
    else if (score != SWC_NO_COLUMN && swc_smaller_is_closer(table->columns.items[score]))
        options = swc_format(" --transform %s", swc_transform_for(table->columns.items[score]));
    return swc_import_command(table->rows,
                              swc_format("table --columns %s%s", swc_shell_word(list), options));
}

/* The first column from `from` on whose name passes the test, and whose first cell is of that kind.
 */
static size_t find_column(const struct swc_table *table, size_t from, bool passes(const char *),
                          bool numeric)
{
    struct swc_row row;
    bool filled = swc_table_peek_data(table, &row);
    for (size_t column = from; column < table->columns.count; column++)
        if (passes(table->columns.items[column]) &&
            (!numeric || !filled || holds_score(&row, column)))
            return column;
    return SWC_NO_COLUMN;
}

static bool has_word_above_number(const struct swc_table *table)
{
    struct swc_row first, second;
    size_t place = 0;
    return swc_table_peek(table, &place, &first) && swc_table_peek(table, &place, &second) &&
           !holds_score(&first, first.count - 1) &&
           swc_looks_numeric(swc_cell(&second, first.count - 1));
}

/* Whether the second row has numbers where a table of pairs would have its second name, and on. */
static bool holds_quantities(const struct swc_table *table)
{
    struct swc_row row;
    size_t place = 0;
    swc_table_peek(table, &place, &row);
    if (!swc_table_peek(table, &place, &row) || row.count < 4 ||
        swc_looks_numeric(swc_cell(&row, 0)))
        return false;
    for (size_t column = 1; column < row.count; column++)
        if (!holds_score(&row, column))
            return false;
    return true;
}

static bool is_any_header(const struct swc_table *table, const void *unused)
{
    (void)unused;
    return next_named_column(table, next_named_column(table, 0) + 1) < table->columns.count;
}

void swc_refuse_pairs(const struct swc_pair_table *pairs, const char *expected)
{
    struct swc_table table = pairs->table;
    swc_refuse_by_shape(&table, expected);
    if (!pairs->b && holds_quantities(&table))
        swc_table_refuse_with(&table, expected,
                              "this is a protein a row; if its numbers are fractions, score the "
                              "pairs (else use swc-coexpress): swc-coelute %s",
                              swc_rows_shell_word(table.rows));
    if (!table.header_line && (swc_opens_with_headings(&table) || has_word_above_number(&table)))
        swc_table_find_header(&table, is_any_header, NULL);
    if (swc_has_columns(&table, SWC_COLUMNS("run", "bait", "prey")))
        swc_table_refuse_with(&table, expected,
                              "these are purifications; score them: swc-copurify %s",
                              swc_rows_shell_word(table.rows));
    struct swc_row first;
    if (!table.header_line && swc_table_peek_data(&table, &first) && first.count > 1)
        swc_table_refuse_with(&table, expected,
                              "if its first two columns are pairs of proteins, take those: %s",
                              swc_pairs_import_command(&table, 0, 1, SWC_NO_COLUMN));

    size_t a = pairs->a, b = pairs->b;
    if (!b && (a = find_column(&table, 0, swc_names_a_protein, false)) != SWC_NO_COLUMN)
        b = find_column(&table, a + 1, swc_names_a_protein, false);
    if (a == SWC_NO_COLUMN && table.header_line && !swc_table_has(&table, "members") &&
        !swc_table_has(&table, "metric")) {
        a = next_named_column(&table, 0);
        b = next_named_column(&table, a + 1);
    }
    if (a == SWC_NO_COLUMN || b == SWC_NO_COLUMN)
        swc_table_refuse(&table, expected);
    size_t score = find_column(&table, 0, swc_names_a_weight, true);
    if (score == SWC_NO_COLUMN)
        score = find_column(&table, 0, swc_smaller_is_closer, true);
    swc_table_refuse_with(&table, expected,
                          "name the columns of the proteins and of the score, if any: %s",
                          swc_pairs_import_command(&table, a, b, score));
}

void swc_require_weights(const struct swc_pair_table *pairs, size_t column)
{
    const struct swc_table *table = &pairs->table;
    struct swc_row row;
    if (pairs->kind == SWC_COMPOSITE && pairs->values.count > 1 &&
        swc_table_peek_data(table, &row) && isalpha((unsigned char)*swc_cell(&row, column)) &&
        !holds_score(&row, column))
        swc_refuse_pairs(
            pairs, swc_format("numbers in the column \"%.60s\"", table->columns.items[column]));
    if (!pairs->trusted && swc_smaller_is_closer(table->columns.items[column]))
        swc_fail_at(table->path, table->header_line,
                    "in \"%.60s\" smaller is closer, but a weight must grow with the evidence "
                    "(rename the column if it does); convert it: %s",
                    table->columns.items[column],
                    swc_pairs_import_command(table, pairs->a, pairs->b, column));
}

struct swc_pair_table swc_pair_table_open(const char *path, const char *expected)
{
    struct swc_table table = swc_table_open(path, swc_table_dialect);
    swc_refuse_download(table.rows, expected);
    struct swc_pair_table pairs;
    if (swc_pair_table_recognise(&pairs, table))
        return pairs;
    if (pairs.values.count == 1)
        swc_require_weights(&pairs, pairs.values.items[0]);
    swc_refuse_pairs(&pairs, expected);
}

const char *swc_pair_table_name(const struct swc_pair_table *pairs, size_t column)
{
    return pairs->table.header_line ? pairs->table.columns.items[column] : "weight";
}

const char *swc_source_name_fault(const char *name)
{
    if (swc_matches(name, "@(a|b|publication|source)"))
        return "means something else in a header";
    if (swc_looks_numeric(name) || swc_is_missing(name))
        return "would read as a score";
    if (!swc_is_utf8(name))
        return "is not UTF-8";
    for (const char *byte = name; *byte; byte++)
        if ((unsigned char)*byte < ' ' || (*byte == ' ' && (byte == name || !byte[1])))
            return "holds a control character, or begins or ends with a space";
    return NULL;
}
