#include "tables/complexes.h"

#include "base/number.h"
#include "base/sort.h"
#include "core/agreement.h"
#include "tables/bare_list.h"
#include "tables/downloads.h"
#include "text/output.h"

static const char expected[] =
    "complexes (a table with a column \"members\", or one complex a line)";

struct members {
    SWC_ARRAY_OF(swc_protein);
};

/* Whether most rows list their members as A,B,C or the like. A name alone can be ARG5,6. */
static bool joins_members_by_marks(const struct swc_table *table, size_t column, size_t size)
{
    struct swc_row row;
    size_t rows = 0, joined = 0;
    for (size_t place = 0; place < SWC_ROWS_SEEN && swc_table_peek(table, &place, &row);) {
        const char *cell = swc_cell(&row, column);
        if (row.line <= table->header_line)
            continue;
        rows++;
        joined +=
            strpbrk(cell, ",;|") && !strchr(cell, ' ') && strcmp(swc_cell(&row, size), "1") != 0;
    }
    return 2 * joined > rows;
}

/* Takes "A, B, C" as "A B C", and drops the marks of missing names. */
static void read_members(struct swc_table *table, size_t column, bool by_marks,
                         struct swc_protein_list *listed, struct swc_names *names,
                         struct members *members)
{
    char *cell = swc_format("%s", swc_table_text(table, column));
    for (char *mark = cell; (mark = strpbrk(mark, ",;|")); mark++)
        if (by_marks || (*mark != '|' && (!mark[1] || mark[1] == ' ')))
            *mark = ' ';
    *listed = swc_split_proteins(cell);
    free(cell);
    members->count = 0;
    for (size_t i = 0; i < listed->count; i++) {
        const char *name = listed->items[i].name;
        if (swc_table_keeps_name(table, name))
            SWC_PUSH(members, swc_table_add_name(table, names, name, strlen(name)));
    }
}

/* Members may come in any order, and their scores are put in the order of their names. */
static char *scores_by_name(const struct swc_table *table, size_t column,
                            struct swc_protein_list *members)
{
    const char *cell = swc_table_text(table, column);
    if (swc_is_missing(cell))
        return NULL;
    if (!swc_scan_scores(members, cell))
        SWC_TABLE_FAIL(table,
                       "member_scores must have a number for each of the %zu members, separated by "
                       "spaces; correct the cell, or remove the column",
                       members->count);
    size_t named = 0;
    for (size_t i = 0; i < members->count; i++)
        if (!swc_is_missing_name(members->items[i].name))
            members->items[named++] = members->items[i];
    members->count = named;
    swc_sort_proteins(members, true);
    return swc_join_scores(members);
}

/* Keeps the ids, and the columns that we do not know. `cells` holds the table row by row. */
static void keep_cells(struct swc_complexes *complexes, const struct swc_table *table,
                       const bool *known, size_t id, const char **cells)
{
    size_t width = table->columns.count;
    for (size_t column = 0; column < width; column++) {
        if (column != id && known[column])
            continue;
        const char **kept = column == id
                                ? complexes->ids
                                : swc_complexes_add_column(complexes, table->columns.items[column]);
        for (size_t i = 0; i < complexes->sets.count; i++)
            kept[i] = cells[i * width + column];
    }
}

static void number_sets(struct swc_complexes *complexes)
{
    complexes->origins = complexes->sets.count;
    complexes->ids = SWC_NEW(const char *, complexes->origins);
    for (size_t i = 0; i < complexes->origins; i++)
        complexes->ids[i] = swc_format("C%zu", i + 1);
}

