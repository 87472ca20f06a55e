#include "core/names.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/options.h"
#include "base/random.h"
#include "base/sort.h"

#include <endian.h>

#define HASH_FUNCTION(text, length, hash) ((hash) = (unsigned)swc_hash_text(text, length))
#define uthash_malloc(size) swc_allocate(size, 1)
#include <uthash.h>

struct swc_name_entry {
    UT_hash_handle hh;
    uint32_t number;
    char text[];
};

/* Entries lie side by side in blocks of growing size, since lookups are bound by the cache. */
static void *carve(struct swc_names *names, size_t size)
{
    size += -size % _Alignof(struct swc_name_entry);
    if (size > names->room) {
        names->room = size + (names->count + 16) * 2 * sizeof(struct swc_name_entry);
        SWC_PUSH(&names->blocks, swc_allocate(names->room, 1));
    }
    names->room -= size;
    return names->blocks.items[names->blocks.count - 1] + names->room;
}

struct swc_names *swc_names_new(void)
{
    return SWC_NEW(struct swc_names, 1);
}

void swc_names_free(struct swc_names *names)
{
    HASH_CLEAR(hh, names->entries);
    for (size_t i = 0; i < names->blocks.count; i++)
        free(names->blocks.items[i]);
    free(names->blocks.items);
    free(names->items);
    free(names);
}

uint32_t swc_names_find(const struct swc_names *names, const char *text, size_t length)
{
    struct swc_name_entry *entry;
    HASH_FIND(hh, names->entries, text, length, entry);
    return entry ? entry->number : SWC_NONE;
}

void swc_names_expect(const struct swc_names *names, const char *text, size_t length, bool near)
{
    const UT_hash_table *table = names->entries->hh.tbl;
    unsigned hash, place;
    HASH_VALUE(text, length, hash);
    HASH_TO_BKT(hash, table->num_buckets, place);
    const struct swc_name_entry *first = near ? (const void *)table->buckets[place].hh_head : NULL;
    __builtin_prefetch(first ? (const void *)&first->hh.hh_next : &table->buckets[place]);
    if (first)
        __builtin_prefetch(first->text);
}

uint32_t swc_names_add(struct swc_names *names, const char *text, size_t length)
{
    uint32_t number = swc_names_find(names, text, length);
    if (number != SWC_NONE)
        return number;
    if (names->count >= swc_max_proteins)
        swc_fail("more than %zu distinct names; --max-proteins moves this limit", swc_max_proteins);
    struct swc_name_entry *entry = carve(names, sizeof *entry + length + 1);
    memcpy(entry->text, text, length);
    entry->number = (uint32_t)names->count;
    HASH_ADD_KEYPTR(hh, names->entries, entry->text, length, entry);
    SWC_PUSH(names, entry->text);
    /* Every row looks up two names, so short chains are worth more buckets than uthash would make.
     */
    if (2 * names->count > entry->hh.tbl->num_buckets)
        HASH_EXPAND_BUCKETS(&entry->hh, entry->hh.tbl, unused);
    return entry->number;
}

struct ranked_name {
    uint64_t opening; /* Its first bytes, which settle most comparisons. */
    struct swc_name_entry *entry;
};

static int compare_names(const void *left, const void *right)
{
    const struct ranked_name *x = left, *y = right;
    return x->opening != y->opening ? SWC_COMPARE(x->opening, y->opening)
                                    : strcmp(x->entry->text, y->entry->text);
}

/* Also packs the texts together, for the writers, which visit them in no order. */
uint32_t *swc_names_sort(struct swc_names *names)
{
    struct ranked_name *ranked = SWC_NEW(struct ranked_name, names->count), *next = ranked;
    size_t bytes = 0;
    for (struct swc_name_entry *entry = names->entries; entry; entry = entry->hh.next, next++) {
        memcpy(&next->opening, entry->text, SWC_MIN(entry->hh.keylen, sizeof next->opening));
        *next = (struct ranked_name){be64toh(next->opening), entry};
        bytes += entry->hh.keylen + 1;
    }
    swc_sort(ranked, names->count, sizeof *ranked, compare_names);

    uint32_t *renumbered = SWC_NEW(uint32_t, names->count);
    char *text = carve(names, bytes + 1);
    for (uint32_t i = 0; i < names->count; i++) {
        struct swc_name_entry *entry = ranked[i].entry;
        renumbered[entry->number] = i;
        entry->number = i;
        names->items[i] = text;
        text = mempcpy(text, entry->text, entry->hh.keylen + 1);
    }
    free(ranked);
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
