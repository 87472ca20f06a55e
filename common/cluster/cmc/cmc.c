#include "cluster/cmc/cmc.h"

#include "base/number.h"
#include "base/progress.h"
#include "base/sort.h"
#include "base/vector.h"
#include "cluster/cmc/cliques.h"
#include "core/index.h"

/* So that a threshold which is met in decimals is met in doubles. */
static const double rounding = 1e-9;

/* One pass down the list. The growing cluster is the one that is taking in later ones. */
struct pass {
    const struct swc_network *network;
    struct swc_cmc_settings settings;
    struct swc_sets *clusters;
    struct swc_index index;
    bool *alive, *overlapped;
    /* By cluster: how many more of its members the growing one needs, to overlap it. */
    int32_t *lacking;
    size_t *uncounted; /* By member of the growing cluster: its holders that were too early. */
    uint64_t *waiting; /* The clusters that overlap the growing one, and are yet to be tested. */
    uint64_t *waiting_words; /* Which words of that are not 0. */
    bool *covered, *is_member;
    double *weight_in;              /* Each protein's weight to the growing cluster. */
    SWC_ARRAY(swc_protein) members; /* Of the growing cluster. */
};

/*
 * By density, then size, then members. Densities are compared as floats, so that the rounding of a
 * sum does not break a tie. Without weights most cliques tie on density and size. Threads sort each
 * run of such ties by members, and a run is small enough for the cache: 13% on the human
 * union.
 */
static void rank_cliques(struct swc_sets *cliques)
{
    size_t count = cliques->count;
    struct swc_keyed *order = SWC_NEW(struct swc_keyed, count);
    /* As a double, a float leaves the low 29 bits free for the size. */
    for (size_t i = 0; i < count; i++)
        order[i] = (struct swc_keyed){
            ~(swc_number_key((float)cliques->items[i].score) | cliques->items[i].size), i};
    swc_sort_keyed(order, count);
    struct swc_set *ranked = SWC_NEW(struct swc_set, count);
    for (size_t i = 0; i < count; i++)
        ranked[i] = cliques->items[order[i].index];
#pragma omp parallel for schedule(dynamic, 1024)
    for (size_t first = 0; first < count; first++) {
        if (first > 0 && order[first].key == order[first - 1].key)
            continue;
        size_t end = first + 1;
        while (end < count && order[end].key == order[first].key)
            end++;
        swc_sort(ranked + first, end - first, sizeof *ranked, swc_by_members);
    }
    SWC_FREE(order, cliques->items);
    *cliques = (struct swc_sets){ranked, count, count, cliques->names};
}

/* Adds a protein to the growing cluster, as seen by the clusters from `first` on. */
static void add_member(struct pass *pass, swc_protein protein, uint32_t first)
{
    const struct swc_network *network = pass->network;
    SWC_PUSH(&pass->members, protein);
    pass->covered[protein] = pass->is_member[protein] = true;
    for (size_t link = network->start[protein]; link < network->start[protein + 1]; link++)
        pass->weight_in[network->neighbour[link]] += network->weight[link];

    struct swc_holders holders = pass->index.holders[protein];
    size_t earlier = pass->uncounted[protein] =
        swc_indices_below(holders.items, holders.count, first);
    int32_t *lacking = pass->lacking;
    for (size_t i = earlier; i < holders.count; i++) {
        uint32_t later = holders.items[i];
        if (--lacking[later] == 0 && pass->alive[later]) {
            pass->overlapped[later] = true;
            swc_set_bit(pass->waiting, later);
            swc_set_bit(pass->waiting_words, later / 64);
        }
    }
}

static void remove_member(struct pass *pass, swc_protein protein)
{
    const struct swc_network *network = pass->network;
    pass->is_member[protein] = false;
    for (size_t link = network->start[protein]; link < network->start[protein + 1]; link++)
        pass->weight_in[network->neighbour[link]] = 0;

    struct swc_holders holders = pass->index.holders[protein];
    int32_t *lacking = pass->lacking;
    for (size_t i = pass->uncounted[protein]; i < holders.count; i++)
        lacking[holders.items[i]]++;
}

