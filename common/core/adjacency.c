#include "core/adjacency.h"

struct swc_adjacency swc_adjacency_of(const struct swc_network *network)
{
    struct swc_adjacency adjacency = {network, swc_bit_words(network->size),
                                      SWC_NEW(uint64_t *, network->size)};
    for (swc_protein u = 0; u < network->size; u++) {
        if (swc_degree(network, u) <= adjacency.words)
            continue;
        adjacency.rows[u] = SWC_NEW(uint64_t, adjacency.words);
        swc_flip_proteins(adjacency.rows[u], network->neighbour + network->start[u],
                          swc_degree(network, u));
    }
    return adjacency;
}

void swc_adjacency_free(struct swc_adjacency *adjacency)
{
    for (swc_protein u = 0; u < adjacency->network->size; u++)
        free(adjacency->rows[u]);
    free(adjacency->rows);
}
