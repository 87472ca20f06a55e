#include "cluster/mcl/mcl.h"

#include "base/number.h"
#include "base/progress.h"
#include "cluster/connected.h"
#include "cluster/mcl/interpret.h"
#include "cluster/mcl/prune.h"
#include "cluster/order.h"
#include "core/groups.h"

#include <omp.h>

/* The limit on rounds and the chaos are those of mcl. Fewer products are not worth a thread. */
enum { MOST_ROUNDS = 10000, WORTH_THREADS = 30000 };
static const double settled_chaos = 1e-4;

/* With fewer products a column, the last order of the columns serves as well as a new one. */
enum { WORTH_SORTING = 100 };

/*
 * Nearly all the harm of skipping is done in the first round that skips, so later ones may skip
 * more. That gains 30% on biogrid at inflation 1.4.
 */
enum { LEEWAY_GROWTH = 8 };

/* Each protein has a loop as heavy as its heaviest link. */
static struct swc_flow_column first_column(const struct swc_network *network, swc_protein protein,
                                           const uint32_t *place_of, struct swc_flow_list *list)
{
    const double *weight = network->weight + network->start[protein];
    const swc_protein *neighbour = network->neighbour + network->start[protein];
    uint32_t degree = swc_degree(network, protein);
    double heaviest = swc_heaviest_link(network, protein);
    for (uint32_t i = 0; i <= degree; i++) {
        list->rows[i] = place_of[i < degree ? neighbour[i] : protein];
        list->flows[i] = (swc_flow)((i < degree ? weight[i] / heaviest : 1) * SWC_WHOLE_FLOW);
    }
    list->count = degree + 1;
    return swc_flow_inflate(list, 1);
}

static struct swc_flow_matrix first_matrix(const struct swc_network *network,
                                           const swc_protein *protein_at)
{
    uint32_t *place_of = SWC_NEW(uint32_t, network->size);
    for (uint32_t place = 0; place < network->size; place++)
        place_of[protein_at[place]] = place;
    struct swc_flow_column *columns = SWC_NEW(struct swc_flow_column, network->size);
    struct swc_flow_list list = swc_flow_list_new(network->size);
    for (uint32_t place = 0; place < network->size; place++)
        columns[place] = first_column(network, protein_at[place], place_of, &list);
    swc_flow_list_free(&list);
    free(place_of);
    return (struct swc_flow_matrix){columns, network->size};
}

/* All of its flow goes to a protein that keeps all of its own, so it will never change. */
static bool is_settled(const struct swc_flow_column *columns, uint32_t place)
{
    if (columns[place].count > 1)
        return false;
    uint32_t outlet = columns[place].entries[0].row;
    return columns[outlet].count == 1 && columns[outlet].entries[0].row == outlet;
}

/* One thread's scratch. */
struct worker {
    struct swc_plan plan;
    struct swc_expansion expansion;
    struct swc_flow_list list;
    char apart[64]; /* Keeps two threads from writing to one cache line. */
};

struct process {
    struct swc_flow_matrix matrix;
    double inflation;
    float leeway;
    uint32_t longest;
    /* The columns that may still change. Leaving out the others gains 25% on 200,000 pairs. */
    uint32_t *unsettled, count;
    uint32_t *outlet; /* By column: the row that gets most of its flow, apart from its own. */
    struct worker *workers;
};

/* Finds the outlets, and returns the products of the coming round. */
static size_t survey(struct process *process, bool threaded)
{
    const struct swc_flow_column *columns = process->matrix.columns;
    size_t products = 0;
#pragma omp parallel for schedule(dynamic, 64) reduction(+ : products) if (threaded)
    for (uint32_t i = 0; i < process->count; i++) {
        uint32_t place = process->unsettled[i];
        uint64_t best = place;
        for (size_t j = 0; j < columns[place].count; j++) {
            struct swc_flow_entry entry = columns[place].entries[j];
            products += columns[entry.row].count;
            best = SWC_MAX(best, (uint64_t)(entry.row == place ? 0 : entry.flow) << 32 | entry.row);
        }
        process->outlet[place] = (uint32_t)best;
    }
    return products;
}

/* Columns that their outlets connect are alike, so they share batches: 30% on collins. */
static void sort_by_outlet(struct process *process)
{
    const uint32_t *outlet = process->outlet;
    uint32_t *groups = swc_groups_new(process->matrix.size);
    for (uint32_t place = 0; place < process->matrix.size; place++)
        swc_groups_unite(groups, place, outlet[place]);
    struct swc_keyed *keys = SWC_NEW(struct swc_keyed, process->count);
    for (uint32_t i = 0; i < process->count; i++) {
        uint32_t place = process->unsettled[i];
        keys[i] =
            (struct swc_keyed){(uint64_t)swc_group_of(groups, place) << 32 | outlet[place], place};
    }
    swc_sort_keyed(keys, process->count);
    for (uint32_t i = 0; i < process->count; i++)
        process->unsettled[i] = (uint32_t)keys[i].index;
    SWC_FREE(keys, groups);
}