/* Adds a cluster's members to the growing cluster. */
static void take_in(struct pass *pass, uint32_t cluster)
{
    const struct swc_set *set = &pass->clusters->items[cluster];
    for (size_t i = 0; i < set->size; i++)
        if (!pass->is_member[set->members[i]])
            add_member(pass, set->members[i], cluster + 1);
}

/* The earliest cluster after the given one that waits; SWC_NONE if none does. */
static uint32_t waiting_after(const struct pass *pass, uint32_t cluster)
{
    uint64_t later = pass->waiting[cluster / 64] >> cluster % 64 >> 1;
    if (later)
        return cluster + 1 + (uint32_t)__builtin_ctzll(later);
    size_t words = swc_bit_words(swc_bit_words(pass->clusters->count));
    uint32_t word = swc_next_bit(pass->waiting_words, words, cluster / 64 + 1);
    return word == SWC_NONE ? SWC_NONE : word * 64 + (uint32_t)__builtin_ctzll(pass->waiting[word]);
}

static void stop_waiting(struct pass *pass, uint32_t later)
{
    swc_clear_bit(pass->waiting, later);
    if (!pass->waiting[later / 64])
        swc_clear_bit(pass->waiting_words, later / 64);
}

/*
 * Runs ahead of the clusters being tested, and prefetches first their sets and then their members.
 * Gains 20% on the human union. A lead of 16 tests covers the wait for memory.
 */
enum { LEAD = 16 };
struct lookahead {
    uint32_t trail[LEAD];
    size_t steps;
};

static void advance(struct lookahead *lookahead, const struct pass *pass)
{
    uint32_t last = lookahead->trail[lookahead->steps % LEAD], next = waiting_after(pass, last);
    next = lookahead->trail[++lookahead->steps % LEAD] = next == SWC_NONE ? last : next;
    __builtin_prefetch(&pass->clusters->items[next]);
    const struct swc_set *nearer =
        &pass->clusters->items[lookahead->trail[(lookahead->steps + LEAD / 2) % LEAD]];
    __builtin_prefetch(nearer->members);
    __builtin_prefetch(nearer->members + nearer->size - 1);
}

/*
 * Whether sqrt(t(A,B) t(B,A)) reaches the threshold, where t(A,B) is the mean weight from the
 * members of A that B lacks to all of B. That is the weight from all of A to B, less that within B,
 * plus that from B's few members outside A. Only the last must be looked up, and as no weight is
 * above 1, most clusters fail without it. Nor can it exceed their weight to A plus 1 for each link
 * among them, which ends the lookups early: 65% on swc20k.
 */
static bool well_connected(const struct pass *pass, const struct swc_set *later)
{
    size_t outside = 0, size = pass->members.count;
    double inward = 0, outward = -later->score * (double)(later->size * (later->size - 1));
    for (size_t i = 0; i < later->size; i++) {
        bool is_outside = !pass->is_member[later->members[i]];
        outside += is_outside;
        inward += is_outside * pass->weight_in[later->members[i]];
        outward += pass->weight_in[later->members[i]];
    }
    size_t unshared = size - (later->size - outside);
    if (outside == 0 || unshared == 0)
        return outside == 0;

    double needed = pass->settings.merge * pass->settings.merge * (1 - rounding) *
                    (double)(outside * size) * (double)(unshared * later->size);
    if (inward * (outward + (double)(outside * (later->size - 1))) < needed)
        return false;
    double unknown = (inward + (double)(outside * (outside - 1))) * (1 + rounding);
    for (size_t i = 0; i < later->size && inward * (outward + unknown) >= needed; i++) {
        swc_protein u = later->members[i];
        if (pass->is_member[u])
            continue;
        outward += swc_weight_into(pass->network, u, later->members, later->size);
        unknown -= pass->weight_in[u] + (double)(outside - 1);
    }
    return inward * outward >= needed;
}

