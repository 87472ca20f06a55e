/*
 * A table is read in five steps, each a file that calls only those before it:
 *
 *     text/bytes     a file, plain or gzipped, to blocks of whole lines
 *     text/split     a block to rows of cells
 *     text/rows      the rows of all blocks, in order
 *     text/header    the row that names the columns
 *     tables/table   the rows below it, with their cells as proteins and numbers
 */
#pragma once

#include "base/memory.h"

#include <stdio.h>

#define SWC_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The text after its byte order mark, if it begins with one. */
static inline const char *swc_skip_byte_order_mark(const char *text)
{
    size_t length = strlen(SWC_BYTE_ORDER_MARK);
    bool marked = *text == *SWC_BYTE_ORDER_MARK && strncmp(text, SWC_BYTE_ORDER_MARK, length) == 0;
    return marked ? text + length : text;
}

struct swc_block {
    FILE *file;
    SWC_ARRAY_OF(char); /* Followed by a NUL. */
    bool last;
    bool overlong;     /* It ends within a line, which is longer than swc_max_line. */
    const char *fault; /* Why the file cannot be read on. */
};

/* A stream that can be closed while the descriptor stays open. NULL, with errno set, on failure. */
FILE *swc_stream_on(int descriptor, const char *mode);

/* "-" is standard input. NULL, with errno set, if it does not open. */
FILE *swc_open_file(const char *path);

/* Appends that many bytes, and then the rest of a line. */
void swc_read_lines(struct swc_block *block, size_t bytes);

bool swc_is_utf8(const char *text);
