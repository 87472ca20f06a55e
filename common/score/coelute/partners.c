#include "score/coelute/partners.h"

#include "base/number.h"
#include "base/progress.h"
#include "base/sort.h"
#include "base/vector.h"

/* Added to a squared length, as if one more run had disagreed: agreeing in few runs is worth less.
 */
static const float doubt = 1;

/* For each standard deviation between two levels: subunits come in like amounts. */
static const float level_penalty = 0.07F;

/* The rows or the columns of the matrix of similarities: proteins, or decoys. */
struct side {
    size_t count;
    float *levels, *scales; /* A scale is 1 over the length of all its shapes together. */
    struct run_part {
        struct swc_vectors vectors;
        uint32_t *numbers; /* Ascending: whose each vector is. */
    } *runs;
    size_t run_count;
};

static struct side side_new(size_t count, size_t runs)
{
    return (struct side){count, SWC_NEW(float, count), SWC_NEW(float, count),
                         SWC_NEW(struct run_part, runs), runs};
}

static void find_scales(struct side *side)
{
    for (const struct run_part *run = side->runs; run < side->runs + side->run_count; run++)
        for (size_t i = 0; i < run->vectors.count; i++)
            for (size_t place = 0; place < run->vectors.length; place++) {
                float element = *swc_element(&run->vectors, i, place);
                side->scales[run->numbers[i]] += element * element;
            }
    for (size_t i = 0; i < side->count; i++)
        side->scales[i] = 1 / sqrtf(side->scales[i] + doubt);
}

static struct side gather_proteins(const struct swc_shapes *runs, size_t count,
                                   const struct swc_names *names)
{
    struct side proteins = side_new(names->count, count);
    float *seen = SWC_NEW(float, names->count);
    for (size_t run = 0; run < count; run++) {
        uint32_t *numbers = swc_names_translate(runs[run].names, names);
        proteins.runs[run] = (struct run_part){runs[run].vectors, numbers};
        for (size_t i = 0; i < runs[run].names->count; i++) {
            float *mean = proteins.levels + numbers[i];
            *mean += ((float)runs[run].levels[i] - *mean) / ++seen[numbers[i]];
        }
    }
    free(seen);
    find_scales(&proteins);
    return proteins;
}

/* Each decoy has the level of some protein, and a shape in just those runs that saw the protein. */
static struct side gather_decoys(struct swc_shapes *runs, const struct side *proteins)
{
    struct side decoys = side_new(SWC_DECOYS, proteins->run_count);
    for (size_t run = 0; run < decoys.run_count; run++) {
        const struct run_part *real = proteins->runs + run;
        struct run_part *part = decoys.runs + run;
        *part = (struct run_part){runs[run].decoys, SWC_NEW(uint32_t, SWC_DECOYS)};
        part->vectors.count = 0;
        for (uint32_t decoy = 0; decoy < SWC_DECOYS; decoy++) {
            swc_protein model = (swc_protein)(decoy * proteins->count / SWC_DECOYS);
            size_t place = swc_indices_below(real->numbers, real->vectors.count, model);
            if (place < real->vectors.count && real->numbers[place] == model) {
                part->numbers[part->vectors.count++] = decoy;
                decoys.levels[decoy] = proteins->levels[model];
            }
        }
    }
    find_scales(&decoys);
    return decoys;
}

/* Adds one run's products for the rows from the first on, as many as a tile has. */
static void add_run(const struct run_part *rows, const struct run_part *columns, uint32_t first,
                    struct swc_tile *tile, float *sums, size_t width)
{
    struct swc_window window = {swc_indices_below(rows->numbers, rows->vectors.count, first)};
    window.rows =
        swc_indices_below(rows->numbers, rows->vectors.count, first + SWC_TILE_ROWS) - window.row;
    for (; window.column < columns->vectors.count; window.column += SWC_TILE_COLUMNS) {
        window.columns = SWC_MIN(SWC_TILE_COLUMNS, columns->vectors.count - window.column);
        swc_multiply(&rows->vectors, &columns->vectors, window, tile);
        const uint32_t *proteins = columns->numbers + window.column;
        for (size_t i = 0; i < window.rows; i++) {
            float *row = sums + (rows->numbers[window.row + i] - first) * width;
            for (size_t j = 0; j < window.columns; j++)
                row[proteins[j]] += tile->cells[i][j];
        }
    }
}

