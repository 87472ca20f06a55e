/* Networks, read and written. */
#pragma once

#include "core/network.h"
#include "io/output.h"

/* Sorted by pair, each once, with names in order. Rows of weight 0 are dropped. */
struct swc_edges swc_read_edges(const char *path);
struct swc_network swc_read_network(const char *path);

/* One source of a composite, as a network. */
struct swc_edges swc_read_source(const char *path, const char *source);

/* For writing row by row: opens standard output with the header. */
struct swc_output *swc_output_network(void);
void swc_put_edge(struct swc_output *output, const char *a, const char *b, double weight);

/* In the order given. */
void swc_save_edges(const char *path, const struct swc_edges *edges);
void swc_write_edges(const struct swc_edges *edges);
