#include "io/proteome.h"

#include "base/sort.h"
#include "io/table.h"

struct swc_names *swc_read_name_list(const char *path)
{
    struct swc_table table = swc_table_open(path, swc_table_dialect);
    size_t column = 0;
    if (swc_table_find_header(&table, swc_has_columns, SWC_COLUMNS("protein"))) {
        column = swc_table_column(&table, "protein");
    } else {
        /* A line is one name, even ARG5,6. */
        swc_rows_split_again(table.rows, (struct swc_dialect){'\t', '#', .quoted = true});
        swc_table_without_header(&table, 1);
    }
    struct swc_names *names = swc_names_new();
    while (swc_table_next(&table))
        swc_table_protein(&table, column, names);
    swc_table_close(&table);
    free(swc_names_sort(names));
    return names;
}

struct swc_set swc_read_proteome(const char *path, struct swc_names *names, const char *label)
{
    struct swc_names *own = path ? swc_read_name_list(path) : names;
    if (path)
        swc_require_shared_names(own, swc_path_label(path), names, swc_path_label(label));
    struct swc_set proteome = {swc_names_absorb(names, own), own->count};
    swc_sort_distinct_indices(proteome.members, proteome.size);
    if (path)
        swc_names_free(own);
    return proteome;
}
