#include "base/options.h"
#include "io/network.h"
#include "score/top.h"

int main(int argc, char **argv)
{
    size_t k = 20000;
    const char *source = NULL;
    const struct swc_tool tool = {
        .name = "swc-topk",
        .operands = "[NETWORK]",
        .summary = "Keep the heaviest pairs of a network, heaviest first.",
        .example = "swc-weight -m model.tsv composite.tsv | swc-topk -k 20000 > network.tsv",
        .options = SWC_OPTIONS(
            {"top", 'k', "N", "keep N pairs", .count = &k, .least = 1},
            {"by", 0, "SOURCE", "read a composite, and rank it by this source", .text = &source}),
    };
    const char *path = swc_parse_options(&tool, argc, argv).items[0];

    struct swc_edges edges = source ? swc_read_source(path, source) : swc_read_edges(path);
    struct swc_tie tie = swc_keep_top(&edges, k);
    if (tie.kept < tie.count)
        swc_note("%zu pairs tie at the cut, with weight %g; a fixed hash of their names chose %zu",
                 tie.count, tie.weight, tie.kept);
    swc_write_edges(&edges);
}
