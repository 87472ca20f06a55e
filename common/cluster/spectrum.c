#include "cluster/spectrum.h"

#include "base/number.h"
#include "base/progress.h"
#include "base/random.h"
#include "base/sort.h"

#include <arpack/arpack.h>
#include <cblas.h>
#include <lapacke.h>

enum {
    WALK_STEPS = 12,
    SPARE_VECTORS = 40,
    MOST_RESTARTS = 60,
    LARGEST_WIDENED_BASIS = 1 << 24,
    LINKS_FOR_THREADS = 200000
};

static const double tolerance = 1e-9;

static struct swc_spectrum dense_spectrum(const struct swc_network *network, size_t count)
{
    size_t size = network->size;
    double *matrix = SWC_NEW(double, size *size), *values = SWC_NEW(double, size);
    for (size_t u = 0; u < size; u++) {
        matrix[u * size + u] = 1;
        for (size_t link = network->start[u]; link < network->start[u + 1]; link++)
            matrix[u * size + network->neighbour[link]] = -network->weight[link];
    }
    /* The drivers that compute only some eigenvalues can fail where many are equal. */
    int status = LAPACKE_dsyevd(LAPACK_COL_MAJOR, 'V', 'L', size, matrix, size, values);
    if (status != 0)
        swc_fail("LAPACK found no eigenvectors for %zu proteins (status %d)", size, status);
    return (struct swc_spectrum){count, values, swc_resize(matrix, count * size, sizeof *matrix)};
}

struct solver {
    const struct swc_network *network;
    struct swc_spectrum known;
    struct swc_random random;
    double *scratch;
    size_t products;
};

/* Two sums, so that an addition need not wait for the one before. */
static double step_from(const struct swc_network *network, size_t u, const double *x)
{
    size_t link = network->start[u], end = network->start[u + 1];
    double even = x[u], odd = 0;
    for (; link + 1 < end; link += 2) {
        even += network->weight[link] * x[network->neighbour[link]];
        odd += network->weight[link + 1] * x[network->neighbour[link + 1]];
    }
    if (link < end)
        even += network->weight[link] * x[network->neighbour[link]];
    return (even + odd) / 2;
}

/* y = (I - L / 2) x, one step of a lazy walk. */
static void step(const struct swc_network *network, const double *x, double *y)
{
#pragma omp parallel for schedule(dynamic, 256) if (swc_link_count(network) > LINKS_FOR_THREADS)
    for (size_t u = 0; u < network->size; u++)
        y[u] = step_from(network, u, x);
}

/*
 * The operator whose largest eigenvalues ARPACK finds. Several steps of the walk keep the order of
 * the eigenvalues but spread the wanted ones apart, which saves most of the costly
 * reorthogonalising. The eigenvectors already known are projected out.
 */
static void apply(struct solver *solver, const double *x, double *y)
{
    for (size_t done = 0; done < WALK_STEPS; done += 2) {
        step(solver->network, done ? y : x, solver->scratch);
        step(solver->network, solver->scratch, y);
    }
    size_t size = solver->network->size, known = solver->known.count;
    cblas_dgemv(CblasColMajor, CblasTrans, size, known, 1, solver->known.vectors, size, y, 1, 0,
                solver->scratch, 1);
    cblas_dgemv(CblasColMajor, CblasNoTrans, size, known, -1, solver->known.vectors, size,
                solver->scratch, 1, 1, y, 1);
    swc_progress("Lanczos step", ++solver->products, 0);
}

static size_t basis_width(size_t wanted)
{
    return wanted + wanted / 2 + SPARE_VECTORS;
}

/* That many further eigenvectors, in any order and newly allocated; NULL if ARPACK gives up. */
static double *lanczos(struct solver *solver, int wanted, int width)
{
    int size = (int)solver->network->size;
    int request = 0, status = 1, room = width * (width + 8), places[14] = {0};
    int settings[11] = {[0] = 1, [2] = MOST_RESTARTS, [6] = 1}; /* Exact shifts; plain mode. */
    double *residual = SWC_NEW(double, size), *basis = SWC_NEW(double, (size_t)size *width);
    double *vectors = SWC_NEW(double, 3 * (size_t)size), *work = SWC_NEW(double, room);
    double *values = SWC_NEW(double, width);
    int *chosen = SWC_NEW(int, width);
    for (int u = 0; u < size; u++)
        residual[u] = swc_random_unit(&solver->random) - 0.5;
    for (;;) {
        dsaupd_c(&request, "I", size, "LA", wanted, tolerance, residual, width, basis, size,
                 settings, places, vectors, work, room, &status);
        if (abs(request) != 1)
            break;
        apply(solver, vectors + places[0] - 1, vectors + places[1] - 1);
    }
    if (status == 0)
        dseupd_c(1, "A", chosen, values, basis, size, 0, "I", size, "LA", wanted, tolerance,
                 residual, width, basis, size, settings, places, vectors, work, room, &status);
    free(chosen);
    free(values);
    free(work);
    free(vectors);
    free(residual);
    if (status == 0)
        return basis;
    free(basis);
    return NULL;
}

