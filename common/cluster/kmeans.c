#include "cluster/kmeans.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/progress.h"
#include "base/random.h"
#include "base/vector.h"

#include <cblas.h>
#include <string.h>

enum { MOST_ITERATIONS = 300, MOST_PRODUCTS_HELD = 1 << 26 };

/* One thread's clustering. As |x| = 1, the nearest centre is that of the largest x.c - |c|^2 / 2.
 */
struct run {
    struct swc_points points;
    size_t clusters;
    const float *products; /* Of all pairs of points, or NULL. */
    float *closeness;      /* Clusters by points. */
    float *best;           /* For each point. */
    uint32_t *label, *old_label;
    double *sums; /* Clusters by dimensions. */
    size_t *sizes;
    bool *moved;
    float *centres, *fresh; /* Of the clusters that moved: coordinates, and products with points. */
};

/* products[i][j] is that of the i-th vector with the j-th point. */
static void multiply(struct swc_points points, const float *vectors, size_t count, float *products)
{
    size_t dimensions = points.dimensions;
    if (count == 1)
        cblas_sgemv(CblasRowMajor, CblasNoTrans, points.count, dimensions, 1, points.coordinates,
                    dimensions, vectors, 1, 0, products, 1);
    else
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, count, points.count, dimensions, 1,
                    vectors, dimensions, points.coordinates, dimensions, 0, products, points.count);
}

SWC_VECTORISED static void set_closeness(struct run *run, size_t cluster, const float *products,
                                         float squared_length)
{
    size_t count = run->points.count;
    float *closeness = run->closeness + cluster * count;
#pragma omp simd
    for (size_t i = 0; i < count; i++)
        closeness[i] = products[i] - squared_length / 2;
}

/* Gives the cluster the points to which it is closer than any cluster before it. */
SWC_VECTORISED static void claim_points(struct run *run, uint32_t cluster)
{
    size_t count = run->points.count;
    const float *closeness = run->closeness + cluster * count;
    float *best = run->best;
    uint32_t *label = run->label;
#pragma omp simd
    for (size_t i = 0; i < count; i++) {
        uint32_t closer = -(uint32_t)((cluster == 0) | (closeness[i] > best[i]));
        label[i] = (cluster & closer) | (label[i] & ~closer);
        best[i] = closer ? closeness[i] : best[i];
    }
}

/* The squared distance of a point from its centre. */
static float error_of(const struct run *run, size_t point)
{
    return SWC_MAX(0, 1 - 2 * run->best[point]);
}

static double total_error(const struct run *run)
{
    double total = 0;
    for (size_t point = 0; point < run->points.count; point++)
        total += error_of(run, point);
    return total;
}

static size_t draw_far_point(const struct run *run, struct swc_random *random)
{
    double left = swc_random_unit(random) * total_error(run);
    size_t point = 0;
    while (point + 1 < run->points.count && (left -= error_of(run, point)) >= 0)
        point++;
    return point;
}

static void seed_centres(struct run *run, struct swc_random random)
{
    struct swc_points points = run->points;
    for (uint32_t cluster = 0; cluster < run->clusters; cluster++) {
        size_t point =
            cluster ? draw_far_point(run, &random) : swc_random_below(&random, points.count);
        if (!run->products)
            multiply(points, points.coordinates + point * points.dimensions, 1, run->fresh);
        set_closeness(run, cluster,
                      run->products ? run->products + point * points.count : run->fresh, 1);
        claim_points(run, cluster);
    }
}

SWC_VECTORISED static void add_point(struct run *run, size_t point, size_t cluster, int sign)
{
    size_t dimensions = run->points.dimensions;
    const float *coordinates = run->points.coordinates + point * dimensions;
    double *sum = run->sums + cluster * dimensions;
#pragma omp simd
    for (size_t i = 0; i < dimensions; i++)
        sum[i] += sign * (double)coordinates[i];
    run->sizes[cluster] += sign;
    run->moved[cluster] = true;
}

