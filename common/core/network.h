/* An undirected, weighted network without loops, as compressed sparse rows. */
#pragma once

#include "base/number.h"
#include "core/pairs.h"

#include <float.h>

/* The links of protein u are start[u] .. start[u + 1] - 1, in ascending order of neighbour. */
struct swc_network {
    struct swc_names *names;
    swc_protein size;
    size_t *start;
    swc_protein *neighbour;
    double *weight;
};

#define SWC_NO_LINK SIZE_MAX

/* The edges must be sorted by pair, each once. Every one of their names becomes a vertex. */
struct swc_network swc_network_from_edges(const struct swc_edges *edges);
void swc_network_free(struct swc_network *network);

static inline uint32_t swc_degree(const struct swc_network *network, swc_protein protein)
{
    return (uint32_t)(network->start[protein + 1] - network->start[protein]);
}

static inline size_t swc_link_count(const struct swc_network *network)
{
    return network->start[network->size];
}

/* Orders proteins by degree, then name, so that a pair can be handled by its shorter list. */
static inline bool swc_outranks(const struct swc_network *network, swc_protein u, swc_protein v)
{
    uint32_t u_degree = swc_degree(network, u), v_degree = swc_degree(network, v);
    return u_degree != v_degree ? u_degree > v_degree : u > v;
}

/*
 * Asks memory early for a protein's links. This makes swc-adjustcd 24% faster on 9 million pairs,
 * and swc-ensemble 6% on 200,000. Inlining is forced, as gcc drops a call that only prefetches.
 */
__attribute__((always_inline)) static inline void
swc_fetch_links(const struct swc_network *network, swc_protein protein, bool with_weights)
{
    /* On a longer list, the processor's own prefetching takes over. */
    enum { MOST_FETCHED = 128, PER_CACHE_LINE = 8 };
    size_t end = network->start[protein + 1];
    for (size_t link = end - SWC_MIN(swc_degree(network, protein), MOST_FETCHED); link < end;
         link += PER_CACHE_LINE) {
        __builtin_prefetch(network->neighbour + link);
        if (with_weights)
            __builtin_prefetch(network->weight + link);
    }
}

/* The work on this many neighbours lasts about as long as a wait for memory. */
enum { SWC_FETCH_DISTANCE = 3 };

/* The same, for a loop that is at this link and visits the far end of each in turn. */
__attribute__((always_inline)) static inline void swc_fetch_ahead(const struct swc_network *network,
                                                                  size_t link, bool with_weights)
{
    if (link + 2 * SWC_FETCH_DISTANCE < swc_link_count(network)) {
        __builtin_prefetch(network->start + network->neighbour[link + 2 * SWC_FETCH_DISTANCE]);
        swc_fetch_links(network, network->neighbour[link + SWC_FETCH_DISTANCE], with_weights);
    }
}

/* The sum of the protein's weights. */
double swc_strength(const struct swc_network *network, swc_protein protein);

/* The largest of the protein's weights; 0 if it has none. */
double swc_heaviest_link(const struct swc_network *network, swc_protein protein);

/* Takes a weight for each link, and gives both links of each pair the larger of their two. */
void swc_mirror_weights(const struct swc_network *network, double *weights);

/* The link from u to v, or SWC_NO_LINK. */
size_t swc_find_link(const struct swc_network *network, swc_protein u, swc_protein v);

/* The sum of the weights from a protein to the ascending members; unknown proteins add 0. */
double swc_weight_into(const struct swc_network *network, swc_protein protein,
                       const swc_protein *members, size_t size);

/* Stays finite even if the sum has overflowed. */
static inline double swc_mean_over_pairs(double sum, size_t size)
{
    return size < 2 ? 0 : fmin(sum, DBL_MAX) / ((double)(size * (size - 1)) / 2);
}

/* The sum of the weights over all pairs of the ascending members. */
double swc_inner_weight(const struct swc_network *network, const swc_protein *members, size_t size);

/* The same for members in any order, by walking all their links instead of searching them. */
double swc_weight_among(const struct swc_network *network, const swc_protein *members, size_t size,
                        const bool *is_member);

/* For each protein, the first protein of its connected component. The caller frees it. */
swc_protein *swc_components(const struct swc_network *network);

/* For methods whose thresholds assume weights from 0 to 1. */
void swc_require_unit_weights(const struct swc_network *network);
