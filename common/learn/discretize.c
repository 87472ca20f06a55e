#include "learn/discretize.h"

#include "base/number.h"

struct sample {
    double negatives, positives;
};

static struct sample add(struct sample sample, const struct swc_tally *tally)
{
    return (struct sample){sample.negatives + (double)tally->counts[SWC_NEGATIVE],
                           sample.positives + (double)tally->counts[SWC_POSITIVE]};
}

static struct sample rest(struct sample whole, struct sample part)
{
    return (struct sample){whole.negatives - part.negatives, whole.positives - part.positives};
}

static double size(struct sample sample)
{
    return sample.negatives + sample.positives;
}

static double classes(struct sample sample)
{
    return (sample.negatives > 0) + (sample.positives > 0);
}

/* The sample's size times its class entropy. */
static double bits(struct sample sample)
{
    if (classes(sample) < 2)
        return 0;
    return -sample.negatives * log2(sample.negatives / size(sample)) -
           sample.positives * log2(sample.positives / size(sample));
}

static double weighted_entropy(struct sample sample)
{
    return classes(sample) * bits(sample) / size(sample);
}

static double description_bits(struct sample whole, struct sample lower)
{
    return log2(size(whole) - 1) + log2(pow(3, classes(whole)) - 2) - weighted_entropy(whole) +
           weighted_entropy(lower) + weighted_entropy(rest(whole, lower));
}

/* The best cut never lies between two values that hold one and the same class. */
static bool is_boundary(const struct swc_tally *upper)
{
    return classes(add(add((struct sample){0}, upper - 1), upper)) == 2;
}

static void cut(const struct swc_tally *tallies, size_t count, struct sample whole,
                double strictness, struct swc_cuts *cuts)
{
    struct sample lower = {0}, best_lower = {0};
    size_t best = 0;
    double least = bits(whole);
    for (size_t i = 1; i < count; i++) {
        lower = add(lower, &tallies[i - 1]);
        double remaining =
            is_boundary(&tallies[i]) ? bits(lower) + bits(rest(whole, lower)) : least;
        if (remaining < least) {
            least = remaining;
            best_lower = lower;
            best = i;
        }
    }
    if (!best || bits(whole) - least <= strictness * description_bits(whole, best_lower))
        return;
    cut(tallies, best, best_lower, strictness, cuts);
    SWC_PUSH(cuts, swc_cut_between(tallies[best - 1].value, tallies[best].value));
    cut(tallies + best, count - best, rest(whole, best_lower), strictness, cuts);
}

struct swc_cuts *swc_discretize(const struct swc_examples *examples, double strictness)
{
    swc_require_both_classes(examples, 0);
    const struct swc_composite *composite = examples->composite;
    struct swc_cuts *cuts = SWC_NEW(struct swc_cuts, composite->sources.count);
    struct sample whole = {(double)examples->counts[SWC_NEGATIVE],
                           (double)examples->counts[SWC_POSITIVE]};
#pragma omp parallel for schedule(dynamic)
    for (size_t i = 0; i < composite->sources.count; i++) {
        struct swc_tallies tallies = swc_tally_source(examples, &composite->sources.items[i]);
        cut(tallies.items, tallies.count, whole, strictness, &cuts[i]);
        free(tallies.items);
    }
    return cuts;
}
