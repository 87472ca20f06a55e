#include "base/options.h"
#include "score/context.h"
#include "show/drawing.h"
#include "tables/complexes.h"
#include "tables/composite.h"
#include "tables/labels.h"
#include "tables/model.h"

#include <string.h>

static bool holds(const struct swc_names *names, const char *const *labels,
                  const struct swc_set *set, const char *name)
{
    for (const swc_protein *member = set->members; member < set->members + set->size; member++)
        if (strcmp(names->items[*member], name) == 0 || strcmp(labels[*member], name) == 0)
            return true;
    return false;
}

/* Keeps the complexes that have one of the ids or hold one of the proteins. */
static void choose(struct swc_complexes *complexes, const char *const *labels, struct swc_words ids,
                   struct swc_words proteins)
{
    struct swc_sets *sets = &complexes->sets;
    bool *keep = SWC_NEW(bool, sets->count);
    for (size_t word = 0; word < ids.count + proteins.count; word++) {
        bool by_id = word < ids.count, found = false;
        const char *name = by_id ? ids.items[word] : proteins.items[word - ids.count];
        for (size_t i = 0; i < sets->count; i++)
            if (by_id ? strcmp(complexes->ids[sets->items[i].origin], name) == 0
                      : holds(sets->names, labels, &sets->items[i], name))
                keep[i] = found = true;
        if (!found)
            swc_fail("no complex has the %s \"%.60s\"", by_id ? "id" : "member", name);
    }
    swc_sets_keep(sets, keep);
    free(keep);
}

/* The labels may be NULL. */
static void put_evidence(struct swc_output *output, const struct swc_explanation *explanation,
                         const struct swc_complexes *complexes, const struct swc_set *set,
                         const char *const *labels)
{
    struct swc_explained_pairs pairs = swc_pairs_within(explanation, set);
    for (size_t i = 0; i < pairs.count; i++) {
        struct swc_explained_pair pair = pairs.items[i];
        for (size_t source = 0; source < explanation->sources.count; source++) {
            swc_put_text(output, complexes->ids[set->origin]);
            swc_put_text(output, complexes->sets.names->items[pair.pair.a]);
            swc_put_text(output, complexes->sets.names->items[pair.pair.b]);
            swc_put_text(output, explanation->sources.items[source]->name);
            swc_put_number(output, swc_value(explanation->sources.items[source], pair.row));
            swc_put_number(output, pair.shares[source]);
            swc_put_number(output, explanation->baseline);
            swc_put_number(output, pair.logodds);
            if (labels) {
                swc_put_text(output, labels[pair.pair.a]);
                swc_put_text(output, labels[pair.pair.b]);
            }
            swc_end_row(output);
        }
    }
    free(pairs.items);
}

int main(int argc, char **argv)
{
    const char *model_path = NULL, *composite_path = NULL, *labels_path = NULL, *ids = NULL;
    struct swc_words proteins = {0};
    size_t top = 0;
    bool dot = false;
    const struct swc_tool tool = {
        .name = "swc-explain",
        .operands = "[COMPLEXES]",
        .summary = "Show what each source contributes to each pair of a complex.",
        .example = "swc-explain -m model.tsv -c composite.tsv --id C1 predicted.tsv",
        .options = SWC_OPTIONS(
            {"model", 'm', "FILE", "the model that weighed the pairs", .text = &model_path,
             .required = true},
            {"composite", 'c', "FILE", "the evidence", .text = &composite_path, .required = true},
            {"id", 0, "LIST", "explain the complexes with these ids", .text = &ids},
            {"protein", 0, "NAME", "explain the complexes that hold it; may be repeated",
             .list = &proteins},
            {"top", 'k', "N", "explain only the N best", .count = &top, .least = 1},
            SWC_LABELS_OPTION(&labels_path),
            {"dot", 0, NULL, "write a Graphviz graph for each complex", .flag = &dot}),
    };
    const char *path = swc_parse_options(&tool, argc, argv).items[0];

    struct swc_model model = swc_read_model(model_path);
    struct swc_complexes complexes = swc_read_complexes(path);
    struct swc_sets *sets = &complexes.sets;
    const char **labels = swc_read_labels(labels_path, sets->names);
    swc_sets_sort(sets);
    if (ids || proteins.count)
        choose(&complexes, labels, ids ? swc_split_list(ids) : (struct swc_words){0}, proteins);
    if (top && top < sets->count)
        sets->count = top;
    struct swc_composite composite = swc_read_trusted_composite(composite_path);
    swc_add_context_for(&composite, &model);
    struct swc_explanation explanation = swc_explain(sets, &composite, &model);

    const char *columns = swc_format("id a b source value contribution baseline logodds%s",
                                     labels_path ? " a_label b_label" : "");
    struct swc_output *output = dot ? swc_output_open("-") : swc_output_table(columns);
    for (const struct swc_set *set = sets->items; set < sets->items + sets->count; set++)
        if (dot)
            swc_put_likelihood_network(output, &explanation, set, complexes.ids[set->origin],
                                       labels);
        else
            put_evidence(output, &explanation, &complexes, set, labels_path ? labels : NULL);
    swc_output_close(output);
}
