#include "cluster/mcl.h"

#include "base/number.h"
#include "base/sort.h"
#include "core/groups.h"

enum { SELECT = 1100, RECOVER = 1400 };

struct column {
    struct entry {
        uint32_t row;
        float flow;
    } * entries;
    size_t count;
};

static int heaviest_first(const void *left, const void *right)
{
    const struct entry *x = left, *y = right;
    return SWC_COMPARE(y->flow, x->flow);
}

static double mass_of(const struct entry *entries, size_t count)
{
    double mass = 0;
    for (size_t i = 0; i < count; i++)
        mass += entries[i].flow;
    return mass;
}

static size_t prune(struct entry *entries, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (entries[i].flow >= 1e-4F) {
            struct entry entry = entries[i];
            entries[i] = entries[kept];
            entries[kept++] = entry;
        }
    if (kept <= SELECT && mass_of(entries, kept) >= 0.9)
        return kept;
    if (kept >= RECOVER || mass_of(entries, kept) >= 0.9)
        count = kept;
    qsort(entries, count, sizeof *entries, heaviest_first);
    kept = count >= SELECT && mass_of(entries, SELECT) >= 0.9 ? SELECT : SWC_MIN(count, RECOVER);
    while (kept < count && entries[kept].flow == entries[kept - 1].flow)
        kept++;
    return kept;
}

/* Returns the chaos of the column as it was. */
static double inflate(struct column column, double inflation)
{
    double mass = mass_of(column.entries, column.count), most = 0, squares = 0;
    for (size_t i = 0; i < column.count; i++) {
        double flow = column.entries[i].flow / mass;
        most = SWC_MAX(most, flow);
        squares += flow * flow;
    }
    for (size_t i = 0; i < column.count; i++)
        column.entries[i].flow = (float)pow(column.entries[i].flow / mass / most, inflation);
    mass = mass_of(column.entries, column.count);
    for (size_t i = 0; i < column.count; i++)
        column.entries[i].flow /= (float)mass;
    return (most - squares) * (double)column.count;
}

static struct column expand(const struct column *matrix, struct column column, float *sums,
                            struct entry *found)
{
    size_t count = 0;
    for (size_t i = 0; i < column.count; i++) {
        struct column step = matrix[column.entries[i].row];
        for (size_t j = 0; j < step.count; j++) {
            uint32_t row = step.entries[j].row;
            float flow = column.entries[i].flow * step.entries[j].flow;
            found[count].row = row;
            count += sums[row] == 0 && flow > 0;
            sums[row] += flow;
        }
    }
    for (size_t i = 0; i < count; i++) {
        found[i].flow = sums[found[i].row];
        sums[found[i].row] = 0;
    }
    count = prune(found, count);
    return (struct column){swc_copy(found, count, sizeof *found), count};
}

struct swc_sets swc_mcl(const struct swc_network *network, double inflation)
{
    uint32_t size = network->size;
    struct column *matrix = SWC_NEW(struct column, size), *next = SWC_NEW(struct column, size);
    for (uint32_t u = 0; u < size; u++) {
        size_t degree = swc_degree(network, u), first = network->start[u];
        double most = 0;
        for (size_t i = 0; i < degree; i++)
            most = SWC_MAX(most, network->weight[first + i]);
        matrix[u] = (struct column){SWC_NEW(struct entry, degree + 1), degree + 1};
        for (size_t i = 0; i < degree; i++)
            matrix[u].entries[i] = (struct entry){network->neighbour[first + i],
                                                  (float)(network->weight[first + i] / most)};
        matrix[u].entries[degree] = (struct entry){u, 1};
        inflate(matrix[u], 1);
    }
    double chaos = 1;
    for (int round = 0; round < 10000 && chaos >= 1e-4; round++) {
        chaos = 0;
#pragma omp parallel reduction(max : chaos)
        {
            float *sums = SWC_NEW(float, size);
            struct entry *found = SWC_NEW(struct entry, size + 1);
#pragma omp for schedule(dynamic, 32)
            for (uint32_t u = 0; u < size; u++) {
                next[u] = expand(matrix, matrix[u], sums, found);
                chaos = fmax(chaos, inflate(next[u], inflation));
            }
            free(found);
            free(sums);
        }
        for (uint32_t u = 0; u < size; u++) {
            free(matrix[u].entries);
            matrix[u] = next[u];
        }
    }
    uint32_t *groups = swc_groups_new(size);
    for (uint32_t u = 0; u < size; u++) {
        for (size_t i = 0; i < matrix[u].count; i++)
            if (matrix[u].entries[i].flow > 1e-3)
                swc_groups_unite(groups, u, matrix[u].entries[i].row);
        free(matrix[u].entries);
    }
    for (uint32_t u = 0; u < size; u++)
        groups[u] = swc_group_of(groups, u);
    struct swc_sets clusters = swc_sets_from_labels(network->names, groups, size);
    free(groups);
    free(next);
    free(matrix);
    return clusters;
}
