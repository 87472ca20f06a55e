#include "io/chosen.h"

#include "base/options.h"
#include "io/table.h"

#include <string.h>
#include <unistd.h>

static void read_file(const char *path, struct swc_names *chosen)
{
    struct swc_table table = swc_table_open(path, (struct swc_dialect){'\t', '#', .quoted = true});
    size_t column = 0;
    if (swc_table_find_header(&table, swc_has_columns, SWC_COLUMNS("protein")))
        column = swc_table_column(&table, "protein");
    else
        swc_table_without_header(&table, 1);
    while (swc_table_next(&table))
        swc_table_protein(&table, column, chosen);
    swc_table_close(&table);
}

static void read_list(const char *list, struct swc_names *chosen)
{
    while (*(list += strspn(list, ", "))) {
        size_t length = strcspn(list, ",");
        swc_names_add(chosen, list, length);
        list += length;
    }
}

bool *swc_read_chosen(const char *file_or_list, const struct swc_names *names, const char *path)
{
    struct swc_names *wanted = swc_names_new();
    bool is_file = strcmp(file_or_list, "-") == 0 || access(file_or_list, F_OK) == 0;
    (is_file ? read_file : read_list)(file_or_list, wanted);
    if (!wanted->count)
        swc_fail("\"%s\" names no protein", file_or_list);

    bool *chosen = SWC_NEW(bool, names->count);
    uint32_t *numbers = swc_names_translate(wanted, names);
    size_t absent = 0;
    const char *example = NULL;
    for (size_t i = 0; i < wanted->count; i++)
        if (numbers[i] != SWC_NONE)
            chosen[numbers[i]] = true;
        else if (!absent++)
            example = wanted->items[i];
    if (absent == wanted->count && names->count)
        swc_fail_at(
            swc_path_label(path), 0,
            "has none of the chosen proteins, such as \"%.60s\"%s; its names are like \"%.60s\", "
            "and swc-map renames a list",
            example, is_file ? "" : " (nor is that a file)", names->items[0]);
    if (absent)
        swc_note("%s: lacks %zu of the %zu chosen proteins, such as \"%.60s\"",
                 swc_path_label(path), absent, wanted->count, example);
    free(numbers);
    swc_names_free(wanted);
    return chosen;
}
