#include "cluster/mcl/plan.h"

#include "base/number.h"
#include "base/vector.h"

/*
 * A batch chooses among 13 depths. The first keeps all products from about 2^-22. The last is 4
 * levels past the unit of flow, so it skips only what rounds to 0 even in the fullest of 16 lanes.
 */
enum { LEVELS = SWC_FLOW_BITS + 5, DEPTHS = 13, FIRST_DEPTH = LEVELS + 1 - DEPTHS };

/*
 * A batch takes the first depth that skips little flow, or that leaves it many products and skips
 * at most a tenth. At inflation 2 that changes about one cluster in a thousand.
 * A batch with few products is too quick to be worth any error.
 */
static const float little_flow = 0.001F, most_flow = 0.1F;
enum { FEW_PRODUCTS = 60000, MANY_PRODUCTS = 400000 };

/* With fewer products a column, skipping saves less than the sorting by level costs. */
enum { WORTH_SKIPPING = 10000 };

/* For the background an entry counts as at most this, which is near the cutoff of pruning. */
enum { FAINT_FLOW = SWC_WHOLE_FLOW >> 13 };

/* A column cut at each level. The index is DEPTHS + level, as a cut may fall before level 0. */
struct swc_levels {
    struct cut {
        float before; /* The entries before the cut. */
        float after;  /* The share of the flow after it. */
    } cuts[DEPTHS + LEVELS + 1];
};

static inline int level_of(swc_flow flow)
{
    return __builtin_clz((uint32_t)flow) - (31 - SWC_FLOW_BITS);
}

/*
 * A level that would make the column too long falls after every cut. The clone has a quicker way to
 * count leading zeros: 8% on biogrid.
 */
SWC_VECTORISED static void sort_by_level(struct swc_flow_column column, struct swc_levels *levels,
                                         struct swc_flow_entry *scratch)
{
    uint32_t counts[LEVELS] = {0}, places[LEVELS];
    swc_flow flows[LEVELS] = {0}, rest = 0;
    for (size_t i = 0; i < column.count; i++) {
        struct swc_flow_entry entry = scratch[i] = column.entries[i];
        counts[level_of(entry.flow)]++;
        flows[level_of(entry.flow)] += entry.flow;
        rest += entry.flow;
    }
    for (int cut = 0; cut <= DEPTHS; cut++)
        levels->cuts[cut].after = 1;
    for (uint32_t level = 0, place = 0, before = 0; level < LEVELS; level++) {
        places[level] = place;
        place += counts[level];
        if (place <= SWC_LONGEST_COLUMN)
            before = place, rest -= flows[level];
        levels->cuts[DEPTHS + level + 1] =
            (struct cut){(float)before, (float)rest / SWC_WHOLE_FLOW};
    }
    for (size_t i = 0; i < column.count; i++)
        column.entries[places[level_of(scratch[i].flow)]++] = scratch[i];
}

/* Takes one step from the given shares of flow, counting no entry as more than faint. */
static void spread_faintly(struct swc_flow_matrix matrix, float *shares)
{
    uint64_t *sums = SWC_NEW(uint64_t, matrix.size), total = 0;
#pragma omp parallel
    {
        uint64_t *own = SWC_NEW(uint64_t, matrix.size);
#pragma omp for schedule(dynamic, 64) nowait
        for (uint32_t place = 0; place < matrix.size; place++) {
            struct swc_flow_column column = matrix.columns[place];
            uint64_t share = (uint64_t)(shares[place] * SWC_WHOLE_FLOW);
            for (size_t i = 0; i < column.count; i++)
                own[column.entries[i].row] += share * SWC_MIN(column.entries[i].flow, FAINT_FLOW);
        }
#pragma omp critical
        for (uint32_t row = 0; row < matrix.size; row++) {
            sums[row] += own[row];
            total += own[row];
        }
        free(own);
    }
    for (uint32_t row = 0; row < matrix.size; row++)
        shares[row] = (float)sums[row] / (float)total;
    free(sums);
}

struct swc_planner swc_planner_new(struct swc_flow_matrix matrix, size_t products, float leeway)
{
    struct swc_planner planner = {matrix, leeway};
    if (products <= (size_t)matrix.size * WORTH_SKIPPING)
        return planner;

