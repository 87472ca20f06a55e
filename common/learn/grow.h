/*
 * Grows a binary tree over patterns, by whatever rule a learner gives. Of equal splits, the first
 * feature's and the lowest cut wins. A split costs a pass over the node's patterns and a histogram
 * of its smaller side; the other side's is the difference.
 */
#pragma once

#include "learn/patterns.h"

/*
 * A response and its weight, in whole units. Such sums are exact in any order and can be taken
 * apart again, so neither threads nor subtraction can change a tree.
 */
typedef int64_t swc_sums __attribute__((vector_size(16)));
enum { SWC_RESPONSE, SWC_WEIGHT };

/* A loop over fewer patterns is done before threads would have woken. */
enum { SWC_MANY_PATTERNS = 1 << 15 };

struct swc_fit {
    swc_sums sums;
    double value;       /* The log-odds that the node would add as a leaf. */
    double least, most; /* Bounds on it and on the values below, for a rule that needs them. */
};

#define SWC_NO_GAIN (-INFINITY)

struct swc_rule {
    /* Completes the two sides, given their sums. Returns what the split gains, or SWC_NO_GAIN. */
    double (*try_split)(const void *context, const struct swc_fit *whole, struct swc_fit sides[2]);
    const void *context;
    size_t leaves, depth;      /* At most; 0 for no limit. The best split is made first. */
    const double *least_gains; /* Optional: what a split must exceed, for each feature. */
    bool (*is_settled)(const void *context, const struct swc_fit *fit); /* Optional: stay a leaf. */
};

struct swc_split {
    double gain;
    uint32_t feature, bin; /* The last bin of the lower side. */
    struct swc_fit sides[2];
};

struct swc_branch {
    struct swc_fit fit;
    uint32_t feature, bin;
    uint32_t lower; /* The upper child follows it. 0 in a leaf. */
    uint32_t depth;
    size_t begin, end; /* Its patterns, in the tree's order. */
    double counts[2];  /* For the learner to fill in the leaves. */
};

/* The root is first, and a parent precedes its children. One tree can be grown many times. */
struct swc_tree {
    SWC_ARRAY_OF(struct swc_branch);
    const struct swc_patterns *patterns;
    swc_sums *sums; /* For the learner to fill, for each pattern. */
    uint32_t *order, *spare;
};

struct swc_tree swc_tree_new(const struct swc_patterns *patterns);
void swc_tree_free(struct swc_tree *tree);

/* The root's sums must be those of all patterns. */
void swc_tree_grow(struct swc_tree *tree, struct swc_fit root, const struct swc_rule *rule);

/* Each feature's best split of the root. The caller frees them. */
struct swc_split *swc_root_splits(struct swc_tree *tree, struct swc_fit root,
                                  const struct swc_rule *rule);

/* Adds the scaled values: the root's to the baseline, and each other less its parent's. */
void swc_tree_add_to_model(struct swc_tree *tree, double scale, struct swc_model *model);

/* Rounded so that sums are exact, and a rising model rises to the last bit. */
static inline double swc_round_logodds(double logodds)
{
    return rint(logodds * 0x1p40) * 0x1p-40;
}
