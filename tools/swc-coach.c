#include "base/options.h"
#include "cluster/coach.h"
#include "io/complexes.h"
#include "io/network.h"

int main(int argc, char **argv)
{
    struct swc_coach_settings settings = {.min_density = 0.7, .overlap = 0.225, .max_graph = 5000};
    size_t min_size = 2;
    const struct swc_tool tool = {
        .name = "swc-coach",
        .operands = "[NETWORK]",
        .summary = "Find dense cores in a network, and the proteins attached to them (COACH).",
        .example = "swc-coach -s 4 network.tsv > coach.tsv",
        .options = SWC_OPTIONS(
            {"min-density", 0, "X", "least share of a core's pairs that are edges",
             .number = &settings.min_density, .least = 0.01, .most = 1},
            {"overlap", 0, "X", "of two cores with a higher overlap score, one goes",
             .number = &settings.overlap, .most = 1},
            {"max-core-graph", 0, "N", "refuse to split a core graph of over N proteins",
             .count = &settings.max_graph, .least = 1, .most = SWC_LARGEST_CORE_GRAPH},
            SWC_MIN_SIZE_OPTION(&min_size)),
    };
    struct swc_words files = swc_parse_options(&tool, argc, argv);

    struct swc_network network = swc_read_network(files.items[0]);
    struct swc_sets complexes = swc_coach(&network, settings);
    swc_write_clusters(&complexes, &network, min_size);
}
