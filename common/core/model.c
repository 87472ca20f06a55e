#include "core/model.h"

#include "base/number.h"
#include "base/sort.h"

enum { BLOCK = 64 };

struct swc_model swc_model_new(double baseline, double positives, double negatives)
{
    struct swc_model model = {.sources = swc_names_new()};
    SWC_PUSH(&model,
             (struct swc_node){
                 SWC_NONE, SWC_NONE, {-INFINITY, INFINITY}, baseline, positives, negatives});
    return model;
}

uint32_t swc_model_add(struct swc_model *model, const char *source, struct swc_node node)
{
    node.source = swc_names_add(model->sources, source, strlen(source));
    SWC_PUSH(model, node);
    return (uint32_t)model->count - 1;
}

struct swc_cuts swc_model_cuts(const struct swc_model *model, uint32_t source)
{
    struct swc_cuts cuts = {0};
    for (size_t i = 1; i < model->count; i++) {
        const struct swc_node *node = &model->items[i];
        if (node->source == source && isfinite(node->interval.low))
            SWC_PUSH(&cuts, node->interval.low);
        if (node->source == source && isfinite(node->interval.high))
            SWC_PUSH(&cuts, node->interval.high);
    }
    cuts.count = swc_sort_distinct_numbers(cuts.items, cuts.count);
    return cuts;
}

static inline bool contains(struct swc_interval interval, double value)
{
    return (value > interval.low) & (value <= interval.high);
}

/*
 * Takes up to 64 pairs through the nodes together, with one bit each for "reached". Unlike a walk
 * down each tree, this has no branch for the processor to guess.
 */
SWC_VECTORISED static void apply_block(const struct swc_model *model, const double *const *columns,
                                       size_t first, size_t count, uint64_t *reached,
                                       double *restrict logodds)
{
    reached[0] = UINT64_MAX;
    for (size_t i = 0; i < count; i++)
        logodds[i] = model->items[0].logodds;
    for (size_t number = 1; number < model->count; number++) {
        const struct swc_node node = model->items[number];
        const double *values = columns[node.source] + first;
        uint64_t candidates = reached[node.parent], arrived = 0;
        if (candidates) {
#pragma omp simd reduction(| : arrived)
            for (uint64_t i = 0; i < count; i++) {
                uint64_t arrives = candidates >> i & contains(node.interval, values[i]);
                logodds[i] += arrives ? node.logodds : 0;
                arrived |= arrives << i;
            }
        }
        reached[number] = arrived;
    }
}

void swc_model_apply(const struct swc_model *model, const double *const *columns, size_t count,
                     double *logodds)
{
#pragma omp parallel if (model->count > 200)
    {
        uint64_t *reached = SWC_NEW(uint64_t, model->count);
#pragma omp for schedule(dynamic, 8)
        for (size_t first = 0; first < count; first += BLOCK)
            apply_block(model, columns, first, SWC_MIN(count - first, BLOCK), reached,
                        logodds + first);
        free(reached);
    }
}

void swc_model_credit(const struct swc_model *model, const double *values, double *shares)
{
    bool *reached = SWC_NEW(bool, model->count);
    reached[0] = true;
    for (size_t source = 0; source < model->sources->count; source++)
        shares[source] = 0;
    for (size_t number = 1; number < model->count; number++) {
        const struct swc_node *node = &model->items[number];
        reached[number] = reached[node->parent] && contains(node->interval, values[node->source]);
        if (reached[number])
            shares[node->source] += node->logodds;
    }
    free(reached);
}
