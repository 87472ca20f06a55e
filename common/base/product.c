#include "base/product.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/vector.h"

/* Four rows of two halves make eight sums, which stay in registers and keep the adders busy. */
enum { ROWS_AT_ONCE = 4, HALF = SWC_LANES / 2 };
typedef float half_group __attribute__((vector_size(HALF * sizeof(float)), aligned(4), may_alias));

#if __GNUC__ >= 8 || defined(__clang__)
#define UNROLLED _Pragma("GCC unroll 4")
#else
#define UNROLLED
#endif

struct swc_vectors swc_vectors_new(size_t count, size_t length)
{
    size_t groups = (count + SWC_LANES - 1) / SWC_LANES;
    return (struct swc_vectors){count, length, SWC_NEW(float, groups * SWC_LANES * length)};
}

SWC_VECTORISED static void multiply_group(const float *const *rows, const half_group *group,
                                          size_t length, float (*cells)[SWC_TILE_COLUMNS],
                                          size_t column)
{
    half_group low[ROWS_AT_ONCE] = {0}, high[ROWS_AT_ONCE] = {0};
    for (size_t place = 0; place < length; place++)
        UNROLLED
    for (size_t i = 0; i < ROWS_AT_ONCE; i++) {
        low[i] += rows[i][place * SWC_LANES] * group[2 * place];
        high[i] += rows[i][place * SWC_LANES] * group[2 * place + 1];
    }
    UNROLLED
    for (size_t i = 0; i < ROWS_AT_ONCE; i++) {
        *(half_group *)&cells[i][column] = low[i];
        *(half_group *)&cells[i][column + HALF] = high[i];
    }
}

void swc_multiply(const struct swc_vectors *x, const struct swc_vectors *y,
                  struct swc_window window, struct swc_tile *tile)
{
    const float *rows[SWC_TILE_ROWS];
    for (size_t i = 0; window.rows && i < SWC_TILE_ROWS; i++) /* The last row fills up a four. */
        rows[i] = swc_element(x, window.row + SWC_MIN(i, window.rows - 1), 0);
    for (size_t j = 0; j < window.columns; j += SWC_LANES)
        for (size_t i = 0; i < window.rows; i += ROWS_AT_ONCE)
            multiply_group(rows + i, (const half_group *)swc_element(y, window.column + j, 0),
                           x->length, tile->cells + i, j);
}
