#include "cluster/seeds.h"

#include "base/progress.h"
#include "base/sort.h"

#include <stdatomic.h>

struct growth {
    bool ready;
    swc_protein *members;
    size_t size;
};

struct nursery {
    size_t count, judged;
    struct swc_keyed *seeds;
    struct growth *growths; /* In the order of the seeds. */
    atomic_bool *covered;
    struct swc_sets clusters;
};

static struct swc_keyed *order_seeds(const struct swc_network *network, const uint64_t *ranks)
{
    struct swc_keyed *seeds = SWC_NEW(struct swc_keyed, network->size);
    for (swc_protein u = 0; u < network->size; u++)
        seeds[u] = (struct swc_keyed){~(uint64_t)swc_degree(network, u), u};
    swc_sort_keyed(seeds, network->size);
    for (size_t i = 0; ranks && i < network->size; i++)
        seeds[i].key = ~ranks[seeds[i].index];
    swc_sort_keyed(seeds, network->size);
    return seeds;
}

/* Growths finish in any order, but count in that of their seeds. */
static void judge_ready_growths(struct nursery *nursery)
{
    for (; nursery->judged < nursery->count; nursery->judged++) {
        struct growth growth = nursery->growths[nursery->judged];
        if (!growth.ready)
            return;
        if (growth.size && !nursery->covered[nursery->seeds[nursery->judged].index]) {
            swc_sets_add(&nursery->clusters, growth.members, growth.size, 0);
            for (size_t i = 0; i < growth.size; i++)
                atomic_store_explicit(&nursery->covered[growth.members[i]], true,
                                      memory_order_relaxed);
        }
        free(growth.members);
    }
}

struct swc_sets swc_grow_from_seeds(const struct swc_network *network, const uint64_t *ranks,
                                    struct swc_grower grower)
{
    struct nursery nursery = {.count = network->size,
                              .seeds = order_seeds(network, ranks),
                              .growths = SWC_NEW(struct growth, network->size),
                              .covered = SWC_NEW(atomic_bool, network->size),
                              .clusters.names = network->names};
#pragma omp parallel
    {
        void *scratch = grower.begin(grower.context);
#pragma omp for schedule(dynamic)
        for (size_t i = 0; i < nursery.count; i++) {
            swc_protein seed = (swc_protein)nursery.seeds[i].index;
            const swc_protein *members = NULL;
            size_t size = nursery.covered[seed] ? 0 : grower.grow(scratch, seed, &members);
            swc_protein *copy = size ? swc_copy(members, size, sizeof *members) : NULL;
#pragma omp critical
            {
                nursery.growths[i] = (struct growth){true, copy, size};
                judge_ready_growths(&nursery);
            }
            swc_progress("seeds", i, nursery.count);
        }
        grower.end(scratch);
    }
    free(nursery.seeds);
    free(nursery.growths);
    free(nursery.covered);
    return nursery.clusters;
}
