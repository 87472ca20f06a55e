#include "score/smooth.h"

#include "base/number.h"

/* The product of u's weight vector with a dense one. */
static double dot(const struct swc_network *network, swc_protein u, double loop,
                  const double *dense)
{
    double sum = loop * dense[u];
    for (size_t link = network->start[u]; link < network->start[u + 1]; link++)
        sum += network->weight[link] * dense[network->neighbour[link]];
    return sum;
}

/* Writes u's weight vector, times the factor, into a dense one. */
static void spread(const struct swc_network *network, swc_protein u, double loop, double factor,
                   double *dense)
{
    dense[u] = factor * loop;
    for (size_t link = network->start[u]; link < network->start[u + 1]; link++)
        dense[network->neighbour[link]] = factor * network->weight[link];
}

double *swc_smoothed_weights(const struct swc_network *network)
{
    double *loop = SWC_NEW(double, network->size), *length = SWC_NEW(double, network->size);
    double *dense = SWC_NEW(double, network->size),
           *smoothed = SWC_NEW(double, swc_link_count(network));
    for (swc_protein u = 0; u < network->size; u++) {
        loop[u] = swc_heaviest_link(network, u);
        spread(network, u, loop[u], 1, dense);
        length[u] = sqrt(dot(network, u, loop[u], dense));
        spread(network, u, loop[u], 0, dense);
    }
    for (swc_protein u = 0; u < network->size; u++) {
        spread(network, u, loop[u], 1, dense);
        for (size_t link = network->start[u]; link < network->start[u + 1]; link++) {
            swc_protein v = network->neighbour[link];
            swc_fetch_ahead(network, link, true);
            if (!swc_outranks(network, u, v))
                continue;
            double product = dot(network, v, loop[v], dense);
            double cosine = product > 0 ? fmin(1, product / length[u] / length[v]) : 0;
            smoothed[link] = smoothed[swc_find_link(network, v, u)] =
                sqrt(network->weight[link] * cosine);
        }
        spread(network, u, loop[u], 0, dense);
    }
    free(dense);
    free(length);
    free(loop);
    return smoothed;
}

double swc_smoothing_steps(const struct swc_network *network)
{
    double steps = 0;
    for (swc_protein u = 0; u < network->size; u++)
        for (size_t link = network->start[u]; link < network->start[u + 1]; link++)
            if (swc_outranks(network, u, network->neighbour[link]))
                steps += swc_degree(network, network->neighbour[link]);
    return steps;
}
