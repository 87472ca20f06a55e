#include "core/network.h"

#include "base/sort.h"
#include "core/groups.h"

struct swc_network swc_network_from_edges(const struct swc_edges *edges)
{
    swc_protein size = (swc_protein)edges->names->count;
    struct swc_network network = {edges->names, size, SWC_NEW(size_t, size + 2),
                                  SWC_NEW(swc_protein, 2 * edges->count),
                                  SWC_NEW(double, 2 * edges->count)};
    /* cursor[u] runs from the start of u's links to their end, where it serves as start[u + 1]. */
    size_t *cursor = network.start + 1;
    for (size_t i = 0; i < edges->count; i++) {
        cursor[edges->items[i].a + 1]++;
        cursor[edges->items[i].b + 1]++;
    }
    for (swc_protein u = 0; u < size; u++)
        cursor[u + 1] += cursor[u];
    for (size_t i = 0; i < edges->count; i++) {
        struct swc_edge edge = edges->items[i];
        size_t forth = cursor[edge.a]++, back = cursor[edge.b]++;
        network.neighbour[forth] = edge.b;
        network.neighbour[back] = edge.a;
        network.weight[forth] = network.weight[back] = edge.weight;
    }
    return network;
}

void swc_network_free(struct swc_network *network)
{
    free(network->start);
    free(network->neighbour);
    free(network->weight);
}

double swc_strength(const struct swc_network *network, swc_protein protein)
{
    double sum = 0;
    for (size_t link = network->start[protein]; link < network->start[protein + 1]; link++)
        sum += network->weight[link];
    return sum;
}

double swc_heaviest_link(const struct swc_network *network, swc_protein protein)
{
    double heaviest = 0;
    for (size_t link = network->start[protein]; link < network->start[protein + 1]; link++)
        heaviest = SWC_MAX(heaviest, network->weight[link]);
    return heaviest;
}

void swc_mirror_weights(const struct swc_network *network, double *weights)
{
    /* As u ascends, it meets each neighbour's links in their order. */
    size_t *next = swc_copy(network->start, network->size, sizeof *next);
    for (swc_protein u = 0; u < network->size; u++) {
        for (size_t link = next[u]; link < network->start[u + 1]; link++) {
            size_t back = next[network->neighbour[link]]++;
            weights[link] = weights[back] = SWC_MAX(weights[link], weights[back]);
        }
    }
    free(next);
}

size_t swc_find_link(const struct swc_network *network, swc_protein u, swc_protein v)
{
    size_t link = network->start[u];
    link += swc_indices_below(network->neighbour + link, swc_degree(network, u), v);
    return link < network->start[u + 1] && network->neighbour[link] == v ? link : SWC_NO_LINK;
}

/* Searches the longer list for each item of the shorter; either way the sum runs in name order. */
double swc_weight_into(const struct swc_network *network, swc_protein protein,
                       const swc_protein *members, size_t size)
{
    if (protein >= network->size)
        return 0;
    double sum = 0;
    if (size <= swc_degree(network, protein)) {
        for (size_t i = 0; i < size; i++) {
            size_t link = swc_find_link(network, protein, members[i]);
            sum += link == SWC_NO_LINK ? 0 : network->weight[link];
        }
        return sum;
    }
    for (size_t link = network->start[protein]; link < network->start[protein + 1]; link++) {
        size_t place = swc_indices_below(members, size, network->neighbour[link]);
        if (place < size && members[place] == network->neighbour[link])
            sum += network->weight[link];
    }
    return sum;
}

double swc_inner_weight(const struct swc_network *network, const swc_protein *members, size_t size)
{
    double sum = 0;
    for (size_t i = 0; i + 1 < size; i++)
        sum += swc_weight_into(network, members[i], members + i + 1, size - i - 1);
    return sum;
}

/* Each pair is met from its lower end. */
double swc_weight_among(const struct swc_network *network, const swc_protein *members, size_t size,
                        const bool *is_member)
{
    double sum = 0;
    for (const swc_protein *u = members; u < members + size; u++) {
        size_t link = network->start[*u], end = network->start[*u + 1];
        link += swc_indices_below(network->neighbour + link, end - link, *u);
        double own = 0;
        for (; link < end; link++)
            if (is_member[network->neighbour[link]])
                own += network->weight[link];
        sum += own;
    }
    return sum;
}

swc_protein *swc_components(const struct swc_network *network)
{
    uint32_t *groups = swc_groups_new(network->size);
    for (swc_protein u = 0; u < network->size; u++)
        for (size_t link = network->start[u]; link < network->start[u + 1]; link++)
            swc_groups_unite(groups, u, network->neighbour[link]);
    return swc_groups_settle(groups, network->size);
}

void swc_require_unit_weights(const struct swc_network *network)
{
    for (swc_protein u = 0; u < network->size; u++)
        for (size_t link = network->start[u]; link < network->start[u + 1]; link++)
            if (network->weight[link] > 1)
                swc_fail("the pair %s %s weighs %g, but this method assumes weights from 0 to 1; "
                         "scale them with swc-weight --mean",
                         network->names->items[u], network->names->items[network->neighbour[link]],
                         network->weight[link]);
}
