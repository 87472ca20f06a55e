#include "score/mean.h"

#include "base/number.h"

struct swc_edges swc_mean_of_sources(const struct swc_composite *composite)
{
    struct swc_source mean = {.values = SWC_NEW(double, composite->count)};
    double used = 0;
    for (size_t i = 0; i < composite->sources.count; i++) {
        const struct swc_source *source = &composite->sources.items[i];
        double largest = swc_largest_value(composite, source);
        used += largest > 0;
        for (size_t row = 0; row < composite->count && largest > 0; row++)
            mean.values[row] += swc_value(source, row) / largest;
    }
    for (size_t row = 0; row < composite->count && used > 0; row++)
        mean.values[row] /= used;
    struct swc_edges edges = swc_source_edges(composite, &mean);
    free(mean.values);
    return edges;
}
