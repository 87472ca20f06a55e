#include "judge/detect.h"

#include "base/progress.h"
#include "base/random.h"
#include "base/sort.h"
#include "base/statistics.h"

/* So many random sets as good as the complex give its p to within a quarter. */
enum { ENOUGH_AS_GOOD = 20, FIRST_DRAWS = 100 };

/* No more sets are drawn to lower a q that is this small. */
static const double small_q = 0.01;

/*
 * Proteins that are merely alike, in abundance or in size, are somewhat closer than random ones.
 * So a complex must beat a random set by a margin: this many times the weight to be expected.
 */
static const double margin = 3.5;

/* The measured proteins, preys and then baits, each in ascending order of total weight. */
struct ranking {
    swc_protein *proteins;
    size_t *places; /* Of each protein. */
    size_t preys, count;
    double total_weight;
};

struct trial {
    swc_protein *members; /* Those measured. */
    size_t size, draws, as_good;
    double weight, expected; /* Among them, and among random proteins of their total weights. */
    struct swc_random random;
};

/* The sum of the pair's weights, over the number of replicates that tested it; or 0. */
static double mean_weight(const struct swc_condition *condition, struct swc_pair pair)
{
    size_t times = swc_times_tested(condition, pair);
    double mean = 0;
    for (size_t i = 0; times && i < condition->replicates.count; i++)
        mean +=
            swc_weight_into(condition->replicates.items + i, pair.a, &pair.b, 1) / (double)times;
    return mean;
}

static struct swc_network pool_replicates(const struct swc_condition *condition)
{
    const struct swc_network *networks = condition->replicates.items;
    struct swc_edges edges = {.names = networks->names};
    for (const struct swc_network *one = networks; one < networks + condition->replicates.count;
         one++)
        for (swc_protein a = 0; a < one->size; a++)
            for (size_t link = one->start[a]; link < one->start[a + 1]; link++)
                if (one->neighbour[link] > a)
                    SWC_PUSH(&edges, (struct swc_edge){a, one->neighbour[link]});
    swc_edges_fold(&edges);
#pragma omp parallel for
    for (size_t i = 0; i < edges.count; i++)
        edges.items[i].weight =
            mean_weight(condition, swc_pair(edges.items[i].a, edges.items[i].b));
    struct swc_network pooled = swc_network_from_edges(&edges);
    free(edges.items);
    return pooled;
}

static void rank_kind(struct ranking *ranking, const struct swc_condition *condition,
                      const struct swc_network *pooled, bool baits)
{
    struct swc_keyed *order = SWC_NEW(struct swc_keyed, pooled->size);
    size_t count = 0;
    for (swc_protein u = 0; u < pooled->size; u++)
        if (swc_is_measured(condition, u) && (condition->baits && condition->baits[u]) == baits) {
            const char *name = pooled->names->items[u];
            order[count++] = (struct swc_keyed){swc_hash_text(name, strlen(name)), u};
        }
    swc_sort_keyed(order, count); /* Ties go by a hash, as like names are often one complex. */
    for (size_t i = 0; i < count; i++)
        order[i].key = swc_number_key(swc_strength(pooled, (swc_protein)order[i].index));
    swc_sort_keyed(order, count);
    for (size_t i = 0; i < count; i++) {
        ranking->places[order[i].index] = ranking->count;
        ranking->proteins[ranking->count++] = (swc_protein)order[i].index;
        ranking->total_weight += swc_strength(pooled, (swc_protein)order[i].index);
    }
    free(order);
}

/*
 * One not yet taken from near the member in the ranking. The choice is wide against the size of
 * the complex, whose members rank side by side and would otherwise be drawn again.
 */
static swc_protein draw_like(const struct ranking *ranking, swc_protein member, struct trial *trial,
                             const bool *taken)
{
    size_t place = ranking->places[member];
    size_t first = place < ranking->preys ? 0 : ranking->preys;
    size_t end = place < ranking->preys ? ranking->preys : ranking->count;
    size_t width = SWC_MIN(end - first, SWC_MAX((end - first) / 20, 100 + 20 * trial->size));
    size_t start = SWC_MIN(SWC_MAX(place, first + width / 2) - width / 2, end - width);
    for (;;) {
        swc_protein protein = ranking->proteins[start + swc_random_below(&trial->random, width)];
        if (!taken[protein])
            return protein;
    }
}