/* Expands, prunes and inflates the unsettled columns from `first`. Returns their highest chaos. */
static double run_batch(const struct process *process, const struct swc_planner *planner,
                        uint32_t first, struct swc_flow_column *next)
{
    struct worker *worker = &process->workers[omp_get_thread_num()];
    size_t lanes = SWC_MIN(SWC_LANES, process->count - first);
    swc_plan_batch(&worker->plan, planner, process->unsettled + first, lanes);
    swc_expand(&worker->expansion, &worker->plan);
    double chaos = 0;
    for (size_t lane = 0; lane < lanes; lane++) {
        swc_prune(&worker->expansion, lane, process->longest, &worker->list);
        if (worker->list.count == 0) /* All tied, and too many: the column stays as it is. */
            continue;
        chaos = fmax(chaos, swc_flow_chaos(&worker->list));
        next[first + lane] = swc_flow_inflate(&worker->list, process->inflation);
    }
    return chaos;
}

/* Returns the highest chaos. */
static double run_round(struct process *process, size_t products)
{
    struct swc_flow_matrix matrix = process->matrix;
    struct swc_planner planner = swc_planner_new(matrix, products, process->leeway);
    struct swc_flow_column *next = SWC_NEW(struct swc_flow_column, process->count);
    double chaos = 0;
#pragma omp parallel for schedule(dynamic, 2) reduction(max : chaos) if (products > WORTH_THREADS)
    for (uint32_t first = 0; first < process->count; first += SWC_LANES) {
        if (first % 256 == 0)
            swc_progress("this round, protein", first, process->count);
        double batch_chaos = run_batch(process, &planner, first, next);
        chaos = fmax(chaos, batch_chaos);
    }
    for (uint32_t i = 0; i < process->count; i++)
        if (next[i].count > 0) {
            free(matrix.columns[process->unsettled[i]].entries);
            matrix.columns[process->unsettled[i]] = next[i];
        }
    free(next);
    if (planner.levels)
        process->leeway = fminf(1, process->leeway * LEEWAY_GROWTH);
    swc_planner_free(&planner);
    return chaos;
}

static void drop_settled(struct process *process)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < process->count; i++)
        if (!is_settled(process->matrix.columns, process->unsettled[i]))
            process->unsettled[count++] = process->unsettled[i];
    process->count = count;
}

static void iterate(struct process *process)
{
    size_t products = SIZE_MAX;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        products = survey(process, products > WORTH_THREADS);
        if (products > WORTH_SORTING * (size_t)process->matrix.size)
            sort_by_outlet(process);
        if (run_round(process, products) < settled_chaos)
            break;
        drop_settled(process);
    }
}

/* Inflation crushes errors in faint flows, so a low one allows less skipping. */
static float first_leeway(struct swc_mcl_settings settings)
{
    return settings.exact ? 0 : (float)fmin(1, exp2(5 * (settings.inflation - 2)));
}

/*
 * Each leaf of a star would get an entry for every other. So that memory follows the edges, the
 * matrix may fill to 256 times its first size; that of biogrid fills to 55.
 */
static uint32_t longest_column(const struct swc_network *network, bool exact)
{
    size_t allowed = 256 * (swc_link_count(network) + network->size) / SWC_MAX(network->size, 1);
    return (uint32_t)(exact ? SWC_LONGEST_COLUMN : SWC_MIN(allowed, SWC_LONGEST_COLUMN));
}

static void settle(struct swc_flow_matrix matrix, struct swc_mcl_settings settings,
                   uint32_t longest)
{
    size_t threads = (size_t)omp_get_max_threads();
    struct process process = {matrix,
                              settings.inflation,
                              first_leeway(settings),
                              longest,
                              SWC_NEW(uint32_t, matrix.size),
                              matrix.size,
                              SWC_NEW(uint32_t, matrix.size),
                              SWC_NEW(struct worker, threads)};
    for (uint32_t place = 0; place < matrix.size; place++)
        process.unsettled[place] = place;
    for (size_t i = 0; i < threads; i++)
        process.workers[i] = (struct worker){{.columns = swc_row_set_new(matrix.size)},
                                             swc_expansion_new(matrix.size),
                                             swc_flow_list_new(matrix.size)};
    iterate(&process);
    for (struct worker *worker = process.workers; worker < process.workers + threads; worker++) {
        SWC_FREE(worker->plan.items, worker->plan.columns.rows, worker->plan.columns.after);
        swc_expansion_free(&worker->expansion);
        swc_flow_list_free(&worker->list);
    }
    SWC_FREE(process.unsettled, process.outlet, process.workers);
}

struct swc_sets swc_mcl(const struct swc_network *network, struct swc_mcl_settings settings)
{
    /* With the hubs first, most of the flow stays within the fastest cache: 7% on biogrid. */
    swc_protein *protein_at = swc_order_proteins(network, NULL);
    struct swc_flow_matrix matrix = first_matrix(network, protein_at);
    settle(matrix, settings, longest_column(network, settings.exact));
    uint32_t *labels = swc_flow_labels(matrix, protein_at);
    struct swc_sets clusters = swc_sets_from_labels(network->names, labels, network->size);
    for (uint32_t place = 0; place < matrix.size; place++)
        free(matrix.columns[place].entries);
    SWC_FREE(matrix.columns, labels, protein_at);
    swc_split_disconnected(&clusters, network);
    return clusters;
}