SWC_VECTORISED static void to_similarities(float *sums, float scale, float level,
                                           const struct side *proteins)
{
#pragma omp simd
    for (size_t i = 0; i < proteins->count; i++)
        sums[i] = sums[i] * (scale * proteins->scales[i]) -
                  level_penalty * fabsf(level - proteins->levels[i]);
}

/* A histogram finds how good a partner must be, so that few need sorting. */
static void keep_best(const float *similarities, size_t count, struct swc_keyed *order,
                      struct swc_partners *partners)
{
    enum { BINS = 256 };
    uint32_t histogram[2 * BINS + 1] = {0};
    for (size_t i = 0; i < count; i++)
        histogram[(int)(SWC_MAX(similarities[i], -1) * BINS + BINS)]++;
    size_t bin = 2 * BINS, found = 0;
    for (size_t above = histogram[bin]; bin > BINS && above < SWC_MOST_PARTNERS;)
        above += histogram[--bin];
    float least = (float)(bin - BINS) / BINS;
    for (size_t i = 0; i < count; i++)
        if (similarities[i] > least)
            order[found++] = (struct swc_keyed){~swc_number_key(similarities[i]) >> 32, i};
    swc_sort_keyed(order, found);
    partners->count = SWC_MIN(found, SWC_MOST_PARTNERS);
    for (size_t i = 0; i < partners->count; i++)
        partners->best[i] =
            (struct swc_partner){(swc_protein)order[i].index, similarities[order[i].index]};
}

static struct swc_partners *search(const struct side *rows, const struct side *proteins)
{
    size_t width = proteins->count;
    struct swc_partners *partners = SWC_NEW(struct swc_partners, rows->count);
#pragma omp parallel
    {
        struct swc_tile *tile = SWC_NEW(struct swc_tile, 1);
        struct swc_keyed *order = SWC_NEW(struct swc_keyed, width);
        float *sums = SWC_NEW(float, SWC_TILE_ROWS *width);
#pragma omp for schedule(dynamic)
        for (size_t first = 0; first < rows->count; first += SWC_TILE_ROWS) {
            memset(sums, 0, SWC_TILE_ROWS * width * sizeof *sums);
            for (size_t run = 0; run < rows->run_count; run++)
                add_run(rows->runs + run, proteins->runs + run, (uint32_t)first, tile, sums, width);
            for (size_t i = first; i < SWC_MIN(first + SWC_TILE_ROWS, rows->count); i++) {
                float *row = sums + (i - first) * width;
                to_similarities(row, rows->scales[i], rows->levels[i], proteins);
                if (rows == proteins)
                    row[i] = 0;
                keep_best(row, width, order, partners + i);
            }
            swc_progress("pairing protein", first, rows->count);
        }
        free(tile);
        free(order);
        free(sums);
    }
    return partners;
}

static void side_free(struct side *side)
{
    for (size_t run = 0; run < side->run_count; run++) {
        free(side->runs[run].numbers);
        free(side->runs[run].vectors.values);
    }
    free(side->runs);
    free(side->scales);
}

static int by_fingerprint(const void *left, const void *right)
{
    const struct swc_shapes *x = left, *y = right;
    return SWC_COMPARE(x->fingerprint, y->fingerprint);
}

struct swc_similarities swc_find_partners(struct swc_shapes *runs, size_t count)
{
    swc_sort(runs, count, sizeof *runs, by_fingerprint);
    struct swc_names *names = swc_names_new();
    for (size_t run = 0; run < count; run++)
        free(swc_names_absorb(names, runs[run].names));
    free(swc_names_sort(names));

    struct side proteins = gather_proteins(runs, count, names);
    struct side decoys = gather_decoys(runs, &proteins);
    struct swc_similarities found = {names, search(&proteins, &proteins),
                                     search(&decoys, &proteins), proteins.levels};
    side_free(&proteins);
    side_free(&decoys);
    free(decoys.levels);
    return found;
}
