#include "score/context.h"

#include "base/progress.h"
#include "score/cosine.h"
#include "score/relative.h"

/* As if each protein had one more partner, unshared: else any lone pair would have a cosine of 1.
 */
static const double padding = 1;

/* A little more than the relative value's half, since an unweighted source has only the cosine. */
static const double cosine_power = 0.6;

/* The composite's rows, grouped by their end of higher degree, so that no hub's list is walked. */
struct grouped_rows {
    size_t *start, *rows;
    swc_protein *others; /* The other end of each of those rows. */
};

static struct grouped_rows group_rows(const struct swc_composite *composite)
{
    size_t proteins = composite->names->count;
    uint32_t *degree = SWC_NEW(uint32_t, proteins);
    swc_protein *group = SWC_NEW(swc_protein, composite->count);
    struct grouped_rows grouped = {SWC_NEW(size_t, proteins + 2), SWC_NEW(size_t, composite->count),
                                   SWC_NEW(swc_protein, composite->count)};
    for (size_t row = 0; row < composite->count; row++) {
        degree[composite->pairs[row].a]++;
        degree[composite->pairs[row].b]++;
    }
    for (size_t row = 0; row < composite->count; row++) {
        struct swc_pair pair = composite->pairs[row];
        group[row] = degree[pair.a] >= degree[pair.b] ? pair.a : pair.b;
        grouped.start[group[row] + 2]++;
    }
    for (size_t u = 0; u < proteins; u++)
        grouped.start[u + 2] += grouped.start[u + 1];
    for (size_t row = 0; row < composite->count; row++) {
        struct swc_pair pair = composite->pairs[row];
        size_t place = grouped.start[group[row] + 1]++;
        grouped.rows[place] = row;
        grouped.others[place] = pair.a == group[row] ? pair.b : pair.a;
    }
    free(group);
    free(degree);
    return grouped;
}

/*
 * The other ends lie all over memory. Asking early where their links start, and then for the links,
 * gains 25% for swc-guess on 180,000 proteins.
 */
static void prefetch_after(size_t place, struct grouped_rows grouped,
                           const struct swc_neighbourhoods *neighbourhoods, const double *cosines)
{
    enum { SOON = 3, LATER = 8, WEIGHTS_IN_LINE = 8 };
    const struct swc_network *network = neighbourhoods->network;
    if (place + LATER >= grouped.start[network->size])
        return;
    swc_protein v = grouped.others[place + SOON];
    __builtin_prefetch(&network->start[grouped.others[place + LATER]]);
    __builtin_prefetch(&cosines[grouped.rows[place + SOON]]);
    __builtin_prefetch(&neighbourhoods->loop[v]);
    __builtin_prefetch(&neighbourhoods->length[v]);
    for (size_t link = network->start[v]; link < network->start[v + 1]; link += WEIGHTS_IN_LINE) {
        __builtin_prefetch(&network->neighbour[link]);
        __builtin_prefetch(&network->weight[link]);
    }
}

static void find_cosines(struct grouped_rows grouped, const struct swc_network *network,
                         double *cosines)
{
    struct swc_neighbourhoods neighbourhoods = swc_neighbourhoods_of(network, padding);
#pragma omp parallel
    {
        double *dense = SWC_NEW(double, network->size);
#pragma omp for schedule(dynamic, 64)
        for (swc_protein u = 0; u < network->size; u++) {
            if (!swc_degree(network, u))
                continue;
            swc_spread_vector(&neighbourhoods, u, dense);
            for (size_t i = grouped.start[u]; i < grouped.start[u + 1]; i++) {
                prefetch_after(i, grouped, &neighbourhoods, cosines);
                cosines[grouped.rows[i]] =
                    swc_cosine_with(&neighbourhoods, dense, grouped.others[i]);
            }
            swc_clear_vector(&neighbourhoods, u, dense);
        }
        free(dense);
    }
    swc_neighbourhoods_free(&neighbourhoods);
}

/* Short to write, and the same whether a tool reads the column or works it out. */
static double three_decimals(double value)
{
    return (int)(value * 1000 + 0.5) / 1000.0;
}

