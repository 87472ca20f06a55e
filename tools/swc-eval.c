#include "base/number.h"
#include "base/options.h"
#include "io/complexes.h"
#include "io/network.h"
#include "judge/auc.h"

static const struct {
    const char *name;
    double match;
    bool strict;
} measures[] = {{"auc_0.5", 0.5, false},
                {"auc_0.75", 0.75, false},
                {"strict_auc_0.5", 0.5, true},
                {"strict_auc_0.75", 0.75, true}};

static void put_curve(struct swc_output *output, const char *measure, const struct swc_curve *curve)
{
    for (size_t i = 0; i < curve->count; i++) {
        swc_put_text(output, measure);
        swc_put_number(output, curve->items[i].score);
        swc_put_number(output, curve->items[i].recall);
        swc_put_number(output, curve->items[i].precision);
        swc_put_number(output, curve->items[i].right);
        swc_put_number(output, curve->items[i].wrong);
        swc_end_row(output);
    }
}

int main(int argc, char **argv)
{
    const char *reference = NULL, *exclude = NULL, *network_path = NULL;
    size_t min_size = 4;
    bool curves = false;
    const struct swc_tool tool = {
        .name = "swc-eval",
        .operands = "[COMPLEXES]",
        .summary = "Judge predicted complexes against reference complexes.",
        .example = "swc-eval -r held-out.tsv -x known.tsv predicted.tsv",
        .options = SWC_OPTIONS(
            SWC_REFERENCE_OPTION(&reference, "the complexes to be found"),
            {"exclude", 'x', "FILE", "training complexes, whose matches count neither way",
             .text = &exclude},
            {"network", 'n', "FILE", "score the clusters by their density in this network",
             .text = &network_path},
            {"min-size", 's', "N", "the AUCs count complexes of at least N proteins",
             .count = &min_size, .least = 1},
            {"curve", 0, NULL, "print the precision-recall curves instead", .flag = &curves}),
    };
    const char *path = swc_parse_options(&tool, argc, argv).items[0];

    struct swc_sets clusters = swc_read_sets(path), test = swc_read_sets(reference);
    struct swc_sets known =
        exclude ? swc_read_sets(exclude) : (struct swc_sets){.names = swc_names_new()};
    swc_require_shared_names(clusters.names, swc_path_label(path), test.names,
                             swc_path_label(reference));
    if (network_path) {
        struct swc_network network = swc_read_network(network_path);
        swc_score_by_network(&clusters, path, &network, network_path);
    }
    bool scored = swc_sets_scored(&clusters);
    if (curves && !scored)
        swc_fail_at(swc_path_label(path), 0,
                    "a list without scores has no curve; give its network with --network");
    swc_sets_share_names((struct swc_sets *[]){&clusters, &test, &known}, 3);
    swc_sets_sort(&clusters);

    struct swc_output *output =
        swc_output_table(curves ? "measure score recall precision right wrong" : "metric value");
    for (size_t i = 0; i < SWC_LENGTH(measures); i++) {
        struct swc_auc_settings settings = {measures[i].match, min_size, measures[i].strict};
        struct swc_curve curve = swc_complex_curve(&clusters, &test, &known, settings);
        if (curves)
            put_curve(output, measures[i].name, &curve);
        else
            swc_put_metric(output, measures[i].name, scored ? curve.area : NAN);
        free(curve.items);
    }
    swc_output_close(output);
}
