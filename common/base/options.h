/* The command line. One table per tool gives its parsing, its ranges and its --help. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The values of an option that may be repeated, or the operands. */
struct swc_words {
    const char **items;
    size_t count, capacity;
};

/*
 * An option stores its value through exactly one of the pointers. What that holds before parsing is
 * the default; a default outside the range means "not given", and --help does not show it.
 */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that tables are read. */
struct swc_option {
    const char *name;
    char letter;
    const char *value; /* As --help shows it; for a choice, the words: "mv|etw|simple". */
    const char *help;

    bool *flag;
    const char **text;
    struct swc_words *list;
    int *choice; /* The position of the chosen word. */
    size_t *count;
    double *number;

    double least, most; /* For counts and numbers. A most of 0 sets no bound. */
    bool required;
};

#define SWC_OPTIONS(...) ((const struct swc_option[]){__VA_ARGS__, {0}})

/* The options that mean the same in many tools. */
#define SWC_REFERENCE_OPTION(target, what) \
    {"reference", 'r', "FILE", what, .text = (target), .required = true}
#define SWC_MIN_SIZE_OPTION(target) \
    {"min-size", 's', "N", "report complexes of at least N proteins", .count = (target), .least = 1}
#define SWC_SEED_OPTION(target) {"seed", 0, "N", "seed of the random numbers", .count = (target)}

enum swc_operands {
    SWC_ONE_FILE,  /* At most one; none means standard input. */
    SWC_MANY_FILES /* Any number; none means standard input. */
};

struct swc_tool {
    const char *name, *operands, *summary, *example;
    enum swc_operands files;
    const struct swc_option *options; /* From SWC_OPTIONS, or NULL. */
};

enum { SWC_MOST_THREADS = 1024 };

/* Set by options that every tool has. */
extern size_t swc_max_line, swc_max_proteins;

/* Stores the options and sets the thread count. Returns the operands, or "-" if there are none. */
struct swc_words swc_parse_options(const struct swc_tool *tool, int argc, char **argv);

/* The value in the option's target; NULL for a flag, a list, or one that is "not given". */
const char *swc_option_text(const struct swc_option *option);

/* Splits a comma-separated option value. */
struct swc_words swc_split_list(const char *text);

/* An operand of the form [NAME=]FILE. */
struct swc_named_file {
    const char *path;
    const char *name; /* The one given, else the file's less .gz and extension; NULL for a pipe. */
    bool explicit_name;
};

struct swc_named_file swc_named_file(const char *operand);
