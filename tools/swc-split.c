#include "base/options.h"
#include "io/complexes.h"
#include "judge/split.h"

enum { TRAIN, TEST };

static void split_complexes(const char *path, struct swc_split_settings settings, int side)
{
    struct swc_complexes complexes = swc_read_complexes(path);
    bool *keep = swc_hold_out(&complexes.sets, settings);
    if (side == TEST && !swc_quiet) {
        struct swc_leak leak = swc_count_leak(&complexes.sets, keep);
        swc_note("%zu of the %zu test pairs also lie in a training complex", leak.also_known,
                 leak.test_pairs);
    }
    for (size_t i = 0; i < complexes.sets.count; i++)
        keep[i] = keep[i] == (side == TEST);
    swc_sets_keep(&complexes.sets, keep);
    swc_write_complexes(&complexes);
    free(keep);
}

int main(int argc, char **argv)
{
    struct swc_split_settings settings = {
        .min_size = 4, .round = 1, .hold_out = 0.9, .folds = SWC_DEFAULT_FOLDS};
    int side = -1;
    const struct swc_tool tool = {
        .name = "swc-split",
        .operands = "[COMPLEXES]",
        .summary = "Write the training or the test side of a seeded split of known complexes.",
        .example = "swc-split --side train --round 1 complexes.tsv > known.tsv",
        .options = SWC_OPTIONS(
            {"side", 0, "train|test", "the side to write", .choice = &side, .required = true},
            {"round", 0, "N", "each round is another shuffle", .count = &settings.round},
            {"hold-out", 0, "SHARE", "test on this share of the large complexes",
             .number = &settings.hold_out, .most = 1},
            {"min-size", 's', "N", "smaller complexes always train", .count = &settings.min_size,
             .least = 1},
            SWC_FOLD_OPTIONS(&settings.folds, "test on this fold instead, counting from 0")),
    };
    const char *path = swc_parse_options(&tool, argc, argv).items[0];
    split_complexes(path, settings, side);
}
