#include "core/explanation.h"

#include "core/agreement.h"
#include "core/index.h"

#include <math.h>

static void order_sources(struct swc_explanation *explanation,
                          const struct swc_composite *composite, const struct swc_model *model)
{
    SWC_RESERVE(&explanation->sources, composite->sources.count);
    bool *tested = SWC_NEW(bool, composite->sources.count);
    for (size_t i = 0; model && i < model->sources->count; i++) {
        const char *name = model->sources->items[i];
        const struct swc_source *source = swc_composite_find_source(composite, name);
        if (!source)
            swc_fail("the model needs the source \"%.60s\", which the composite lacks", name);
        tested[source - composite->sources.items] = true;
        SWC_PUSH(&explanation->sources, source);
    }
    explanation->used = model ? model->sources->count : composite->sources.count;
    for (size_t i = 0; i < composite->sources.count; i++)
        if (!tested[i])
            SWC_PUSH(&explanation->sources, &composite->sources.items[i]);
    free(tested);
}

static void gather_pairs(struct swc_explanation *explanation, const struct swc_sets *sets,
                         const struct swc_composite *composite)
{
    swc_protein *own = swc_names_translate(composite->names, sets->names);
    struct swc_index index = swc_index_of(sets);
    explanation->start = SWC_NEW(size_t, sets->names->count + 1);
    for (size_t row = 0; row < composite->count; row++) {
        struct swc_pair pair = {own[composite->pairs[row].a], own[composite->pairs[row].b]};
        if (pair.a == SWC_NONE || pair.b == SWC_NONE ||
            swc_index_set_with(&index, pair) == SWC_NONE)
            continue;
        SWC_PUSH(&explanation->pairs, (struct swc_explained_pair){pair, row, NAN});
        explanation->start[pair.a + 1]++;
    }
    for (size_t protein = 0; protein < sets->names->count; protein++)
        explanation->start[protein + 1] += explanation->start[protein];
    swc_index_free(&index);
    free(own);
}

static void credit_by_model(struct swc_explanation *explanation, const struct swc_model *model)
{
    explanation->baseline = model->items[0].logodds;
#pragma omp parallel
    {
        double *values = SWC_NEW(double, explanation->used);
#pragma omp for
        for (size_t i = 0; i < explanation->pairs.count; i++) {
            struct swc_explained_pair *pair = &explanation->pairs.items[i];
            for (size_t source = 0; source < explanation->used; source++)
                values[source] = swc_value(explanation->sources.items[source], pair->row);
            swc_model_credit(model, values, pair->shares);
            pair->logodds = explanation->baseline;
            for (size_t source = 0; source < explanation->used; source++)
                pair->logodds += pair->shares[source];
        }
        free(values);
    }
}

static void credit_by_value(struct swc_explanation *explanation,
                            const struct swc_composite *composite)
{
    for (size_t number = 0; number < explanation->used; number++) {
        const struct swc_source *source = explanation->sources.items[number];
        double largest = swc_largest_value(composite, source);
        for (size_t i = 0; i < explanation->pairs.count && largest > 0; i++) {
            struct swc_explained_pair *pair = &explanation->pairs.items[i];
            pair->shares[number] = swc_value(source, pair->row) / largest;
        }
    }
}

struct swc_explanation swc_explain(const struct swc_sets *sets,
                                   const struct swc_composite *composite,
                                   const struct swc_model *model)
{
    swc_require_shared_names(sets->names, "the complexes", composite->names, "the composite");
    struct swc_explanation explanation = {.baseline = NAN};
    order_sources(&explanation, composite, model);
    gather_pairs(&explanation, sets, composite);
    size_t cells = explanation.pairs.count * explanation.sources.count;
    explanation.shares = SWC_NEW(double, cells);
    for (size_t i = 0; i < explanation.pairs.count; i++)
        explanation.pairs.items[i].shares = explanation.shares + i * explanation.sources.count;
    if (model)
        credit_by_model(&explanation, model);
    else
        credit_by_value(&explanation, composite);
    return explanation;
}

struct swc_explained_pairs swc_pairs_within(const struct swc_explanation *explanation,
                                            const struct swc_set *set)
{
    struct swc_explained_pairs within = {0};
    for (const swc_protein *a = set->members; a < set->members + set->size; a++)
        for (size_t i = explanation->start[*a]; i < explanation->start[*a + 1]; i++)
            if (swc_set_has(set, explanation->pairs.items[i].pair.b))
                SWC_PUSH(&within, explanation->pairs.items[i]);
    return within;
}
