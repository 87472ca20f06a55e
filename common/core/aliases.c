#include "core/aliases.h"

#include "base/number.h"
#include "base/sort.h"

void swc_aliases_sort(struct swc_aliases *aliases)
{
    uint32_t *alias = swc_names_sort(aliases->aliases), *protein = swc_names_sort(aliases->names);
    size_t count = aliases->count;
    struct swc_keyed *order = SWC_NEW(struct swc_keyed, count);
    for (size_t i = 0; i < count; i++) {
        struct swc_alias row = aliases->items[i];
        order[i] = (struct swc_keyed){(uint64_t)alias[row.alias] << 32 | protein[row.protein],
                                      row.priority};
    }
    swc_sort_keyed(order, count);

    aliases->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || order[i].key != order[i - 1].key)
            aliases->items[aliases->count++] =
                (struct swc_alias){order[i].key >> 32, (swc_protein)order[i].key, UINT32_MAX};
        struct swc_alias *row = &aliases->items[aliases->count - 1];
        row->priority = SWC_MIN(row->priority, (uint32_t)order[i].index);
    }
    free(order);
    free(alias);
    free(protein);
}
