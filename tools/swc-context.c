#include "base/options.h"
#include "score/context.h"
#include "tables/composite.h"

int main(int argc, char **argv)
{
    double least_relative = 0;
    bool trusted = false;
    const struct swc_tool tool = {
        .name = "swc-context",
        .operands = "[COMPOSITE]",
        .summary = "Add columns that set each score against the other scores of its two proteins.",
        .example = "swc-context composite.tsv | swc-boost -r known.tsv > model.tsv",
        .options =
            SWC_OPTIONS({"min-relative", 0, "X", "drop the pairs whose relative values sum to less",
                         .number = &least_relative},
                        {"trust-sources", 0, NULL,
                         "take a source even if it is named like a p-value", .flag = &trusted}),
    };
    const char *path = swc_parse_options(&tool, argc, argv).items[0];
    struct swc_composite composite =
        trusted ? swc_read_trusted_composite(path) : swc_read_composite(path);
    swc_add_context(&composite, least_relative);
    swc_write_composite(&composite, NULL);
}
