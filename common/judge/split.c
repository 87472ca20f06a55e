#include "judge/split.h"

#include "base/sort.h"
#include "core/index.h"

static int by_members(const void *x, const void *y)
{
    return swc_compare_members(x, y);
}

/* Numbers the distinct large complexes by their members, and the small ones SWC_NONE. */
static size_t number_large(const struct swc_sets *complexes, size_t min_size, uint32_t *numbers)
{
    struct swc_set *sorted = swc_copy(complexes->items, complexes->count, sizeof *sorted);
    for (size_t i = 0; i < complexes->count; i++)
        sorted[i].origin = i;
    swc_sort(sorted, complexes->count, sizeof *sorted, by_members);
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

struct swc_leak swc_count_leak(const struct swc_sets *complexes, const bool *held_out)
{
    struct swc_index index = swc_index_of(complexes);
    struct swc_leak leak = {0};
    /* For each side and protein, the last partner it had there, plus one. */
    uint32_t(*met)[2] = swc_allocate(index.protein_count, sizeof *met);
    for (swc_protein a = 0; a < index.protein_count; a++)
        for (size_t i = 0; i < index.holders[a].count; i++) {
            const struct swc_set *set = &complexes->items[index.holders[a].items[i]];
            bool test = held_out[index.holders[a].items[i]];
            for (const swc_protein *b = set->members; *b < a; b++) {
                if (met[*b][test] == a + 1)
                    continue;
                met[*b][test] = a + 1;
                leak.test_pairs += test;
                leak.also_known += met[*b][!test] == a + 1;
            }
        }
    free(met);
    swc_index_free(&index);
    return leak;
}