/* Eigenvalues that lie very close, as those of a long chain do, need a wider basis. */
static double *find_eigenvectors(struct solver *solver, size_t wanted)
{
    size_t size = solver->network->size, width = basis_width(wanted);
    do {
        double *vectors = lanczos(solver, (int)wanted, (int)width);
        if (vectors)
            return vectors;
        width *= 3;
    } while (width <= size && width * size <= LARGEST_WIDENED_BASIS);
    swc_fail("the lowest eigenvalues of %zu connected proteins lie too close to tell apart; "
             "ask for more with --clusters, or keep fewer pairs with swc-topk",
             size);
}

static double rayleigh_quotient(struct solver *solver, const double *vector)
{
    step(solver->network, vector, solver->scratch);
    return 2 - 2 * cblas_ddot(solver->network->size, vector, 1, solver->scratch, 1);
}

/* Lets the vectors fill the known spectrum, or displace its highest. Returns how many did. */
static size_t admit(struct solver *solver, size_t most, const double *vectors, size_t count)
{
    struct swc_spectrum *known = &solver->known;
    size_t size = solver->network->size, admitted = 0;
    for (const double *vector = vectors; vector < vectors + count * size; vector += size) {
        double value = rayleigh_quotient(solver, vector);
        size_t place = known->count;
        if (place == most) {
            for (size_t i = place = 0; i < most; i++)
                place = known->values[i] > known->values[place] ? i : place;
            if (value > known->values[place] - tolerance)
                continue;
        }
        known->count += place == known->count;
        known->values[place] = value;
        memcpy(known->vectors + place * size, vector, size * sizeof *vector);
        admitted++;
    }
    return admitted;
}

static void sort_spectrum(struct swc_spectrum *spectrum, size_t size)
{
    size_t count = spectrum->count;
    struct swc_keyed *order = SWC_NEW(struct swc_keyed, count);
    for (size_t i = 0; i < count; i++)
        order[i] = (struct swc_keyed){swc_number_key(spectrum->values[i]), i};
    swc_sort_keyed(order, count);
    double *vectors = SWC_NEW(double, count *size);
    for (size_t i = 0; i < count; i++)
        memcpy(vectors + i * size, spectrum->vectors + order[i].index * size,
               size * sizeof *vectors);
    swc_sort(spectrum->values, count, sizeof *spectrum->values, swc_compare_numbers);
    free(spectrum->vectors);
    free(order);
    spectrum->vectors = vectors;
}

/*
 * One run of Lanczos can miss copies of a repeated eigenvalue, and like parts of a network make
 * those common. So further runs look beside what is known, until one finds nothing lower.
 */
static struct swc_spectrum sparse_spectrum(const struct swc_network *network, size_t count)
{
    size_t size = network->size;
    struct solver solver = {network,
                            {0, SWC_NEW(double, count), SWC_NEW(double, count *size)},
                            swc_random_stream(SWC_DEFAULT_SEED, 0),
                            SWC_NEW(double, size)};
    for (size_t wanted = count, run = 0; wanted > 0; run++) {
        double *vectors = find_eigenvectors(&solver, wanted);
        size_t admitted = admit(&solver, count, vectors, wanted);
        wanted = run == 0 ? 1 : SWC_MIN(count, 4 * admitted);
        free(vectors);
    }
    free(solver.scratch);
    sort_spectrum(&solver.known, size);
    return solver.known;
}

struct swc_spectrum swc_spectrum(const struct swc_network *normalised, size_t count)
{
    /* Both costs are in the time that a step of the walk spends on one link. */
    double size = normalised->size, width = (double)basis_width(count);
    double dense = size * size * size / 6;
    double sparse =
        2 * width * (WALK_STEPS * (double)swc_link_count(normalised) + size * width / 2);
    return dense <= sparse || 3 * width > size ? dense_spectrum(normalised, count)
                                               : sparse_spectrum(normalised, count);
}
