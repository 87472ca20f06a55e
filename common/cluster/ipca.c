#include "cluster/ipca.h"

#include "cluster/seeds.h"
#include "core/adjacency.h"

struct landscape {
    const struct swc_network *network;
    struct swc_adjacency adjacency;
    double tin;
    uint32_t *shared;   /* By link. */
    uint64_t *strength; /* By protein. */
};

/* How a protein stands to the cluster of one seed; to any other it has no edges yet. */
struct standing {
    uint64_t weight;
    swc_protein seed;
    uint32_t edges : 31;
    uint32_t listed : 1; /* As a member or as a candidate. */
};

/*
 * An outsider can come to qualify only by gaining an edge, so one that fails is forgotten until
 * then, and the list of candidates stays short.
 */
struct cluster {
    const struct landscape *land;
    struct standing *standing;
    swc_protein *members, *candidates;
    uint32_t size, candidate_count;
};

static void *begin(const void *context)
{
    const struct landscape *land = context;
    size_t room = land->network->size;
    struct cluster cluster = {land, SWC_NEW(struct standing, room), SWC_NEW(swc_protein, room),
                              SWC_NEW(swc_protein, room)};
    for (size_t u = 0; u < room; u++)
        cluster.standing[u].seed = SWC_NONE;
    return swc_copy(&cluster, 1, sizeof cluster);
}

static void end(void *scratch)
{
    struct cluster *cluster = scratch;
    free(cluster->standing);
    free(cluster->members);
    free(cluster->candidates);
    free(cluster);
}

/* Found by the division itself, so that 3 of 5 is not above 0.6. */
static uint32_t least_edges(const struct cluster *cluster)
{
    uint32_t edges = (uint32_t)(cluster->land->tin * cluster->size);
    while ((double)edges / cluster->size <= cluster->land->tin)
        edges++;
    return edges;
}

static void add_member(struct cluster *cluster, swc_protein u)
{
    const struct swc_network *network = cluster->land->network;
    cluster->members[cluster->size++] = u;
    swc_protein seed = cluster->members[0];
    uint32_t least = least_edges(cluster);
    for (size_t link = network->start[u], last = network->start[u + 1]; link < last; link++) {
        swc_protein v = network->neighbour[link];
        struct standing standing = cluster->standing[v];
        if (standing.seed != seed)
            standing = (struct standing){.seed = seed};
        standing.weight += cluster->land->shared[link];
        if (++standing.edges >= least && !standing.listed) {
            standing.listed = true;
            cluster->candidates[cluster->candidate_count++] = v;
        }
        cluster->standing[v] = standing;
    }
}

static bool outranks(const struct cluster *cluster, swc_protein u, swc_protein v)
{
    struct standing x = cluster->standing[u], y = cluster->standing[v];
    if (x.edges != y.edges)
        return x.edges > y.edges;
    return x.weight != y.weight ? x.weight > y.weight : u < v;
}

/* Takes the best candidate off the list, along with those that have too few edges by now. */
static swc_protein take_best_candidate(struct cluster *cluster)
{
    swc_protein *candidates = cluster->candidates;
    uint32_t least = least_edges(cluster), kept = 0, best = 0;
    for (uint32_t i = 0; i < cluster->candidate_count; i++) {
        swc_protein u = candidates[i];
        if (cluster->standing[u].edges < least) {
            cluster->standing[u].listed = false;
            continue;
        }
        if (kept && outranks(cluster, u, candidates[best]))
            best = kept;
        candidates[kept++] = u;
    }
    cluster->candidate_count = kept;
    if (!kept)
        return SWC_NONE;
    swc_protein taken = candidates[best];
    candidates[best] = candidates[--cluster->candidate_count];
    return taken;
}

static bool within_two_steps(const struct cluster *cluster, swc_protein u, swc_protein member)
{
    /* Two proteins with that many edges between them are adjacent or share a neighbour. */
    const struct swc_adjacency *adjacency = &cluster->land->adjacency;
    uint32_t edges = cluster->standing[u].edges + cluster->standing[member].edges;
    if (edges >= cluster->size || swc_adjacent(adjacency, u, member))
        return true;
    for (uint32_t i = 0; i < cluster->size; i++)
        if (swc_adjacent(adjacency, u, cluster->members[i]) &&
            swc_adjacent(adjacency, member, cluster->members[i]))
            return true;
    return false;
}

static bool near_all_members(const struct cluster *cluster, swc_protein u)
{
    for (uint32_t i = cluster->size; i-- > 0;)
        if (!within_two_steps(cluster, u, cluster->members[i]))
            return false;
    return true;
}

static size_t grow(void *scratch, swc_protein seed, const swc_protein **members)
{
    struct cluster *cluster = scratch;
    *members = cluster->members;
    cluster->size = cluster->candidate_count = 0;
    cluster->standing[seed] = (struct standing){.seed = seed, .listed = true};
    add_member(cluster, seed);
    /* A seed in no triangle ends as a pair, and its partner may be a hub that is dear to visit. */
    bool only_a_pair = !cluster->land->strength[seed] && cluster->land->tin >= 0.5;
    for (swc_protein u; (u = take_best_candidate(cluster)) != SWC_NONE;) {
        if (only_a_pair) {
            cluster->members[cluster->size++] = u;
            break;
        }
        if (near_all_members(cluster, u))
            add_member(cluster, u);
        else
            cluster->standing[u].listed = false;
    }
    return cluster->size;
}

struct swc_sets swc_ipca(const struct swc_network *network, double tin)
{
    struct landscape land = {network, swc_adjacency_of(network), tin,
                             swc_shared_neighbours(network), SWC_NEW(uint64_t, network->size)};
    for (swc_protein u = 0; u < network->size; u++)
        for (size_t link = network->start[u]; link < network->start[u + 1]; link++)
            land.strength[u] += land.shared[link];
    struct swc_sets clusters =
        swc_grow_from_seeds(network, land.strength, (struct swc_grower){&land, begin, grow, end});
    swc_adjacency_free(&land.adjacency);
    free(land.shared);
    free(land.strength);
    return clusters;
}
