#include "cluster/mcl/expand.h"

#include "base/number.h"
#include "base/vector.h"

/* Results are scanned by cache lines, of 16 sums. A line holds 8 entries of the matrix. */
enum {
    LINE = 64,
    BLOCK = LINE / sizeof(swc_flow),
    PER_LINE = LINE / sizeof(struct swc_flow_entry)
};

struct swc_expansion swc_expansion_new(uint32_t size)
{
    struct swc_expansion expansion = {size, .used = swc_row_set_new(size)};
    char *memory = expansion.memory = swc_allocate(size + 2 * BLOCK, sizeof *expansion.sums);
    expansion.sums = (void *)(memory + -(uintptr_t)memory % LINE);
    for (size_t lane = 0; lane < SWC_LANES; lane++)
        expansion.columns[lane] = SWC_NEW(swc_flow, size + BLOCK);
    return expansion;
}

void swc_expansion_free(struct swc_expansion *expansion)
{
    for (size_t lane = 0; lane < SWC_LANES; lane++)
        free(expansion->columns[lane]);
    SWC_FREE(expansion->memory, expansion->used.rows, expansion->used.after);
}

/* Each product is cut to a whole number before it is added, which keeps the sums exact. */
static inline void add_products(swc_flow *sums, const struct swc_step *step, swc_flow flow)
{
#pragma omp simd
    for (size_t lane = 0; lane < SWC_LANES; lane++)
        sums[lane] += (swc_flow)((float)flow * step->shares[lane]);
}

/*
 * Most of MCL's time. The entries come from main memory, so the start of each step is prefetched
 * some steps early (10% on the human union), and the rest of it some lines early (25% on biogrid at
 * inflation 1.4). AVX-512 gains 15% there.
 */
SWC_WIDELY_VECTORISED static void add_to_all_rows(swc_flow (*sums)[SWC_LANES],
                                                  const struct swc_plan *plan)
{
    enum { STEPS_AHEAD = 12, START = 8 * PER_LINE, ENTRIES_AHEAD = 16 * PER_LINE };
    for (size_t i = 0; i < plan->count; i++) {
        const struct swc_step *ahead = &plan->items[SWC_MIN(i + STEPS_AHEAD, plan->count - 1)];
        for (size_t j = 0; j < SWC_MIN(ahead->count, START); j += PER_LINE)
            __builtin_prefetch(ahead->entries + j);
        struct swc_step step = plan->items[i];
        size_t done = 0;
        for (; done + PER_LINE <= step.count; done += PER_LINE) {
            __builtin_prefetch(step.entries + SWC_MIN(done + ENTRIES_AHEAD, step.count));
#pragma GCC unroll 8
            for (size_t j = 0; j < PER_LINE; j++)
                add_products(sums[step.entries[done + j].row], &step, step.entries[done + j].flow);
        }
        for (; done < step.count; done++)
            add_products(sums[step.entries[done].row], &step, step.entries[done].flow);
    }
}

SWC_WIDELY_VECTORISED static void add_to_used_rows(struct swc_expansion *expansion,
                                                   const struct swc_plan *plan)
{
    struct swc_row_set used = expansion->used;
    swc_flow(*sums)[SWC_LANES] = expansion->sums;
    for (size_t i = 0; i < plan->count; i++) {
        struct swc_step step = plan->items[i];
        for (size_t j = 0; j < step.count; j++)
            add_products(sums[swc_slot_for(&used, step.entries[j].row)], &step,
                         step.entries[j].flow);
    }
    expansion->used = used;
}

static inline bool is_empty(const swc_flow *sums)
{
    swc_flow any = 0;
    for (size_t lane = 0; lane < SWC_LANES / 2; lane++)
        any |= sums[lane] | sums[lane + SWC_LANES / 2];
    return !any;
}

