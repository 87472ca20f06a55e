#include "learn/boost.h"

#include "base/progress.h"
#include "learn/grow.h"

/* With rare positives, Newton's first steps would overshoot by orders of magnitude. */
static const double longest_step = 3;

struct booster {
    struct swc_boost_settings settings;
    struct swc_tree tree;
    double *odds;        /* For each pattern, under the model so far. */
    double *least_gains; /* For each feature. */
    double unit;         /* What 1 stands for in the sums. */
};

/* Sets the value, within its bounds. Returns twice the log-likelihood that it should gain. */
static double fit_value(const struct booster *booster, struct swc_fit *fit)
{
    double residual = (double)fit->sums[SWC_RESPONSE] * booster->unit;
    double weight = (double)fit->sums[SWC_WEIGHT] * booster->unit + booster->settings.penalty;
    double step = weight > 0 ? residual / weight : 0;
    fit->value = SWC_MIN(SWC_MAX(step, fit->least), fit->most);
    return fit->value * (2 * residual - weight * fit->value);
}

static double try_split(const void *context, const struct swc_fit *whole, struct swc_fit sides[2])
{
    const struct booster *booster = context;
    struct swc_fit unsplit = *whole;
    double gain = 0;
    for (int side = 0; side < 2; side++) {
        if ((double)sides[side].sums[SWC_WEIGHT] * booster->unit < booster->settings.min_weight)
            return SWC_NO_GAIN;
        sides[side].least = whole->least;
        sides[side].most = whole->most;
        gain += fit_value(booster, &sides[side]);
    }
    gain -= fit_value(booster, &unsplit);
    if (sides[0].value == sides[1].value)
        return SWC_NO_GAIN;
    if (booster->settings.may_fall)
        return gain;
    sides[0].most = sides[1].least = (sides[0].value + sides[1].value) / 2;
    return sides[0].value < sides[1].value ? gain : SWC_NO_GAIN;
}

/* Sets each pattern's residual and weight from its odds. Returns their sums. */
static swc_sums find_residuals(struct booster *booster)
{
    const struct swc_patterns *patterns = booster->tree.patterns;
    double floor = booster->settings.logitboost ? 1 / longest_step : 0, scale = 1 / booster->unit;
    int64_t residuals = 0, weights = 0;
#pragma omp parallel for reduction(+ : residuals, weights) if (patterns->count > SWC_MANY_PATTERNS)
    for (size_t i = 0; i < patterns->count; i++) {
        double q = 1 / (1 + booster->odds[i]), p = 1 - q;
        double missed = patterns->items[i].positive_weight * q,
               mistaken = patterns->items[i].counts[SWC_NEGATIVE] * p;
        double weight = missed * SWC_MAX(p, floor) + mistaken * SWC_MAX(q, floor);
        swc_sums sums = booster->tree.sums[i] =
            (swc_sums){(int64_t)((missed - mistaken) * scale), (int64_t)(weight * scale)};
        residuals += sums[SWC_RESPONSE];
        weights += sums[SWC_WEIGHT];
    }
    return (swc_sums){residuals, weights};
}

static void apply_leaf(struct booster *booster, struct swc_branch *leaf)
{
    double factor = exp(booster->settings.shrinkage * leaf->fit.value), counts[2] = {0};
    for (size_t i = leaf->begin; i < leaf->end; i++) {
        uint32_t pattern = booster->tree.order[i];
        booster->odds[pattern] *= factor;
        for (int label = 0; label < 2; label++)
            counts[label] += booster->tree.patterns->items[pattern].counts[label];
    }
    memcpy(leaf->counts, counts, sizeof counts);
}

static void add_tree(struct booster *booster, struct swc_model *model)
{
    struct swc_tree *tree = &booster->tree;
    struct swc_fit root = {find_residuals(booster), .least = -longest_step, .most = longest_step};
    fit_value(booster, &root);
    swc_tree_grow(tree, root,
                  &(struct swc_rule){try_split, booster, booster->settings.leaves,
                                     booster->settings.depth, booster->least_gains});
    for (size_t i = 0; i < tree->count; i++)
        if (tree->items[i].lower)
            booster->least_gains[tree->items[i].feature] = booster->settings.min_gain;
        else
            apply_leaf(booster, &tree->items[i]);
    swc_tree_add_to_model(tree, booster->settings.shrinkage, model);
}

static struct booster new_booster(const struct swc_patterns *patterns,
                                  struct swc_boost_settings settings, double pairs,
                                  double prior_odds)
{
    /* No pair adds more than 1 to a sum, so with this unit none can overflow. */
    struct booster booster = {settings, swc_tree_new(patterns), SWC_NEW(double, patterns->count),
                              SWC_NEW(double, patterns->features.count), pairs * 0x1p-62};
    for (size_t i = 0; i < patterns->count; i++)
        booster.odds[i] = prior_odds;
    for (size_t i = 0; i < patterns->features.count; i++)
        booster.least_gains[i] = fmax(settings.min_gain, settings.entry_fee * log(pairs));
    return booster;
}

struct swc_model swc_boost(const struct swc_examples *examples, struct swc_boost_settings settings)
{
    if (!examples->counts[SWC_NEGATIVE])
        return swc_model_new(0, (double)examples->counts[SWC_POSITIVE], 0);
    struct swc_patterns patterns = swc_find_patterns(examples, settings.bins, (double[2]){0});
    double positives = (double)examples->counts[SWC_POSITIVE],
           negatives = (double)examples->counts[SWC_NEGATIVE], positive_weight = 0;
    for (size_t i = 0; i < patterns.count; i++)
        positive_weight += patterns.items[i].positive_weight;
    double prior_odds = settings.logitboost ? 1 : positive_weight / negatives;

    struct booster booster = new_booster(&patterns, settings, positives + negatives, prior_odds);
    struct swc_model model =
        swc_model_new(swc_round_logodds(log(prior_odds)), positives, negatives);
    for (size_t round = 0; round < settings.rounds; round++) {
        swc_progress("trees", round, settings.rounds);
        add_tree(&booster, &model);
    }
    free(booster.odds);
    free(booster.least_gains);
    swc_tree_free(&booster.tree);
    swc_patterns_free(&patterns);
    return model;
}
