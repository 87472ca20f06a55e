#include "base/number.h"
#include "base/options.h"
#include "score/context.h"
#include "score/weigh.h"
#include "tables/composite.h"
#include "tables/model.h"
#include "tables/network.h"
#include "tables/stream.h"

static void weigh_as_read(const char *path, const struct swc_model *model)
{
    struct swc_stream *stream = swc_stream_open(path, model);
    struct swc_output *output = swc_output_network();
    double logodds[SWC_STREAM_BLOCK];
    while (swc_stream_next(stream)) {
        swc_model_apply(model, (const double *const *)stream->columns, stream->count, logodds);
        for (size_t row = 0; row < stream->count; row++)
            swc_put_edge(output, swc_stream_a(stream, row), swc_stream_b(stream, row),
                         swc_logistic(logodds[row]));
    }
    swc_output_close(output);
}

/* Context depends on all of a protein's pairs, so the whole composite must be read first. */
static void weigh_whole(const char *path, const struct swc_model *model)
{
    struct swc_composite composite = swc_read_trusted_composite(path);
    swc_add_context_for(&composite, model);
    struct swc_edges edges = swc_weigh(model, &composite);
    swc_write_edges(&edges);
}

int main(int argc, char **argv)
{
    const char *model_path = NULL;
    bool mean = false, sort = false;
    const struct swc_tool tool = {
        .name = "swc-weight",
        .operands = "[COMPOSITE]",
        .summary = "Weigh each pair of a composite by its probability of sharing a complex.",
        .example = "swc-weight -m model.tsv composite.tsv | swc-topk -k 20000 > network.tsv",
        .options = SWC_OPTIONS(
            {"model", 'm', "FILE", "the model to apply", .text = &model_path},
            {"mean", 0, NULL, "without a model: average the sources, each scaled to 0..1",
             .flag = &mean},
            {"sort", 0, NULL, "read the composite whole, so that its rows may be in any order",
             .flag = &sort}),
    };
    const char *path = swc_parse_options(&tool, argc, argv).items[0];
    if (mean == (model_path != NULL))
        swc_fail_usage("give either --model FILE or --mean");

    if (mean) {
        struct swc_composite composite = swc_read_composite(path);
        struct swc_edges edges = swc_mean_of_sources(&composite);
        swc_write_edges(&edges);
    } else {
        struct swc_model model = swc_read_model(model_path);
        if (sort || swc_tests_context(&model))
            weigh_whole(path, &model);
        else
            weigh_as_read(path, &model);
    }
}
