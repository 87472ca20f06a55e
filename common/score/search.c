#include "score/search.h"

#include "base/number.h"
#include "base/progress.h"

size_t swc_search_pairs(struct swc_search search, struct swc_edge_sink sink)
{
    size_t size = search.names->count, rejected = 0;
#pragma omp parallel reduction(+ : rejected)
    {
        struct swc_search_task task = {
            .found.names = search.names,
            .tally = {SWC_NEW(double, size), SWC_NEW(swc_protein, size + 1)}};
#pragma omp for ordered schedule(dynamic)
        for (size_t first = 0; first < size; first += search.task_size) {
            task.first = (swc_protein)first;
            task.end = (swc_protein)SWC_MIN(size, first + search.task_size);
            task.found.count = 0;
            search.run(search.context, &task);
            swc_edges_fold(&task.found);
            void *prepared = sink.prepare ? sink.prepare(&task.found) : NULL;
#pragma omp ordered
            {
                sink.take(sink.context, &task.found, prepared);
                swc_progress("pairing protein", task.end, size);
            }
        }
        rejected = task.rejected;
        free(task.found.items);
        free(task.tally.sum);
        free(task.tally.met);
    }
    return rejected;
}
