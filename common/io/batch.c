#include "io/batch.h"

#include "base/number.h"
#include "base/options.h"
#include "base/vector.h"

#include <csv.h>

enum { CELL_BUFFER_STEP = 1 << 16, USUAL_CELL = 8, SHORT_CELL = 32 };

struct splitter {
    struct swc_batch batch;
    struct swc_dialect dialect;
    struct csv_parser parser;
    bool has_quote, after_return;
    uint32_t row_first; /* The first cell of the row that is still open. */
    size_t breaks_in_row;
};

static void raise_problem(struct swc_batch *batch, const char *problem, size_t line)
{
    if (batch->problem)
        return;
    batch->problem = problem;
    batch->problem_line = line;
    batch->last = true;
}

static void raise_open_quote(struct swc_batch *batch)
{
    raise_problem(batch, "a cell opens with a quote (\") that does not close", batch->lines + 1);
}

static void raise_long_line(struct swc_batch *batch)
{
    if (!batch->problem)
        raise_problem(batch,
                      swc_format("the line is longer than %zu bytes; --max-line moves this limit",
                                 swc_max_line),
                      batch->lines + 1);
}

/* Whether the open row would pass the limit with that many more bytes. */
static bool too_long(const struct splitter *splitter, size_t more)
{
    const struct swc_batch *batch = &splitter->batch;
    return batch->text.count - batch->start.items[splitter->row_first] + more > swc_max_line + 1;
}

static void count_breaks(struct splitter *splitter, const char *cell, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        splitter->breaks_in_row += cell[i] == '\n';
        if ((cell[i] == '\n' || cell[i] == '\r') && !splitter->dialect.multiline)
            raise_open_quote(&splitter->batch);
    }
}

/* libcsv trims bare cells only, but R quotes every name, stray blanks and all. */
static size_t trim(const char **cell, size_t length)
{
    while (length && (*cell)[length - 1] == ' ')
        length--;
    for (; length && **cell == ' '; length--)
        ++*cell;
    return length;
}

static void end_cell(void *bytes, size_t length, void *context)
{
    struct splitter *splitter = context;
    struct swc_batch *batch = &splitter->batch;
    const char *cell = bytes;
    /* cat leaves the mark of a second file in the middle of the stream. */
    if (*cell == *SWC_BYTE_ORDER_MARK && strncmp(cell, SWC_BYTE_ORDER_MARK, SWC_MARK_LENGTH) == 0) {
        cell += SWC_MARK_LENGTH;
        length = trim(&cell, length - SWC_MARK_LENGTH);
    }
    if (splitter->has_quote) {
        count_breaks(splitter, cell, length);
        length = trim(&cell, length);
    }
    if (length == 0 && splitter->dialect.separator == ' ')
        return;
    SWC_RESERVE(&batch->text, length + SHORT_CELL);
    /* A copy of fixed size needs no call and no branches; libcsv's buffer is larger than that. */
    if (length <= SHORT_CELL && cell == bytes)
        memcpy(batch->text.items + batch->text.count, cell, SHORT_CELL);
    else
        memcpy(batch->text.items + batch->text.count, cell, length);
    batch->text.items[batch->text.count + length] = '\0';
    batch->text.count += length + 1;
    SWC_PUSH(&batch->start, (uint32_t)batch->text.count);
}

static void end_row(int terminator, void *context)
{
    struct splitter *splitter = context;
    struct swc_batch *batch = &splitter->batch;
    uint32_t first = splitter->row_first, end = (uint32_t)batch->start.count - 1;
    if (too_long(splitter, 0))
        raise_long_line(batch);
    bool filled = batch->text.count - batch->start.items[first] > end - first;
    if (filled && !batch->problem)
        SWC_PUSH(&batch->rows, (struct swc_span){first, end - first, batch->lines + 1});
    /* libcsv reports the LF of a CRLF as a row of its own. */
    bool same_line = terminator == '\n' && splitter->after_return && first == end;
    batch->lines += splitter->breaks_in_row + !same_line;
    splitter->breaks_in_row = 0;
    splitter->after_return = terminator == '\r';
    splitter->row_first = end;
}

