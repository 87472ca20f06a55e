#include "core/evidence.h"

#include "base/sort.h"

struct swc_evidence swc_evidence_new(void)
{
    return (struct swc_evidence){
        .names = swc_names_new(), .publications = swc_names_new(), .methods = swc_names_new()};
}

size_t swc_evidence_sort(struct swc_evidence *evidence)
{
    uint32_t *protein = swc_names_sort(evidence->names),
             *method = swc_names_sort(evidence->methods);
    uint32_t *publication = swc_names_sort(evidence->publications);
    size_t count = evidence->count;
    struct swc_keyed *order = SWC_NEW(struct swc_keyed, count);
    for (size_t i = 0; i < count; i++) {
        struct swc_report report = evidence->items[i];
        order[i].key = swc_pair_key(swc_pair(protein[report.pair.a], protein[report.pair.b]));
        order[i].index = (uint64_t)publication[report.publication] << 32 | method[report.method];
    }
    swc_sort_keyed(order, count);

    /* Each pair's few reports are then sorted by publication and method, which become the key. */
    evidence->count = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        uint64_t pair = order[first].key;
        for (; end < count && order[end].key == pair; end++)
            order[end].key = order[end].index;
        swc_sort_keyed(order + first, end - first);
        for (size_t i = first; i < end; i++)
            if (i == first || order[i].key != order[i - 1].key)
                evidence->items[evidence->count++] = (struct swc_report){
                    swc_key_pair(pair), (uint32_t)(order[i].key >> 32), (uint32_t)order[i].key};
    }
    free(order);
    free(protein);
    free(publication);
    free(method);
    return count - evidence->count;
}

struct swc_annotations swc_annotations_new(void)
{
    return (struct swc_annotations){.names = swc_names_new(), .terms = swc_names_new()};
}

size_t swc_annotations_sort(struct swc_annotations *annotations)
{
    uint32_t *protein = swc_names_sort(annotations->names),
             *term = swc_names_sort(annotations->terms);
    size_t count = annotations->count;
    struct swc_keyed *order = SWC_NEW(struct swc_keyed, count);
    for (size_t i = 0; i < count; i++)
        order[i].key = (uint64_t)protein[annotations->items[i].protein] << 32 |
                       term[annotations->items[i].term];
    swc_sort_keyed(order, count);

    annotations->count = 0;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || order[i].key != order[i - 1].key)
            annotations->items[annotations->count++] =
                (struct swc_annotation){(swc_protein)(order[i].key >> 32), (uint32_t)order[i].key};
    free(order);
    free(protein);
    free(term);
    return count - annotations->count;
}