    planner.levels = SWC_NEW(struct swc_levels, matrix.size);
#pragma omp parallel
    {
        struct swc_flow_entry *scratch = SWC_NEW(struct swc_flow_entry, matrix.size);
#pragma omp for schedule(dynamic, 64) nowait
        for (uint32_t place = 0; place < matrix.size; place++)
            sort_by_level(matrix.columns[place], &planner.levels[place], scratch);
        free(scratch);
    }
    planner.background = SWC_NEW(float, matrix.size);
    for (uint32_t row = 0; row < matrix.size; row++)
        planner.background[row] = 1 / (float)matrix.size;
    spread_faintly(matrix, planner.background);
    spread_faintly(matrix, planner.background);
    return planner;
}

void swc_planner_free(struct swc_planner *planner)
{
    SWC_FREE(planner->levels, planner->background);
}

/* The step's cuts at each depth, which go by the mean of its shares. */
static inline const struct cut *cuts_of(const struct swc_planner *planner,
                                        const struct swc_step *step)
{
    int level = level_of((swc_flow)(step->mean * SWC_WHOLE_FLOW) | 1);
    return &planner->levels[step->column].cuts[DEPTHS + FIRST_DEPTH - level];
}

/* The cuts lie all over memory, so they are prefetched: 10% on the human union. */
SWC_VECTORISED static size_t choose_depth(const struct swc_planner *planner,
                                          const struct swc_plan *plan)
{
    enum { AHEAD = 16 };
    struct cut totals[DEPTHS] = {0};
    for (size_t i = 0; i < plan->count; i++) {
        const struct cut *ahead =
            cuts_of(planner, &plan->items[SWC_MIN(i + AHEAD, plan->count - 1)]);
        __builtin_prefetch(ahead);
        __builtin_prefetch(ahead + DEPTHS - 1);
        const struct cut *cuts = cuts_of(planner, &plan->items[i]);
        float mean = plan->items[i].mean;
#pragma omp simd
        for (size_t depth = 0; depth < DEPTHS; depth++) {
            totals[depth].before += cuts[depth].before;
            totals[depth].after += cuts[depth].after * mean;
        }
    }
    for (size_t depth = 0; depth < DEPTHS - 1; depth++) {
        float products = totals[depth].before * planner->leeway;
        float allowed = products >= MANY_PRODUCTS ? most_flow : little_flow;
        if (products >= FEW_PRODUCTS && totals[depth].after <= allowed * planner->leeway)
            return depth;
    }
    return DEPTHS - 1;
}

SWC_VECTORISED static void cut_steps(struct swc_plan *plan, const struct swc_planner *planner)
{
    size_t depth = choose_depth(planner, plan), count = 0;
    if (depth < DEPTHS - 1)
        plan->background = planner->background;
    for (size_t i = 0; i < plan->count; i++) {
        uint32_t taken = (uint32_t)cuts_of(planner, &plan->items[i])[depth].before;
        plan->items[count] = plan->items[i];
        plan->items[count].count = taken;
        count += taken > 0;
    }
    plan->count = count;
}

/* A step for each column that some lane sends flow to, with all of that column's entries. */
static void list_steps(struct swc_plan *plan, const struct swc_flow_column *columns,
                       const uint32_t *places, size_t lanes)
{
    struct swc_row_set used = plan->columns;
    for (size_t lane = 0; lane < lanes; lane++)
        for (size_t i = 0; i < columns[places[lane]].count; i++)
            swc_slot_for(&used, columns[places[lane]].entries[i].row);
    plan->count = 0;
    struct swc_step *steps = SWC_RESERVE(plan, used.count);
    plan->count = used.count;
    for (size_t i = 0; i < used.count; i++) {
        struct swc_flow_column column = columns[used.rows[i]];
        steps[i] = (struct swc_step){.entries = column.entries, column.count, used.rows[i]};
    }
    for (size_t lane = 0; lane < lanes; lane++)
        for (size_t i = 0; i < columns[places[lane]].count; i++) {
            struct swc_flow_entry entry = columns[places[lane]].entries[i];
            struct swc_step *step = &steps[used.after[entry.row] - 1];
            step->shares[lane] = (float)entry.flow / SWC_WHOLE_FLOW;
            step->mean += step->shares[lane] / SWC_LANES;
        }
    swc_row_set_clear(&used);
}

void swc_plan_batch(struct swc_plan *plan, const struct swc_planner *planner,
                    const uint32_t *places, size_t lanes)
{
    list_steps(plan, planner->matrix.columns, places, lanes);
    plan->background = NULL;
    if (planner->levels)
        cut_steps(plan, planner);
    plan->products = 0;
    for (size_t i = 0; i < plan->count; i++)
        plan->products += plan->items[i].count;
}