static void parse(struct splitter *splitter, const char *text, size_t length)
{
    if (csv_parse(&splitter->parser, text, length, end_cell, end_row, splitter) < length)
        swc_fail("out of memory");
}

SWC_VECTORISED static uint32_t count_bytes(const char *text, size_t length, char byte)
{
    uint32_t count = 0;
#pragma omp simd reduction(+ : count)
    for (size_t i = 0; i < length; i++)
        count += text[i] == byte;
    return count;
}

/*
 * libcsv's time goes by the byte, so it gets a row in portions until it has found the wanted cells.
 * It sees the rest only if the row is too wide or too long, and so will be refused.
 */
static void parse_narrowly(struct splitter *splitter, const char *text, const char *end,
                           struct swc_narrowing narrowing)
{
    while (text < end) {
        size_t cells = splitter->batch.start.count - 1 - splitter->row_first, portion;
        if (cells < narrowing.wanted) {
            portion = (narrowing.wanted - cells) * USUAL_CELL;
        } else {
            size_t rest = strcspn(text, "\r\n");
            bool sound =
                cells + count_bytes(text, rest, splitter->dialect.separator) < narrowing.width &&
                !too_long(splitter, splitter->parser.entry_pos + rest + 1);
            text += sound ? rest : 0;
            portion = sound ? 1 : rest + 1;
        }
        portion = SWC_MIN(portion, (size_t)(end - text));
        parse(splitter, text, portion);
        text += portion;
    }
}

/* A row with line breaks in it may reach beyond the block. */
static void read_rest_of_row(struct splitter *splitter, struct swc_block *block)
{
    while (splitter->parser.quoted && !block->last &&
           !too_long(splitter, splitter->parser.entry_pos)) {
        size_t from = block->count;
        swc_read_lines(block, 0);
        parse(splitter, block->items + from, block->count - from);
    }
}

static void finish(struct splitter *splitter, const struct swc_block *block)
{
    struct csv_parser *parser = &splitter->parser;
    if (block->fault)
        raise_problem(&splitter->batch, block->fault, 0);
    if (block->overlong)
        raise_long_line(&splitter->batch);
    /* Strict only now: a quote inside a bare cell is fine, one left open is not. */
    csv_set_opts(parser, csv_get_opts(parser) | CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(parser, end_cell, end_row, splitter) != 0)
        raise_open_quote(&splitter->batch);
    csv_free(parser);
    splitter->batch.last |= block->last;
}

void swc_split_block(struct swc_block *block, struct swc_dialect dialect,
                     struct swc_narrowing narrowing, struct swc_batch *batch)
{
    batch->text.count = batch->start.count = batch->rows.count = 0;
    SWC_PUSH(&batch->start, 0);
    struct splitter splitter = {
        .batch = {.text = batch->text, .start = batch->start, .rows = batch->rows},
        .dialect = dialect,
        .has_quote = dialect.quoted && memchr(block->items, '"', block->count)};
    csv_init(&splitter.parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_blk_size(&splitter.parser, CELL_BUFFER_STEP);
    csv_set_delim(&splitter.parser, dialect.separator);
    csv_set_quote(&splitter.parser, dialect.quoted ? '"' : '\0');

    if (narrowing.wanted && !splitter.has_quote)
        parse_narrowly(&splitter, block->items, block->items + block->count, narrowing);
    else
        parse(&splitter, block->items, block->count);
    if (dialect.multiline)
        read_rest_of_row(&splitter, block);
    finish(&splitter, block);
    *batch = splitter.batch;
}

void swc_batch_free(struct swc_batch *batch)
{
    free(batch->text.items);
    free(batch->start.items);
    free(batch->rows.items);
}
