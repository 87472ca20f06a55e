#include "core/names.h"

#include "base/memory.h"
#include "base/options.h"
#include "base/random.h"
#include "base/sort.h"

#include <ctype.h>

#define HASH_FUNCTION(text, length, hash) ((hash) = (unsigned)swc_hash_text(text, length))
#define uthash_fatal(message) swc_fail("out of memory")
#include <uthash.h>

/* Every row of every table looks up two names, so short chains are worth their memory. */
#undef HASH_BKT_CAPACITY_THRESH
#define HASH_BKT_CAPACITY_THRESH 5U

struct swc_name_entry {
    UT_hash_handle hh;
    uint32_t number;
    char text[];
};

static struct swc_name_entry *entry_of(const char *text)
{
    return (struct swc_name_entry *)(text - offsetof(struct swc_name_entry, text));
}

struct swc_names *swc_names_new(void)
{
    return SWC_NEW(struct swc_names, 1);
}

void swc_names_free(struct swc_names *names)
{
    HASH_CLEAR(hh, names->entries);
    for (size_t i = 0; i < names->count; i++)
        free(entry_of(names->items[i]));
    free(names->items);
    free(names);
}

uint32_t swc_names_find(const struct swc_names *names, const char *text, size_t length)
{
    struct swc_name_entry *entry;
    HASH_FIND(hh, names->entries, text, length, entry);
    return entry ? entry->number : SWC_NONE;
}

uint32_t swc_names_add(struct swc_names *names, const char *text, size_t length)
{
    uint32_t number = swc_names_find(names, text, length);
    if (number != SWC_NONE)
        return number;
    if (names->count >= swc_max_proteins)
        swc_fail("more than %zu distinct names; --max-proteins moves this limit", swc_max_proteins);
    struct swc_name_entry *entry = swc_allocate(1, sizeof *entry + length + 1);
    memcpy(entry->text, text, length);
    entry->number = (uint32_t)names->count;
    HASH_ADD_KEYPTR(hh, names->entries, entry->text, length, entry);
    SWC_PUSH(names, entry->text);
    return entry->number;
}

uint32_t *swc_names_sort(struct swc_names *names)
{
    swc_sort(names->items, names->count, sizeof *names->items, swc_compare_texts);
    uint32_t *renumbered = SWC_NEW(uint32_t, names->count);
    for (uint32_t i = 0; i < names->count; i++) {
        struct swc_name_entry *entry = entry_of(names->items[i]);
        renumbered[entry->number] = i;
        entry->number = i;
    }
    return renumbered;
}

uint32_t *swc_names_absorb(struct swc_names *into, const struct swc_names *from)
{
    uint32_t *numbers = SWC_NEW(uint32_t, from->count);
    for (size_t i = 0; i < from->count; i++)
        numbers[i] = swc_names_add(into, from->items[i], strlen(from->items[i]));
    return numbers;
}

uint32_t *swc_names_translate(const struct swc_names *from, const struct swc_names *into)
{
    uint32_t *numbers = SWC_NEW(uint32_t, from->count);
    for (size_t i = 0; i < from->count; i++)
        numbers[i] = swc_names_find(into, from->items[i], strlen(from->items[i]));
    return numbers;
}

static size_t count_shared(const struct swc_names *x, const struct swc_names *y)
{
    size_t shared = 0;
    for (size_t i = 0; i < x->count; i++)
        shared += swc_names_find(y, x->items[i], strlen(x->items[i])) != SWC_NONE;
    return shared;
}

static struct swc_names *in_upper_case(const struct swc_names *names)
{
    struct swc_names *upper = swc_names_new();
    for (size_t i = 0; i < names->count; i++) {
        size_t length = strlen(names->items[i]);
        char *text = swc_copy(names->items[i], length, 1);
        for (size_t place = 0; place < length; place++)
            text[place] = (char)toupper((unsigned char)text[place]);
        swc_names_add(upper, text, length);
        free(text);
    }
    return upper;
}

void swc_require_shared_names(const struct swc_names *x, const char *x_label,
                              const struct swc_names *y, const char *y_label)
{
    /* Mouse and human symbols differ in case, yet a few, such as C3, are spelt alike. */
    enum { CASE_BLIND_GAIN = 10 };
    size_t shared = count_shared(x, y);
    if (shared * CASE_BLIND_GAIN >= x->count || shared * CASE_BLIND_GAIN >= y->count)
        return;
    struct swc_names *upper_x = in_upper_case(x), *upper_y = in_upper_case(y);
    if (count_shared(upper_x, upper_y) > shared * CASE_BLIND_GAIN)
        swc_fail("%s and %s share their names only when letter case is ignored; "
                 "bring them to one spelling with swc-map --ignore-case",
                 x_label, y_label);
    if (!shared)
        swc_fail("%s and %s share no protein names (\"%.40s\" against \"%.40s\"); "
                 "bring them to one kind of name with swc-map",
                 x_label, y_label, x->items[0], y->items[0]);
    swc_names_free(upper_x);
    swc_names_free(upper_y);
}

void swc_require_connected_names(struct swc_names *const *names, const char *const *labels,
                                 size_t count)
{
    if (count < 2)
        return;
    /* Grow one group from the first input, until all have joined or the rest cannot. */
    struct swc_names *group = swc_names_new();
    bool *joined = SWC_NEW(bool, count);
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < count; i++) {
            if (joined[i] || (group->count && !count_shared(names[i], group)))
                continue;
            swc_require_shared_names(names[i], labels[i], group, "the other input");
            free(swc_names_absorb(group, names[i]));
            joined[i] = grew = true;
        }
    }
    for (size_t i = 0; i < count; i++)
        if (!joined[i])
            swc_require_shared_names(names[i], labels[i], group, labels[0]);
    free(joined);
    swc_names_free(group);
}
