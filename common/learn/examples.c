#include "learn/examples.h"

#include "base/number.h"
#include "base/sort.h"
#include "core/index.h"

struct swc_tallies swc_tally_source(const struct swc_examples *examples,
                                    const struct swc_source *source)
{
    /* Most of a source is 0, which needs no sorting. */
    struct swc_tally zero = {0};
    SWC_ARRAY(struct swc_keyed) order = {0};
    for (size_t row = 0; row < examples->composite->count; row++) {
        if (examples->class[row] == SWC_LEFT_OUT)
            continue;
        if (swc_value(source, row) == 0)
            zero.counts[examples->class[row]]++;
        else
            SWC_PUSH(&order, (struct swc_keyed){swc_number_key(swc_value(source, row)), row});
    }
    swc_sort_keyed(order.items, order.count);

    struct swc_tallies tallies = {0};
    if (zero.counts[SWC_NEGATIVE] || zero.counts[SWC_POSITIVE])
        SWC_PUSH(&tallies, zero);
    for (size_t i = 0; i < order.count; i++) {
        size_t row = order.items[i].index;
        if (i == 0 || order.items[i].key != order.items[i - 1].key)
            SWC_PUSH(&tallies, (struct swc_tally){.value = swc_value(source, row)});
        tallies.items[tallies.count - 1].counts[examples->class[row]]++;
    }
    free(order.items);
    return tallies;
}

/*
 * Among the pairs that a source scores, the chance that a positive one outranks a negative one
 * (the Mann-Whitney statistic). A source runs the wrong way if that is well under a half, and by
 * far more than luck allows. The margin is wide since the pairs of one complex are not independent.
 */
static void require_rising(const struct swc_examples *examples, const struct swc_source *source)
{
    static const double highest_chance = 0.35, standard_errors = 5;
    if (!source->values)
        return;
    SWC_ARRAY(double) positives = {0};
    double floor = source->cuts.count ? source->cuts.items[0] : 0;
    size_t rows = examples->composite->count;
    for (size_t row = 0; row < rows; row++)
        if (examples->class[row] == SWC_POSITIVE && source->values[row] > floor)
            SWC_PUSH(&positives, source->values[row]);
    swc_sort(positives.items, positives.count, sizeof(double), swc_compare_numbers);

    /* An even sample of the negatives settles the matter as well as all of them. */
    double beaten = 0, negatives = 0, count = (double)positives.count;
    for (size_t row = 0; row < rows && positives.count; row += rows / 50000 + 1) {
        double value = source->values[row];
        if (examples->class[row] != SWC_NEGATIVE || value <= floor)
            continue;
        size_t below = swc_numbers_below(positives.items, positives.count, value);
        size_t up_to = isinf(value) ? positives.count
                                    : swc_numbers_below(positives.items, positives.count,
                                                        nextafter(value, INFINITY));
        beaten += count - (double)(below + up_to) / 2;
        negatives++;
    }
    free(positives.items);
    if (!negatives)
        return;
    double chance = beaten / (count * negatives);
    double error = sqrt((count + negatives + 1) / (12 * count * negatives));
    if (chance < highest_chance && chance < 0.5 - standard_errors * error)
        swc_fail(
            "in the source \"%.60s\", smaller values mark the pairs of known complexes, as with "
            "p-values or distances; larger must mean closer, so turn it round with "
            "swc-import --from table --transform",
            source->name);
}

void swc_require_both_classes(const struct swc_examples *examples, double more_negatives)
{
    const char *pairs = examples->counts[SWC_LEFT_OUT] ? "left for training" : "of the composite";
    if (!examples->counts[SWC_POSITIVE])
        swc_fail("no pair %s lies within a known complex, so there is nothing to learn from; "
                 "give more known complexes, or weigh with swc-weight --mean",
                 pairs);
    if (!examples->counts[SWC_NEGATIVE] && !more_negatives)
        swc_fail("every pair %s lies within a known complex, so there is nothing to tell them from",
                 pairs);
}

struct swc_examples swc_label_pairs(const struct swc_composite *composite,
                                    const struct swc_sets *known, struct swc_folds folds)
{
    struct swc_examples examples = {composite, known, folds,
                                    .class = SWC_NEW(uint8_t, composite->count)};
    struct swc_index index = swc_index_of(known);
    uint64_t *keys = swc_fold_keys(folds, composite->names);
    for (size_t row = 0; row < composite->count; row++) {
        struct swc_pair pair = composite->pairs[row];
        if (folds.chosen != SWC_NO_FOLD && swc_fold_of(folds, keys, pair) == folds.chosen)
            examples.class[row] = SWC_LEFT_OUT;
        else if (swc_index_set_with(&index, pair) != SWC_NONE)
            examples.class[row] = SWC_POSITIVE;
        examples.counts[examples.class[row]]++;
    }
    free(keys);
    swc_index_free(&index);
    for (size_t i = 0; i < composite->sources.count; i++)
        require_rising(&examples, &composite->sources.items[i]);
    return examples;
}

void swc_leave_out(struct swc_examples *examples, size_t row)
{
    examples->counts[examples->class[row]]--;
    examples->class[row] = SWC_LEFT_OUT;
    examples->counts[SWC_LEFT_OUT]++;
}

void swc_narrow_negatives(struct swc_examples *examples, int least)
{
    struct swc_index index = swc_index_of(examples->known);
    for (size_t row = 0; row < examples->composite->count; row++) {
        struct swc_pair pair = examples->composite->pairs[row];
        if ((index.holders[pair.a].count > 0) + (index.holders[pair.b].count > 0) < least)
            swc_leave_out(examples, row);
    }
    swc_index_free(&index);
}

static int compare_sizes(const void *x, const void *y)
{
    return SWC_COMPARE(((const struct swc_set *)x)->size, ((const struct swc_set *)y)->size);
}

void swc_cap_weights(struct swc_examples *examples, double cap)
{
    const struct swc_composite *composite = examples->composite;
    struct swc_sets by_size = *examples->known;
    by_size.items = swc_copy(by_size.items, by_size.count, sizeof *by_size.items);
    swc_sort(by_size.items, by_size.count, sizeof *by_size.items, compare_sizes);
    struct swc_index index = swc_index_of(&by_size);
    examples->weights = SWC_NEW(double, composite->count);
    for (size_t row = 0; row < composite->count; row++)
        if (examples->class[row] == SWC_POSITIVE) {
            size_t size = by_size.items[swc_index_set_with(&index, composite->pairs[row])].size;
            examples->weights[row] = fmin(1, cap / (double)(size - 1));
        }
    swc_index_free(&index);
    free(by_size.items);
}

void swc_require_useful_model(const struct swc_model *model, const struct swc_composite *composite)
{
    if (!model->sources->count)
        swc_fail("no source is usable: none tells the pairs of known complexes from the others; "
                 "give more known complexes or more sources, or weigh with swc-weight --mean");
    for (size_t i = 0; i < composite->sources.count; i++) {
        const char *name = composite->sources.items[i].name;
        if (swc_names_find(model->sources, name, strlen(name)) == SWC_NONE)
            swc_note("the source \"%s\" goes unused: it does not help to tell the pairs of known "
                     "complexes from the others",
                     name);
    }
}