static void load_table(struct swc_table *table, struct swc_complexes *complexes)
{
    size_t width = table->columns.count, list = swc_table_column(table, "members");
    size_t id = swc_table_optional(table, "id"), score = swc_table_optional(table, "score");
    size_t size = swc_table_optional(table, "size"), unscored_line = 0;
    size_t member_scores = swc_table_optional(table, SWC_MEMBER_SCORES);
    bool *known = SWC_NEW(bool, width);
    for (size_t i = 0; i < width; i++)
        known[i] = i == list || i == score || i == size || !*table->columns.items[i];

    SWC_ARRAY(const char *) cells = {0};
    SWC_RESERVE(&cells, width);
    struct members members = {0};
    bool by_marks = joins_members_by_marks(table, list, size);
    while (swc_table_next(table)) {
        struct swc_protein_list listed;
        read_members(table, list, by_marks, &listed, complexes->sets.names, &members);
        for (size_t i = 0; i < width; i++)
            swc_table_check_text(table, swc_table_text(table, i));
        double value = swc_table_score(table, score), stated = swc_table_number(table, size);
        unscored_line = isnan(value) && !unscored_line ? table->row.line : unscored_line;
        if (!members.count)
            SWC_TABLE_FAIL(table, "the complex has no members");
        if (!isnan(stated) && stated != (double)listed.count)
            SWC_TABLE_FAIL(table,
                           "size is %g, but %zu members are listed, separated by spaces; "
                           "is the file cut off?",
                           stated, listed.count);
        swc_sets_add(&complexes->sets, members.items, members.count, isnan(value) ? 0 : value);
        for (size_t i = 0; i < width; i++)
            SWC_PUSH(&cells, known[i]             ? NULL
                             : i == member_scores ? scores_by_name(table, i, &listed)
                                                  : swc_format("%s", swc_table_text(table, i)));
        swc_protein_list_free(&listed);
    }
    if (unscored_line && swc_sets_scored(&complexes->sets))
        swc_fail_at(table->path, unscored_line, "the score is missing, though other rows have one");
    number_sets(complexes);
    keep_cells(complexes, table, known, id, cells.items);
    free(cells.items);
    free(members.items);
    free(known);
}

struct swc_complexes swc_load_complexes(struct swc_table *table)
{
    struct swc_complexes complexes = {.sets.names = swc_names_new()};
    swc_refuse_download(table->rows, expected);
    /* In a table cut down to its members, the spaces separate no columns. */
    struct swc_row first;
    if (swc_table_peek(table, &(size_t){0}, &first) && first.count == 1 &&
        strcasecmp(swc_cell(&first, 0), "members") == 0)
        swc_rows_split_again(table->rows, (struct swc_dialect){'\t', '#', .quoted = true});
    if (swc_table_find_header(table, swc_has_columns, SWC_COLUMNS("members")))
        load_table(table, &complexes);
    else
        swc_load_bare_list(table, &complexes.sets, expected);
    if (!complexes.ids)
        number_sets(&complexes);
    swc_table_close(table);
    swc_sets_sort_names(&complexes.sets);
    return complexes;
}

struct swc_complexes swc_read_complexes(const char *path)
{
    struct swc_table table = swc_table_open(path, swc_table_dialect);
    return swc_load_complexes(&table);
}

struct swc_sets swc_read_sets(const char *path)
{
    return swc_read_complexes(path).sets;
}

struct swc_sets swc_read_reference(const char *path, struct swc_names *names, const char *label)
{
    struct swc_sets sets = swc_read_sets(path);
    swc_require_shared_names(sets.names, swc_path_label(path), names, swc_path_label(label));
    swc_sets_adopt_names(&sets, names);
    return sets;
}

void swc_score_by_network(struct swc_sets *sets, const char *path,
                          const struct swc_network *network, const char *network_path)
{
    swc_require_shared_names(sets->names, swc_path_label(path), network->names,
                             swc_path_label(network_path));
    swc_sets_score_by_density(sets, network);
}

const char **swc_complexes_find_column(const struct swc_complexes *complexes, const char *name)
{
    for (size_t i = 0; i < complexes->columns.count; i++)
        if (strcasecmp(complexes->columns.items[i].name, name) == 0)
            return complexes->columns.items[i].cells;
    return NULL;
}

const char **swc_complexes_add_column(struct swc_complexes *complexes, const char *name)
{
    const char **cells = swc_complexes_find_column(complexes, name);
    if (cells)
        return cells;
    complexes->origins = SWC_MAX(complexes->origins, swc_sets_origins(&complexes->sets));
    cells = SWC_NEW(const char *, complexes->origins);
    SWC_PUSH(&complexes->columns, (struct swc_column){name, cells});
    return cells;
}

