#include "learn/direction.h"

#include "base/sort.h"

enum { SAMPLE_SIZE = 10000 };

/* Of the values of two pairs in one complex. One large complex then counts as 4 pairs at most. */
static const double correlation = 0.25;

/* The lowest values are those that at most this share of the negatives have. */
static const double tail = 0.05;

struct sample {
    SWC_ARRAY_OF(double);
};

/* Where the positives stand among the negatives. */
struct standing {
    double rank;    /* The mean, from 0 to 1. */
    double in_tail; /* A share. */
    double size;    /* The number of independent pairs that the comparison is worth. */
};

/* Ascending. An even sample settles the matter as well as all of them. */
static struct sample sample_negatives(const struct swc_examples *examples, const double *values,
                                      double floor)
{
    struct sample sample = {0};
    for (size_t row = 0; row < examples->composite->count; row++)
        if (values[row] > floor && examples->class[row] == SWC_NEGATIVE)
            SWC_PUSH(&sample, values[row]);
    size_t step = sample.count / SAMPLE_SIZE + 1;
    sample.count /= step;
    for (size_t i = 0; i < sample.count; i++)
        sample.items[i] = sample.items[i * step];
    swc_sort(sample.items, sample.count, sizeof(double), swc_compare_numbers);
    return sample;
}

static struct standing find_standing(const struct swc_examples *examples,
                                     const struct swc_source *source)
{
    /* The lowest interval of a discretized source holds the pairs without evidence. */
    double floor = source->cuts.count ? source->cuts.items[0] : 0;
    struct sample negatives = sample_negatives(examples, source->values, floor);
    const struct swc_positive *positives = examples->positives.items;
    double *scored = SWC_NEW(double, examples->known->count), count = (double)negatives.count;
    for (size_t i = 0; i < examples->positives.count; i++)
        scored[positives[i].complex] += source->values[positives[i].row] > floor;

    double total = 0, rank = 0, in_tail = 0;
    for (size_t i = 0; i < examples->positives.count && negatives.count; i++) {
        double value = source->values[positives[i].row];
        if (value <= floor)
            continue;
        size_t below = swc_numbers_below(negatives.items, negatives.count, value);
        size_t up_to = isinf(value) ? negatives.count
                                    : swc_numbers_below(negatives.items, negatives.count,
                                                        nextafter(value, INFINITY));
        double weight = 1 / (1 + correlation * (scored[positives[i].complex] - 1));
        total += weight;
        rank += weight * (double)(below + up_to) / (2 * count);
        in_tail += (double)up_to <= tail * count ? weight : 0;
    }
    free(scored);
    free(negatives.items);
    return total ? (struct standing){rank / total, in_tail / total, total * count / (total + count)}
                 : (struct standing){.rank = 0.5};
}

/* Useless sources do stray below a half: co-expression to 0.43, among pairs with other evidence. */
static bool ranks_low(struct standing standing)
{
    static const double tolerated = 0.42, standard_errors = 3.5;
    return standing.rank + standard_errors / sqrt(12 * standing.size) < tolerated;
}

/* By Chernoff's bound, which holds for few pairs too. */
static bool crowds_tail(struct standing standing)
{
    static const double least_surprise = 12;
    double share = standing.in_tail, tolerated = 1.5 * tail;
    if (share <= tolerated)
        return false;
    double divergence = share * log(share / tolerated) +
                        (share < 1 ? (1 - share) * log((1 - share) / (1 - tolerated)) : 0);
    return standing.size * divergence > least_surprise;
}

void swc_require_rising_sources(const struct swc_examples *examples)
{
    for (size_t i = 0; i < examples->composite->sources.count; i++) {
        const struct swc_source *source = &examples->composite->sources.items[i];
        if (!source->values)
            continue;
        struct standing standing = find_standing(examples, source);
        if (standing.rank < 0.5 && (ranks_low(standing) || crowds_tail(standing)))
            swc_fail("in the source \"%.60s\", smaller values mark the pairs of known complexes, "
                     "as with p-values or distances; larger must mean closer, so turn it round "
                     "with swc-import --from table --transform",
                     source->name);
    }
}