static void draw_sets(struct trial *trial, size_t most, const struct ranking *ranking,
                      const struct swc_network *pooled)
{
    swc_protein *set = SWC_NEW(swc_protein, trial->size);
    bool *taken = SWC_NEW(bool, pooled->size);
    for (; trial->draws < most && trial->as_good < ENOUGH_AS_GOOD; trial->draws++) {
        for (size_t i = 0; i < trial->size; i++) {
            set[i] = draw_like(ranking, trial->members[i], trial, taken);
            taken[set[i]] = true;
        }
        double weight = swc_weight_among(pooled, set, trial->size, taken);
        trial->as_good += weight + margin * trial->expected >= trial->weight;
        for (size_t i = 0; i < trial->size; i++)
            taken[set[i]] = false;
    }
    SWC_FREE(set, taken);
}

/* A complex's draws follow from its members' names, not from its place in the list. */
static struct trial open_trial(const struct swc_set *set, const struct swc_condition *condition,
                               const struct swc_network *pooled, double total_weight, uint64_t seed)
{
    double share = 0; /* Of the total weight, that of the members so far. */
    struct trial trial = {SWC_NEW(swc_protein, set->size)};
    uint64_t hash = 0;
    for (size_t i = 0; i < set->size; i++)
        if (swc_is_measured(condition, set->members[i])) {
            const char *name = pooled->names->items[set->members[i]];
            hash += swc_hash_text(name, strlen(name));
            trial.members[trial.size++] = set->members[i];
            double strength = swc_strength(pooled, set->members[i]);
            trial.expected += share * strength;
            share += strength > 0 ? strength / total_weight : 0;
        }
    trial.weight = swc_inner_weight(pooled, trial.members, trial.size);
    trial.random = swc_random_stream(seed, hash);
    return trial;
}

static double find_support(const struct trial *trial, const struct swc_condition *condition)
{
    size_t pairs = 0;
    for (size_t i = 0; i < trial->size; i++)
        for (size_t j = 0; j < i; j++)
            pairs +=
                swc_times_tested(condition, swc_pair(trial->members[j], trial->members[i])) > 0;
    return pairs ? fmin(trial->weight, DBL_MAX) / (double)pairs : NAN;
}

static double p_value(const struct trial *trial)
{
    bool stopped = trial->as_good == ENOUGH_AS_GOOD;
    return (double)(trial->as_good + !stopped) / (double)(trial->draws + !stopped);
}

struct swc_detection *swc_detect(const struct swc_sets *sets, const struct swc_condition *condition,
                                 uint64_t seed)
{
    struct swc_network pooled = pool_replicates(condition);
    struct ranking ranking = {SWC_NEW(swc_protein, pooled.size), SWC_NEW(size_t, pooled.size)};
    rank_kind(&ranking, condition, &pooled, false);
    ranking.preys = ranking.count;
    rank_kind(&ranking, condition, &pooled, true);

    struct swc_detection *found = SWC_NEW(struct swc_detection, sets->count);
    struct trial *trials = SWC_NEW(struct trial, sets->count);
    double *p = SWC_NEW(double, sets->count), *q = SWC_NEW(double, sets->count);
#pragma omp parallel for schedule(dynamic, 64)
    for (size_t i = 0; i < sets->count; i++) {
        trials[i] = open_trial(sets->items + i, condition, &pooled, ranking.total_weight, seed);
        found[i] = (struct swc_detection){trials[i].size, find_support(trials + i, condition)};
        p[i] = q[i] = isnan(found[i].support) ? NAN : 1;
    }
    for (size_t most = FIRST_DRAWS, open = 1; open; most *= 2) {
        open = 0;
#pragma omp parallel for schedule(dynamic) reduction(+ : open)
        for (size_t i = 0; i < sets->count; i++)
            if (q[i] > small_q && trials[i].as_good < ENOUGH_AS_GOOD) {
                draw_sets(trials + i, most, &ranking, &pooled);
                p[i] = p_value(trials + i);
                open++;
                swc_progress("testing complex", i, sets->count);
            }
        swc_adjust_p_values(p, q, sets->count);
    }
    for (size_t i = 0; i < sets->count; i++) {
        found[i].q = q[i];
        free(trials[i].members);
    }
    SWC_FREE(trials, p, q, ranking.proteins, ranking.places);
    swc_network_free(&pooled);
    return found;
}