double *swc_member_scores(const struct swc_complexes *complexes, const struct swc_set *set)
{
    const char **cells = swc_complexes_find_column(complexes, SWC_MEMBER_SCORES);
    if (!cells || !cells[set->origin])
        return NULL;
    /* The cell is in the order of the names, which the members' numbers need not follow. */
    const struct swc_names *names = complexes->sets.names;
    struct swc_protein_list list = swc_list_proteins(names->items, set->members, NULL, set->size);
    swc_sort_proteins(&list, false);
    swc_scan_scores(&list, cells[set->origin]);
    double *scores = SWC_NEW(double, set->size);
    for (size_t i = 0; i < set->size; i++) {
        swc_protein member = swc_names_find(names, list.items[i].name, strlen(list.items[i].name));
        scores[swc_indices_below(set->members, set->size, member)] = list.items[i].score;
    }
    swc_protein_list_free(&list);
    return scores;
}

void swc_set_member_scores(struct swc_complexes *complexes, const struct swc_set *set,
                           const double *scores)
{
    struct swc_protein_list list =
        swc_list_proteins(complexes->sets.names->items, set->members, scores, set->size);
    swc_sort_proteins(&list, false);
    swc_complexes_add_column(complexes, SWC_MEMBER_SCORES)[set->origin] = swc_join_scores(&list);
    swc_protein_list_free(&list);
}

static void put_complex(struct swc_output *output, const void *table, size_t row)
{
    const struct swc_complexes *complexes = table;
    const struct swc_set *set = &complexes->sets.items[row];
    if (complexes->ids) {
        swc_put_text(output, complexes->ids[set->origin]);
    } else {
        swc_put_bytes(output, "C", 1);
        swc_put_number(output, (double)(row + 1));
    }
    swc_put_number(output, set->score);
    swc_put_number(output, (double)set->size);

    /* Labels sort otherwise than names, and the scores must move with them. */
    double *scores = complexes->labels ? swc_member_scores(complexes, set) : NULL;
    struct swc_protein_list list =
        swc_list_proteins(complexes->labels ? complexes->labels : complexes->sets.names->items,
                          set->members, scores, set->size);
    swc_sort_proteins(&list, false);
    char *members = swc_join_proteins(&list), *moved = scores ? swc_join_scores(&list) : NULL;
    swc_put_text(output, members);
    for (size_t i = 0; i < complexes->columns.count; i++) {
        struct swc_column column = complexes->columns.items[i];
        const char *cell = moved && strcasecmp(column.name, SWC_MEMBER_SCORES) == 0
                               ? moved
                               : column.cells[set->origin];
        swc_put_text(output, cell ? cell : "NA");
    }
    free(moved);
    free(members);
    swc_protein_list_free(&list);
    free(scores);
}

static void save_in_order(const char *path, const struct swc_complexes *complexes)
{
    struct swc_output *output = swc_output_open(path);
    swc_put_columns(output, "id score size members");
    for (size_t column = 0; column < complexes->columns.count; column++)
        swc_put_text(output, complexes->columns.items[column].name);
    swc_end_row(output);
    swc_put_rows(output, complexes->sets.count, put_complex, complexes);
    swc_output_close(output);
}

void swc_write_complexes_in_order(const struct swc_complexes *complexes)
{
    save_in_order("-", complexes);
}

void swc_save_complexes(const char *path, struct swc_complexes *complexes)
{
    swc_sets_sort(&complexes->sets);
    save_in_order(path, complexes);
}

void swc_write_complexes(struct swc_complexes *complexes)
{
    swc_save_complexes("-", complexes);
}

void swc_write_clusters(struct swc_sets *sets, const struct swc_network *network, size_t min_size)
{
    swc_finish_clusters(sets, network, min_size);
    swc_write_complexes(&(struct swc_complexes){.sets = *sets});
}