/* Moves the rows with flow to the first slots, so that no lane scans the rest: 7% on collins. */
SWC_VECTORISED static void drop_empty_rows(struct swc_expansion *expansion)
{
    swc_flow(*sums)[SWC_LANES] = expansion->sums;
    uint32_t count = 0;
    for (uint32_t row = 0, size = expansion->size; row < size; row++) {
        if (is_empty(sums[row]))
            continue;
        if (count < row) {
            memcpy(sums[count], sums[row], sizeof *sums);
            memset(sums[row], 0, sizeof *sums);
        }
        expansion->used.rows[count++] = row;
    }
    expansion->used.count = count;
}

/* Moves the sums into a separate array for each lane. */
SWC_WIDELY_VECTORISED static void separate_lanes(struct swc_expansion *expansion, size_t slots)
{
    for (size_t first = 0; first < slots; first += BLOCK) {
        swc_flow(*block)[SWC_LANES] = expansion->sums + first, by_lane[SWC_LANES][BLOCK];
#pragma omp simd
        for (size_t i = 0; i < BLOCK; i++)
#pragma GCC unroll 16
            for (size_t lane = 0; lane < SWC_LANES; lane++)
                by_lane[lane][i] = block[i][lane];
        for (size_t lane = 0; lane < SWC_LANES; lane++)
            memcpy(expansion->columns[lane] + first, by_lane[lane], sizeof *by_lane);
        memset(block, 0, BLOCK * sizeof *block);
    }
}

SWC_VECTORISED static void spread_missing_flow(swc_flow *column, size_t size, const float *shares)
{
    swc_flow present = 0;
#pragma omp simd reduction(+ : present)
    for (size_t row = 0; row < size; row++)
        present += column[row];
    float missing = (float)SWC_MAX(0, SWC_WHOLE_FLOW - present);
#pragma omp simd
    for (size_t row = 0; row < size; row++)
        column[row] += (swc_flow)(shares[row] * missing);
}

void swc_expand(struct swc_expansion *expansion, const struct swc_plan *plan)
{
    swc_row_set_clear(&expansion->used);
    expansion->all_rows = plan->background != NULL;
    if (expansion->all_rows) {
        add_to_all_rows(expansion->sums, plan);
    } else if (plan->products > 2 * (size_t)expansion->size) {
        /* Past a few products a row, scanning all rows costs less than noting which are used. */
        add_to_all_rows(expansion->sums, plan);
        drop_empty_rows(expansion);
    } else {
        add_to_used_rows(expansion, plan);
    }
    separate_lanes(expansion, expansion->all_rows ? expansion->size : expansion->used.count);
    for (size_t lane = 0; plan->background && lane < SWC_LANES; lane++)
        spread_missing_flow(expansion->columns[lane], expansion->size, plan->background);
}

SWC_VECTORISED static uint32_t find_reaching(const swc_flow *column, uint32_t slots, swc_flow bar,
                                             uint32_t *restrict found)
{
    uint32_t count = 0;
    for (uint32_t first = 0; first < slots; first += BLOCK) {
        const swc_flow *block = column + first;
        int any = 0;
        for (size_t i = 0; i < BLOCK; i++)
            any |= block[i] >= bar;
        if (!any)
            continue;
#pragma GCC unroll 16
        for (uint32_t i = 0; i < BLOCK; i++) {
            found[count] = first + i;
            count += block[i] >= bar;
        }
    }
    return count;
}

void swc_expansion_gather(const struct swc_expansion *expansion, size_t lane, swc_flow bar,
                          struct swc_flow_list *list)
{
    const swc_flow *column = expansion->columns[lane];
    bool all = expansion->all_rows;
    size_t count = list->count =
        find_reaching(column, all ? expansion->size : expansion->used.count, bar, list->rows);
    for (size_t i = 0; i < count; i++)
        list->flows[i] = column[list->rows[i]];
    for (size_t i = 0; !all && i < count; i++)
        list->rows[i] = expansion->used.rows[list->rows[i]];
}
