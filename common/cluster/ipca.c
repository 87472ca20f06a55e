#include "cluster/ipca.h"

#include "cluster/seeds.h"
#include "core/adjacency.h"

struct problem {
    const struct swc_network *network;
    struct swc_adjacency adjacency;
    double tin;
    uint32_t *shared;   /* By link. */
    uint64_t *strength; /* By protein. */
};

/* A protein's edges into the cluster of that seed. Under another seed they count as none. */
struct attachment {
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
    const struct problem *problem;
    struct attachment *attachment;
    swc_protein *members, *candidates, *partners;
    uint32_t size, candidate_count;
};

static void *begin(const void *context)
{
    const struct problem *problem = context;
    size_t room = problem->network->size;
    struct cluster cluster = {problem, SWC_NEW(struct attachment, room), SWC_NEW(swc_protein, room),
                              SWC_NEW(swc_protein, room), SWC_NEW(swc_protein, room)};
    for (size_t u = 0; u < room; u++)
        cluster.attachment[u].seed = SWC_NONE;
    return swc_copy(&cluster, 1, sizeof cluster);
}

static void end(void *scratch)
{
    struct cluster *cluster = scratch;
    SWC_FREE(cluster->attachment, cluster->members, cluster->candidates, cluster->partners,
             cluster);
}

/* Found by the division itself, so that 3 of 5 is not above 0.6. */
static uint32_t least_edges(const struct cluster *cluster)
{
    uint32_t edges = (uint32_t)(cluster->problem->tin * cluster->size);
    while ((double)edges / cluster->size <= cluster->problem->tin)
        edges++;
    return edges;
}

static void add_member(struct cluster *cluster, swc_protein u)
{
    const struct swc_network *network = cluster->problem->network;
    cluster->members[cluster->size++] = u;
    swc_protein seed = cluster->members[0];
    uint32_t least = least_edges(cluster);
    for (size_t link = network->start[u], last = network->start[u + 1]; link < last; link++) {
        swc_protein v = network->neighbour[link];
        struct attachment attachment = cluster->attachment[v];
        if (attachment.seed != seed)
            attachment = (struct attachment){.seed = seed};
        attachment.weight += cluster->problem->shared[link];
        if (++attachment.edges >= least && !attachment.listed) {
            attachment.listed = true;
            cluster->candidates[cluster->candidate_count++] = v;
        }
        cluster->attachment[v] = attachment;
    }
}

static bool outranks(struct attachment x, struct attachment y, bool wins_tie)
{
    if (x.edges != y.edges)
        return x.edges > y.edges;
    return x.weight != y.weight ? x.weight > y.weight : wins_tie;
}

/* Takes the best candidate off the list, along with those that have too few edges by now. */
static swc_protein take_best_candidate(struct cluster *cluster)
{
    swc_protein *candidates = cluster->candidates;
    uint32_t least = least_edges(cluster), kept = 0, best = 0;
    struct attachment highest = {0};
    for (uint32_t i = 0, count = cluster->candidate_count; i < count; i++) {
        swc_protein u = candidates[i];
        struct attachment own = cluster->attachment[u];
        if (own.edges < least) {
            cluster->attachment[u].listed = false;
            continue;
        }
        if (outranks(own, highest, u < candidates[best])) {
            highest = own;
            best = kept;
        }
        candidates[kept++] = u;
    }
    cluster->candidate_count = kept;
    if (!kept)
        return SWC_NONE;
    swc_protein taken = candidates[best];
    candidates[best] = candidates[--cluster->candidate_count];
    return taken;
}

/* Lists the members that an outsider is paired with, and counts them. */
static uint32_t list_partners(struct cluster *cluster, swc_protein u)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < cluster->size; i++) {
        cluster->partners[count] = cluster->members[i];
        count += swc_adjacent(&cluster->problem->adjacency, u, cluster->members[i]);
    }
    return count;
}

static bool touches_any(const struct swc_adjacency *adjacency, swc_protein u,
                        const swc_protein *others, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (others[i] == u || swc_adjacent(adjacency, u, others[i]))
            return true;
    return false;
}

/* Whether each member is one of the outsider's partners in the cluster, or is paired with one. */
static bool near_all_members(struct cluster *cluster, swc_protein u)
{
    uint32_t partners = 0;
    for (uint32_t i = cluster->size; i-- > 0;) {
        swc_protein member = cluster->members[i];
        /* Two proteins with that many edges between them are adjacent or share a neighbour. */
        uint32_t edges = cluster->attachment[u].edges + cluster->attachment[member].edges;
        if (edges >= cluster->size)
            continue;
        if (!partners)
            partners = list_partners(cluster, u);
        if (!touches_any(&cluster->problem->adjacency, member, cluster->partners, partners))
            return false;
    }
    return true;
}

static size_t grow(void *scratch, swc_protein seed, const swc_protein **members)
{
    struct cluster *cluster = scratch;
    *members = cluster->members;
    cluster->size = cluster->candidate_count = 0;
    cluster->attachment[seed] = (struct attachment){.seed = seed, .listed = true};
    add_member(cluster, seed);
    /* A seed in no triangle ends as a pair, and its partner may be a hub, slow to visit. */
    bool only_a_pair = !cluster->problem->strength[seed] && cluster->problem->tin >= 0.5;
    for (swc_protein u; (u = take_best_candidate(cluster)) != SWC_NONE;) {
        if (only_a_pair) {
            cluster->members[cluster->size++] = u;
            break;
        }
        if (near_all_members(cluster, u))
            add_member(cluster, u);
        else
            cluster->attachment[u].listed = false;
    }
    return cluster->size;
}

struct swc_sets swc_ipca(const struct swc_network *network, double tin)
{
    struct problem problem = {network, swc_adjacency_of(network), tin,
                              swc_shared_neighbours(network), SWC_NEW(uint64_t, network->size)};
    for (swc_protein u = 0; u < network->size; u++)
        for (size_t link = network->start[u]; link < network->start[u + 1]; link++)
            problem.strength[u] += problem.shared[link];
    struct swc_sets clusters = swc_grow_from_seeds(network, problem.strength,
                                                   (struct swc_grower){&problem, begin, grow, end});
    swc_adjacency_free(&problem.adjacency);
    SWC_FREE(problem.shared, problem.strength);
    return clusters;
}
