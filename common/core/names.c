#include "core/names.h"

#include "base/number.h"
#include "base/options.h"
#include "base/random.h"
#include "base/sort.h"

#define HASH_FUNCTION(text, length, hash) ((hash) = (unsigned)swc_hash_text(text, length))
#define uthash_malloc(size) swc_allocate(size, 1)
#include <uthash.h>

struct swc_name_entry {
    UT_hash_handle hh;
    uint32_t number, length;
    char text[];
};

/* Entries lie side by side in blocks of growing size, since lookups wait mostly for memory. */
static void *allocate_in_block(struct swc_names *names, size_t size)
{
    size += -size % _Alignof(struct swc_name_entry);
    if (size > names->room || !names->blocks.count) {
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
    free(names->cache);
    free(names->items);
    free(names);
}

/*
 * uthash lets a chain grow to ten entries, each a wait for memory. So a sparse cache, in which a
 * hash has two places, answers 99 lookups in 100. Without it, swc-topk on 180,000 proteins takes
 * twice the time.
 */
static struct swc_name_entry **cache_places(const struct swc_names *names, uint64_t hash)
{
    return names->cache + (hash & names->cache_mask);
}

/* The cache is kept under a quarter full. When it grows, all entries enter it again. */
static void add_to_cache(struct swc_names *names, struct swc_name_entry *entry)
{
    if (4 * names->count > names->cache_mask) {
        names->cache_mask = 2 * names->cache_mask + 1;
        free(names->cache);
        names->cache = SWC_NEW(struct swc_name_entry *, names->cache_mask + 2);
        entry = names->entries;
    }
    for (; entry; entry = entry->hh.next) {
        struct swc_name_entry **places =
            cache_places(names, swc_hash_text(entry->text, entry->length));
        /* Nothing is displaced, so a lookup that meets a free place can stop. */
        places += places[0] != NULL;
        if (!*places)
            *places = entry;
    }
}

uint32_t swc_names_find(const struct swc_names *names, const char *text, size_t length)
{
    if (!names->cache)
        return SWC_NONE;
    struct swc_name_entry *entry, **places = cache_places(names, swc_hash_text(text, length));
    for (int i = 0; i < 2; i++) {
        entry = places[i];
        if (!entry)
            return SWC_NONE;
        if (entry->length == length && memcmp(entry->text, text, length) == 0)
            return entry->number;
    }
    HASH_FIND(hh, names->entries, text, length, entry);
    return entry ? entry->number : SWC_NONE;
}

void swc_names_expect(const struct swc_names *names, const char *text, size_t length, bool near)
{
    struct swc_name_entry **places = cache_places(names, swc_hash_text(text, length));
    __builtin_prefetch(places);
    for (int i = 0; near && i < 2 && places[i]; i++) {
        __builtin_prefetch(&places[i]->number);
        __builtin_prefetch(places[i]->text + length);
    }
}

uint32_t swc_names_add(struct swc_names *names, const char *text, size_t length)
{
    uint32_t number = swc_names_find(names, text, length);
    if (number != SWC_NONE)
        return number;
    if (names->count >= swc_max_proteins)
        swc_fail("more than %zu distinct names; --max-proteins moves this limit", swc_max_proteins);
    struct swc_name_entry *entry = allocate_in_block(names, sizeof *entry + length + 1);
    memcpy(entry->text, text, length);
    entry->number = (uint32_t)names->count;
    entry->length = (uint32_t)length;
    HASH_ADD_KEYPTR(hh, names->entries, entry->text, length, entry);
    SWC_PUSH(names, entry->text);
    add_to_cache(names, entry);
    return entry->number;
}

static struct swc_name_entry *entry_of(const char *text)
{
    return (struct swc_name_entry *)(text - offsetof(struct swc_name_entry, text));
}

/* A key that orders texts by their first eight bytes. */
static uint64_t prefix_key(const char *text)
{
    uint64_t key = 0;
    for (int shift = 56; shift >= 0 && *text; shift -= 8)
        key |= (uint64_t)(unsigned char)*text++ << shift;
    return key;
}

/*
 * Lists copies of the texts that lie side by side, so that writers find them in the cache: 10% for
 * swc-cooccur on 180,000 proteins.
 */
static void pack_texts(struct swc_names *names)
{
    size_t size = 0;
    for (size_t i = 0; i < names->count; i++)
        size += entry_of(names->items[i])->length + 1;
    char *next = allocate_in_block(names, size);
    for (size_t i = 0; i < names->count; i++) {
        size_t length = entry_of(names->items[i])->length + 1;
        names->items[i] = memcpy(next, names->items[i], length);
        next += length;
    }
}

/* Sorting by prefixes first saves 14% of swc-cooccur on the 725,000 papers about human genes. */
uint32_t *swc_names_sort(struct swc_names *names)
{
    struct swc_keyed *order = SWC_NEW(struct swc_keyed, names->count);
    const char **sorted = SWC_NEW(const char *, names->count);
    for (struct swc_name_entry *entry = names->entries; entry; entry = entry->hh.next) {
        names->items[entry->number] = entry->text; /* An earlier sort has left a copy there. */
        order[entry->number] = (struct swc_keyed){prefix_key(entry->text), entry->number};
    }
    swc_sort_keyed(order, names->count);
    for (size_t first = 0, end = 0; first < names->count; first = end) {
        for (; end < names->count && order[end].key == order[first].key; end++)
            sorted[end] = names->items[order[end].index];
        swc_sort(sorted + first, end - first, sizeof *sorted, swc_compare_texts);
    }

    uint32_t *renumbered = SWC_NEW(uint32_t, names->count);
    for (uint32_t i = 0; i < names->count; i++) {
        renumbered[entry_of(sorted[i])->number] = i;
        entry_of(sorted[i])->number = i;
        names->items[i] = sorted[i];
    }
    SWC_FREE(sorted, order);
    pack_texts(names);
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
