#include "judge/split.h"

#include "base/sort.h"
#include "core/index.h"
#include "judge/pairs.h"

/* Numbers the distinct large complexes by their members, and the small ones SWC_NONE. */
static size_t number_large(const struct swc_sets *complexes, size_t min_size, uint32_t *numbers)
{
    struct swc_set *sorted = swc_copy(complexes->items, complexes->count, sizeof *sorted);
    for (size_t i = 0; i < complexes->count; i++)
        sorted[i].origin = i;
    swc_sort(sorted, complexes->count, sizeof *sorted, swc_by_members);
    uint32_t count = 0;
    for (size_t i = 0; i < complexes->count; i++) {
        bool large = sorted[i].size >= min_size;
        count += large && (i == 0 || swc_compare_members(&sorted[i - 1], &sorted[i]) != 0);
        numbers[sorted[i].origin] = large ? count - 1 : SWC_NONE;
    }
    free(sorted);
    return count;
}

bool *swc_hold_out(const struct swc_sets *complexes, struct swc_split_settings settings)
{
    swc_require_fold(settings.folds);
    uint32_t *numbers = SWC_NEW(uint32_t, complexes->count);
    size_t large = number_large(complexes, settings.min_size, numbers);
    size_t share = (size_t)(settings.hold_out * (double)large + 0.5);
    struct swc_folds folds = settings.folds;
    bool by_fold = folds.chosen != SWC_NO_FOLD;
    if (complexes->count && (by_fold ? large < folds.count : share == 0))
        swc_fail("only %zu complexes have %zu members or more, too few for this split; "
                 "lower --min-size, or %s",
                 large, settings.min_size, by_fold ? "--folds" : "raise --hold-out");

    struct swc_random random = swc_random_stream(folds.seed, settings.round);
    size_t *places = swc_random_order(&random, large);
    bool *held_out = SWC_NEW(bool, complexes->count);
    for (size_t i = 0; i < complexes->count; i++)
        if (numbers[i] != SWC_NONE)
            held_out[i] = by_fold ? places[numbers[i]] % folds.count == folds.chosen
                                  : places[numbers[i]] < share;
    free(places);
    free(numbers);
    return held_out;
}

struct swc_leak swc_count_leak(const struct swc_sets *complexes, const bool *held_out,
                               size_t max_pairs)
{
    struct swc_sets test = {.names = complexes->names};
    struct swc_index known = swc_index_new(complexes->names->count);
    for (size_t i = 0; i < complexes->count; i++)
        if (held_out[i])
            swc_sets_add(&test, complexes->items[i].members, complexes->items[i].size, 0);
        else
            swc_index_add(&known, &complexes->items[i], i);

    struct swc_edges pairs = swc_co_complex_pairs(&test, max_pairs);
    struct swc_leak leak = {pairs.count};
    for (size_t i = 0; i < pairs.count; i++)
        leak.also_known +=
            swc_index_set_with(&known, swc_pair(pairs.items[i].a, pairs.items[i].b)) != SWC_NONE;
    free(pairs.items);
    swc_index_free(&known);
    swc_sets_free(&test);
    return leak;
}

void swc_keep_edges_of_fold(struct swc_edges *edges, struct swc_folds folds, bool inside)
{
    uint64_t *keys = swc_fold_keys(folds, edges->names);
    size_t kept = 0;
    for (size_t i = 0; i < edges->count; i++) {
        struct swc_edge edge = edges->items[i];
        if ((swc_fold_of(folds, keys, swc_pair(edge.a, edge.b)) == folds.chosen) == inside)
            edges->items[kept++] = edge;
    }
    edges->count = kept;
    free(keys);
}

void swc_keep_rows_of_fold(struct swc_composite *composite, struct swc_folds folds, bool inside)
{
    uint64_t *keys = swc_fold_keys(folds, composite->names);
    struct swc_composite kept = {.names = composite->names};
    const struct swc_source *sources = composite->sources.items;
    for (size_t i = 0; i < composite->sources.count; i++)
        swc_composite_add_source(&kept, sources[i].name);
    for (size_t row = 0; row < composite->count; row++) {
        if ((swc_fold_of(folds, keys, composite->pairs[row]) == folds.chosen) != inside)
            continue;
        size_t place = swc_composite_add_pair(&kept, composite->pairs[row]);
        for (size_t i = 0; i < composite->sources.count; i++)
            swc_composite_raise(&kept, i, place, swc_value(&sources[i], row));
    }
    free(keys);
    swc_composite_free(composite);
    *composite = kept;
}