static const struct swc_source *find_column(const struct swc_composite *composite,
                                            const char *source, enum swc_feature_kind feature)
{
    char *name = swc_feature_name(source, feature);
    const struct swc_source *column = swc_composite_find_source(composite, name);
    free(name);
    return column;
}

/* Takes over the values. A column that the composite has already stays as it is. */
static void add_column(struct swc_composite *composite, const char *source,
                       enum swc_feature_kind feature, double *values)
{
    for (size_t row = 0; row < composite->count; row++)
        values[row] = three_decimals(values[row]);
    if (find_column(composite, source, feature))
        free(values);
    else
        SWC_PUSH(&composite->sources,
                 (struct swc_source){swc_feature_name(source, feature), .values = values});
}

/* A source whose columns are being worked out. */
struct pending {
    struct swc_source source;
    struct swc_relative relative;
    double *values;
};

struct pending_sources {
    SWC_ARRAY_OF(struct pending);
};

static struct pending_sources sources_without_context(const struct swc_composite *composite)
{
    struct pending_sources pending = {0};
    for (size_t i = 0; i < composite->sources.count; i++) {
        const struct swc_source *source = &composite->sources.items[i];
        bool complete = true;
        for (int feature = 0; feature < SWC_FEATURES; feature++)
            complete &= find_column(composite, source->name, feature) != NULL;
        if (!complete && !swc_is_context(composite, source))
            SWC_PUSH(&pending, (struct pending){*source});
    }
    return pending;
}

static void drop_weak_pairs(struct swc_composite *composite, double least)
{
    double *sums = SWC_NEW(double, composite->count);
    for (size_t i = 0; i < composite->sources.count; i++) {
        const struct swc_source *column =
            find_column(composite, composite->sources.items[i].name, SWC_RELATIVE);
        for (size_t row = 0; column && row < composite->count; row++)
            sums[row] += swc_value(column, row);
    }
    bool *keep = SWC_NEW(bool, composite->count);
    for (size_t row = 0; row < composite->count; row++)
        keep[row] = sums[row] >= least;
    swc_composite_keep(composite, keep);
    SWC_FREE(sums, keep);
}

static void add_cosine_and_guess(struct swc_composite *composite, const struct pending *pending,
                                 struct grouped_rows grouped)
{
    const struct swc_source *relative = find_column(composite, pending->source.name, SWC_RELATIVE);
    double *cosines = SWC_NEW(double, composite->capacity),
           *guesses = SWC_NEW(double, composite->capacity);
    find_cosines(grouped, &pending->relative.network, cosines);
    for (size_t row = 0; row < composite->count; row++)
        if (swc_value(relative, row) > 0)
            guesses[row] =
                sqrt(swc_value(relative, row)) * pow(cosines[row], cosine_power) *
                swc_pair_credibility(pending->relative.credibility, composite->pairs[row]);
    add_column(composite, pending->source.name, SWC_COSINE, cosines);
    add_column(composite, pending->source.name, SWC_GUESS, guesses);
}

void swc_add_context(struct swc_composite *composite, double least_relative)
{
    struct pending_sources pending = sources_without_context(composite);
#pragma omp parallel for schedule(dynamic)
    for (size_t i = 0; i < pending.count; i++) {
        struct pending *next = &pending.items[i];
        next->values = SWC_NEW(double, composite->capacity);
        next->relative = swc_make_relative(composite, &next->source, next->values);
    }
    for (size_t i = 0; i < pending.count; i++)
        add_column(composite, pending.items[i].source.name, SWC_RELATIVE, pending.items[i].values);
    if (least_relative > 0)
        drop_weak_pairs(composite, least_relative);

    struct grouped_rows grouped = pending.count ? group_rows(composite) : (struct grouped_rows){0};
    for (size_t i = 0; i < pending.count; i++) {
        swc_progress("sources", i, pending.count);
        add_cosine_and_guess(composite, &pending.items[i], grouped);
        swc_relative_free(&pending.items[i].relative);
    }
    SWC_FREE(grouped.start, grouped.rows, grouped.others, pending.items);
}

void swc_add_context_for(struct swc_composite *composite, const struct swc_model *model)
{
    if (swc_tests_context(model))
        swc_add_context(composite, 0);
}
