#include "judge/auc.h"

#include "base/number.h"
#include "core/index.h"

static const double resemblance = 0.5;

/* Complexes that clusters can match, and which of them are taken. */
struct claims {
    struct swc_sets sets;
    struct swc_index index;
    struct swc_overlaps overlaps;
    bool *taken;
    size_t taken_count;
};

static void open_claims(struct claims *claims)
{
    /* With all scores equal, a lower number then means that the members sort first. */
    swc_sets_sort(&claims->sets);
    claims->index = swc_index_of(&claims->sets);
    claims->taken = SWC_NEW(bool, claims->sets.count);
}

static void close_claims(struct claims *claims)
{
    swc_index_free(&claims->index);
    swc_overlaps_free(&claims->overlaps);
    swc_sets_free(&claims->sets);
    free(claims->taken);
}

static void take(struct claims *claims, uint32_t set)
{
    claims->taken_count += !claims->taken[set];
    claims->taken[set] = true;
}

static bool claim(struct claims *claims, const struct swc_set *cluster,
                  struct swc_auc_settings settings)
{
    struct swc_match best = {SWC_NONE, settings.match};
    swc_find_overlaps(&claims->overlaps, &claims->index, cluster);
    for (size_t i = 0; i < claims->overlaps.count; i++) {
        uint32_t set = claims->overlaps.items[i].set;
        double jaccard = swc_jaccard(claims->overlaps.items[i].shared, cluster->size,
                                     claims->sets.items[set].size);
        if (jaccard < settings.match || (settings.strict && claims->taken[set]))
            continue;
        if (!settings.strict)
            take(claims, set);
        if (jaccard > best.jaccard || (jaccard == best.jaccard && set < best.set))
            best = (struct swc_match){set, jaccard};
    }
    if (best.set != SWC_NONE)
        take(claims, best.set);
    return best.set != SWC_NONE;
}

static void divide(const struct swc_sets *test, const struct swc_sets *known,
                   struct swc_auc_settings settings, struct swc_sets *targets,
                   struct swc_sets *excuses)
{
    struct swc_index index = swc_index_of(known);
    struct swc_overlaps scratch = {0};
    for (size_t i = 0; i < test->count; i++) {
        const struct swc_set *set = &test->items[i];
        bool echo =
            settings.strict && swc_best_match(&scratch, &index, known, set).jaccard >= resemblance;
        swc_sets_add(set->size < settings.min_size || echo ? excuses : targets, set->members,
                     set->size, 0);
    }
    for (size_t i = 0; i < known->count; i++)
        swc_sets_add(excuses, known->items[i].members, known->items[i].size, 0);
    swc_sets_drop_repeats(excuses);
    swc_overlaps_free(&scratch);
    swc_index_free(&index);
}

struct swc_curve swc_complex_curve(const struct swc_sets *clusters, const struct swc_sets *test,
                                   const struct swc_sets *known, struct swc_auc_settings settings)
{
    struct claims targets = {.sets.names = clusters->names}, excuses = targets;
    divide(test, known, settings, &targets.sets, &excuses.sets);
    open_claims(&targets);
    open_claims(&excuses);

    struct swc_curve curve = {0};
    double right = 0, wrong = 0, found = 0, total = (double)targets.sets.count;
    bool entered = false;
    for (size_t i = 0; i < clusters->count; i++) {
        const struct swc_set *cluster = &clusters->items[i];
        if (cluster->size >= settings.min_size) {
            entered = true;
            if (claim(&targets, cluster, settings))
                right++;
            else if (!claim(&excuses, cluster, settings))
                wrong++;
        }
        if (!entered || (i + 1 < clusters->count && cluster[1].score == cluster->score))
            continue;
        double precision = right + wrong ? right / (right + wrong) : NAN;
        if ((double)targets.taken_count > found)
            curve.area += ((double)targets.taken_count - found) * precision;
        found = (double)targets.taken_count;
        SWC_PUSH(&curve, (struct swc_curve_point){cluster->score, total ? found / total : NAN,
                                                  precision, right, wrong});
        entered = false;
    }
    curve.area = total ? curve.area / total : NAN;
    close_claims(&targets);
    close_claims(&excuses);
    return curve;
}