/* Stores the grown cluster in the set, and clears what the pass knew of it. */
static void finish_growing(struct pass *pass, struct swc_set *set)
{
    free(set->members);
    set->size = swc_sort_distinct_indices(pass->members.items, pass->members.count);
    set->members = swc_copy(pass->members.items, set->size, sizeof *set->members);
    double twice_inner = 0;
    for (size_t i = 0; i < set->size; i++)
        twice_inner += pass->weight_in[set->members[i]];
    set->score = swc_mean_over_pairs(twice_inner / 2, set->size);

    while (pass->members.count > 0)
        remove_member(pass, pass->members.items[--pass->members.count]);
}

/* Returns whether it gained a member. */
static bool grow(struct pass *pass, uint32_t growing)
{
    take_in(pass, growing);
    struct lookahead lookahead = {{growing}};
    for (size_t step = 0; step < LEAD; step++)
        advance(&lookahead, pass);
    for (uint32_t later = growing; (later = waiting_after(pass, later)) != SWC_NONE;) {
        stop_waiting(pass, later);
        advance(&lookahead, pass);
        if (pass->settings.merge < 1 && well_connected(pass, &pass->clusters->items[later])) {
            pass->alive[later] = false;
            take_in(pass, later);
        }
    }
    bool grew = pass->members.count > pass->clusters->items[growing].size;
    finish_growing(pass, &pass->clusters->items[growing]);
    return grew;
}

static bool is_redundant(const struct pass *pass, uint32_t cluster)
{
    const struct swc_set *set = &pass->clusters->items[cluster];
    size_t uncovered = 0;
    for (size_t i = 0; i < set->size; i++)
        uncovered += !pass->covered[set->members[i]];
    return pass->overlapped[cluster] && uncovered <= 1;
}

/* Returns whether a cluster grew. */
static bool run_pass(const struct swc_network *network, struct swc_cmc_settings settings,
                     struct swc_sets *clusters)
{
    struct pass pass = {.network = network,
                        .settings = settings,
                        .clusters = clusters,
                        .index = swc_index_of(clusters),
                        .alive = SWC_NEW(bool, clusters->count),
                        .overlapped = SWC_NEW(bool, clusters->count),
                        .lacking = SWC_NEW(int32_t, clusters->count),
                        .uncounted = SWC_NEW(size_t, network->size),
                        .waiting = SWC_NEW(uint64_t, swc_bit_words(clusters->count)),
                        .waiting_words =
                            SWC_NEW(uint64_t, swc_bit_words(swc_bit_words(clusters->count))),
                        .covered = SWC_NEW(bool, network->size),
                        .is_member = SWC_NEW(bool, network->size),
                        .weight_in = SWC_NEW(double, network->size)};
    for (size_t i = 0; i < clusters->count; i++) {
        pass.alive[i] = true;
        pass.lacking[i] =
            (int32_t)ceil(settings.overlap * (double)clusters->items[i].size - rounding);
    }
    bool grew = false;
    for (uint32_t i = 0; i < clusters->count; i++) {
        pass.alive[i] = pass.alive[i] && !is_redundant(&pass, i);
        if (pass.alive[i]) {
            swc_progress("merging clusters", i, clusters->count);
            grew |= grow(&pass, i);
        }
    }
    swc_sets_keep(clusters, pass.alive);
    swc_index_free(&pass.index);
    SWC_FREE(pass.alive, pass.overlapped, pass.lacking, pass.uncounted, pass.waiting,
             pass.waiting_words, pass.covered, pass.is_member, pass.weight_in, pass.members.items);
    return grew;
}

struct swc_sets swc_cmc(const struct swc_network *network, struct swc_cmc_settings settings)
{
    swc_require_unit_weights(network);
    struct swc_sets clusters =
        swc_maximal_cliques(network, settings.min_size, settings.max_cliques);
    rank_cliques(&clusters);
    while (run_pass(network, settings, &clusters))
        continue;
    return clusters;
}