/* Returns the number of centres that moved. An empty cluster's stays where it was. */
static size_t move_centres(struct run *run, bool first_time)
{
    memset(run->moved, 0, run->clusters * sizeof *run->moved);
    for (size_t point = 0; point < run->points.count; point++) {
        if (!first_time && run->label[point] == run->old_label[point])
            continue;
        if (!first_time)
            add_point(run, point, run->old_label[point], -1);
        add_point(run, point, run->old_label[point] = run->label[point], 1);
    }
    size_t dimensions = run->points.dimensions, count = 0;
    for (size_t cluster = 0; cluster < run->clusters; cluster++) {
        run->moved[cluster] &= run->sizes[cluster] > 0;
        for (size_t i = 0; run->moved[cluster] && i < dimensions; i++)
            run->centres[count * dimensions + i] =
                (float)(run->sums[cluster * dimensions + i] / (double)run->sizes[cluster]);
        count += run->moved[cluster];
    }
    return count;
}

/* After the first iterations few centres move, and only their distances are computed again. */
static void iterate(struct run *run)
{
    size_t dimensions = run->points.dimensions, moved;
    memset(run->sums, 0, run->clusters * dimensions * sizeof *run->sums);
    memset(run->sizes, 0, run->clusters * sizeof *run->sizes);
    for (size_t done = 0; done < MOST_ITERATIONS && (moved = move_centres(run, !done)); done++) {
        multiply(run->points, run->centres, moved, run->fresh);
        for (uint32_t cluster = 0, next = 0; cluster < run->clusters; cluster++) {
            if (run->moved[cluster]) {
                const float *centre = run->centres + next * dimensions;
                set_closeness(run, cluster, run->fresh + next++ * run->points.count,
                              cblas_sdot(dimensions, centre, 1, centre, 1));
            }
            claim_points(run, cluster);
        }
    }
}

/* Seeding needs a row of these for each centre of each restart, so all at once can be cheaper. */
static float *all_products(struct swc_points points, size_t rows_needed)
{
    size_t count = points.count, block = 512;
    if (count > rows_needed || count * count > MOST_PRODUCTS_HELD)
        return NULL;
    float *products = SWC_NEW(float, count *count);
#pragma omp parallel for schedule(dynamic) if (count > block)
    for (size_t first = 0; first < count; first += block)
        multiply(points, points.coordinates + first * points.dimensions,
                 SWC_MIN(block, count - first), products + first * count);
    return products;
}

static struct run new_run(struct swc_points points, size_t clusters, const float *products)
{
    return (struct run){points,
                        clusters,
                        products,
                        .closeness = SWC_NEW(float, clusters *points.count),
                        .best = SWC_NEW(float, points.count),
                        .label = SWC_NEW(uint32_t, points.count),
                        .old_label = SWC_NEW(uint32_t, points.count),
                        .sums = SWC_NEW(double, clusters *points.dimensions),
                        .sizes = SWC_NEW(size_t, clusters),
                        .moved = SWC_NEW(bool, clusters),
                        .centres = SWC_NEW(float, clusters *points.dimensions),
                        .fresh = SWC_NEW(float, clusters *points.count)};
}

static void free_run(struct run *run)
{
    void *arrays[] = {run->closeness, run->best,  run->label,   run->old_label, run->sums,
                      run->sizes,     run->moved, run->centres, run->fresh};
    for (size_t i = 0; i < SWC_LENGTH(arrays); i++)
        free(arrays[i]);
}

uint32_t *swc_kmeans(struct swc_points points, size_t clusters, size_t restarts, uint64_t seed)
{
    float *products = all_products(points, clusters * restarts);
    uint32_t *labels = SWC_NEW(uint32_t, points.count);
    double lowest = INFINITY;
#pragma omp parallel if (points.count * clusters > 1000)
    {
        struct run run = new_run(points, clusters, products);
#pragma omp for ordered schedule(dynamic)
        for (size_t restart = 0; restart < restarts; restart++) {
            seed_centres(&run, swc_random_stream(seed, restart));
            iterate(&run);
#pragma omp ordered
            if (total_error(&run) < lowest) {
                lowest = total_error(&run);
                memcpy(labels, run.label, points.count * sizeof *labels);
            }
            swc_progress("k-means run", restart + 1, restarts);
        }
        free_run(&run);
    }
    free(products);
    return labels;
}
