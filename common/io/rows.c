/*
 * Input is split a block at a time into a batch of rows. While the caller works through one batch,
 * a second thread inflates and splits the next few.
 */
#include "io/rows.h"

#include "base/memory.h"
#include "base/options.h"
#include "base/progress.h"
#include "io/separator.h"

#include <csv.h>
#include <errno.h>
#include <omp.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { BLOCK_SIZE = 1 << 18, OPENING_LINES = 64, CACHE_LINE = 64, BATCHES = 4 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";
enum { MARK_LENGTH = sizeof byte_order_mark - 1 };

struct span {
    uint32_t first, count; /* Of cells. */
    size_t line;
};

struct batch {
    SWC_ARRAY(char) text;
    SWC_ARRAY(uint32_t) start; /* Of each cell, and of the one to come. */
    SWC_ARRAY(struct span) rows;
    bool last;
    const char *problem; /* Raised after the rows before it, so that the first fault is named. */
    size_t problem_line;
};

/* All that the second thread writes to. */
struct splitter {
    gzFile file;
    const char *path;
    struct swc_dialect dialect;
    struct csv_parser parser;
    SWC_ARRAY(char) block;
    bool at_end, block_has_quote, after_return;
    struct batch batch;
    uint32_t row_first; /* The first cell of the row that is still open. */
    size_t line, breaks_in_row;
};

struct swc_rows {
    struct splitter splitter;
    char apart[CACHE_LINE];
    struct swc_dialect dialect;
    struct batch ring[BATCHES], *batch; /* The caller's is one of the ring. */
    size_t next;
    bool started, reading_ahead;

    pthread_t thread;
    sem_t filled, vacant;
    atomic_bool closing;
};

static void raise_problem(struct splitter *splitter, char *problem)
{
    if (splitter->batch.problem) {
        free(problem);
        return;
    }
    splitter->batch.problem = problem;
    splitter->batch.problem_line = splitter->line;
    splitter->batch.last = true;
}

static void raise_open_quote(struct splitter *splitter)
{
    raise_problem(splitter, swc_format("a cell opens with a quote (\") that does not close"));
}

static void check_length(struct splitter *splitter, size_t pending)
{
    const struct batch *batch = &splitter->batch;
    if (batch->text.count - batch->start.items[splitter->row_first] + pending > swc_max_line + 1)
        raise_problem(splitter, swc_format("the line is longer than %zu bytes; "
                                           "--max-line moves this limit",
                                           swc_max_line));
}

static void count_breaks(struct splitter *splitter, const char *cell, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        splitter->breaks_in_row += cell[i] == '\n';
        if ((cell[i] == '\n' || cell[i] == '\r') && !splitter->dialect.multiline)
            raise_open_quote(splitter);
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
    struct batch *batch = &splitter->batch;
    const char *cell = bytes;
    /* cat leaves the mark of a second file in the middle of the stream. */
    if (*cell == *byte_order_mark && strncmp(cell, byte_order_mark, MARK_LENGTH) == 0) {
        cell += MARK_LENGTH;
        length = trim(&cell, length - MARK_LENGTH);
    }
    if (splitter->block_has_quote) {
        count_breaks(splitter, cell, length);
        length = trim(&cell, length);
    }
    if (length == 0 && splitter->dialect.separator == ' ')
        return;
    SWC_RESERVE(&batch->text, length + 1);
    memcpy(batch->text.items + batch->text.count, cell, length);
    batch->text.items[batch->text.count + length] = '\0';
    batch->text.count += length + 1;
    SWC_PUSH(&batch->start, (uint32_t)batch->text.count);
}

static void end_row(int terminator, void *context)
{
    struct splitter *splitter = context;
    struct batch *batch = &splitter->batch;
    uint32_t first = splitter->row_first, end = (uint32_t)batch->start.count - 1;
    check_length(splitter, 0);
    bool filled = batch->text.count - batch->start.items[first] > end - first;
    if (filled && !batch->problem)
        SWC_PUSH(&batch->rows, (struct span){first, end - first, splitter->line});
    /* libcsv reports the LF of a CRLF as a row of its own. */
    bool same_line = terminator == '\n' && splitter->after_return && first == end;
    splitter->line += splitter->breaks_in_row + !same_line;
    splitter->breaks_in_row = 0;
    splitter->after_return = terminator == '\r';
    splitter->row_first = end;
}

/* Appends to the block, and leaves it terminated. */
static void read_block(struct splitter *splitter)
{
    SWC_RESERVE(&splitter->block, BLOCK_SIZE + 1);
    char *bytes = splitter->block.items + splitter->block.count;
    int length = gzread(splitter->file, bytes, BLOCK_SIZE), status;
    gzerror(splitter->file, &status);
    if (status == Z_MEM_ERROR)
        swc_fail("out of memory");
    if (status != Z_OK)
        swc_fail_at(splitter->path, 0, "%s",
                    status == Z_ERRNO       ? strerror(errno)
                    : status == Z_BUF_ERROR ? "the gzip data is cut off"
                                            : "the gzip data is damaged");
    if (memchr(bytes, '\0', length))
        swc_fail_at(splitter->path, 0,
                    "holds a NUL byte, so it is not plain text; if it is "
                    "UTF-16 or xlsx, save it as UTF-8 text, and if it is a zip file, unpack it");
    bytes[length] = '\0';
    splitter->block.count += length;
    splitter->at_end = length < BLOCK_SIZE;
}

static void split_block(struct splitter *splitter)
{
    struct csv_parser *parser = &splitter->parser;
    size_t length = splitter->block.count;
    splitter->block_has_quote =
        splitter->dialect.quoted && (parser->quoted || memchr(splitter->block.items, '"', length));
    if (csv_parse(parser, splitter->block.items, length, end_cell, end_row, splitter) < length)
        swc_fail("out of memory");
    if (parser->quoted && parser->entry_pos > swc_max_line &&
        memchr(parser->entry_buf, '\n', parser->entry_pos))
        raise_open_quote(splitter);
    check_length(splitter, parser->entry_pos);
    if (splitter->at_end) {
        /* Strict only now: a quote inside a bare cell is fine, one left open is not. */
        csv_set_opts(parser, csv_get_opts(parser) | CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(parser, end_cell, end_row, splitter) != 0)
            raise_open_quote(splitter);
        splitter->batch.last = true;
    }
}

static void fill_batch(struct splitter *splitter)
{
    while (!splitter->batch.rows.count && !splitter->batch.last) {
        splitter->block.count = 0;
        read_block(splitter);
        split_block(splitter);
    }
}

static void clear_batch(struct splitter *splitter)
{
    struct batch *batch = &splitter->batch;
    *batch = (struct batch){.text = batch->text, .start = batch->start, .rows = batch->rows};
    batch->text.count = batch->start.count = batch->rows.count = 0;
    SWC_PUSH(&batch->start, 0);
    splitter->row_first = 0;
}

/* Swaps the splitter's batch for a spent one, which the cells of the open row then begin. */
static void hand_over(struct splitter *splitter, struct batch *spent)
{
    struct batch full = splitter->batch;
    size_t open = splitter->row_first;
    splitter->batch = *spent;
    *spent = full;
    clear_batch(splitter);
    splitter->block_has_quote = false;
    for (const uint32_t *start = full.start.items; open + 1 < full.start.count; open++)
        end_cell(full.text.items + start[open], start[open + 1] - start[open] - 1, splitter);
}

static struct batch *after(struct swc_rows *rows, struct batch *batch)
{
    return rows->ring + (batch - rows->ring + 1) % BATCHES;
}

static void *read_ahead(void *context)
{
    struct swc_rows *rows = context;
    for (struct batch *batch = rows->ring; !batch->last && !rows->closing;) {
        fill_batch(&rows->splitter);
        batch = after(rows, batch);
        sem_wait(&rows->vacant);
        hand_over(&rows->splitter, batch);
        sem_post(&rows->filled);
    }
    return NULL;
}

/* Without a second thread, the caller's own fills each batch. */
static void start_reading(struct swc_rows *rows)
{
    sem_init(&rows->filled, 0, 0);
    sem_init(&rows->vacant, 0, BATCHES - 1);
    rows->started = true;
    rows->reading_ahead = !rows->batch->last && omp_get_max_threads() > 1 &&
                          pthread_create(&rows->thread, NULL, read_ahead, rows) == 0;
}

/* Prose above a table may hold an odd quote, which libcsv would follow into the rows below. */
static void defuse_opening_comments(char *text, char comment)
{
    while (comment && *(text += strspn(text, "\r\n")) == comment) {
        size_t length = strcspn(text, "\r\n");
        for (; length > 0; length--, text++)
            if (*text == '"')
                *text = '\'';
    }
}

void swc_rows_split_again(struct swc_rows *rows, struct swc_dialect dialect)
{
    struct splitter *splitter = &rows->splitter;
    if (dialect.quoted)
        defuse_opening_comments(splitter->block.items, dialect.comment);
    if (!dialect.separator)
        dialect.separator = swc_detect_separator(splitter->block.items, dialect.comment);
    rows->dialect = splitter->dialect = dialect;

    csv_free(&splitter->parser);
    csv_init(&splitter->parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_blk_size(&splitter->parser, BLOCK_SIZE);
    csv_set_delim(&splitter->parser, dialect.separator);
    csv_set_quote(&splitter->parser, dialect.quoted ? '"' : '\0');
    splitter->line = 1;
    splitter->breaks_in_row = 0;
    splitter->after_return = false;
    clear_batch(splitter);
    split_block(splitter);
    hand_over(splitter, rows->batch = rows->ring);
    rows->next = 0;
}

static bool holds_opening_lines(const char *text)
{
    for (int line = 0; line < OPENING_LINES && *text; line++) {
        text += strspn(text, "\r\n");
        text += strcspn(text, "\r\n");
    }
    return *text;
}

const char *swc_path_label(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

struct swc_rows *swc_rows_open(const char *path, struct swc_dialect dialect)
{
    struct swc_rows *rows = SWC_NEW(struct swc_rows, 1);
    struct splitter *splitter = &rows->splitter;
    splitter->path = swc_path_label(path);
    splitter->file = strcmp(path, "-") == 0 ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path, "rb");
    if (!splitter->file)
        swc_fail_at(splitter->path, 0, "%s", strerror(errno));
    gzbuffer(splitter->file, BLOCK_SIZE / 4);

    do
        read_block(splitter);
    while (!splitter->at_end && splitter->block.count <= swc_max_line &&
           !holds_opening_lines(splitter->block.items));
    char *bytes = splitter->block.items;
    if (!splitter->block.count)
        swc_fail_at(splitter->path, 0, "no input at all; did the step that makes it fail?");
    if (strncmp(bytes, byte_order_mark, MARK_LENGTH) == 0)
        memmove(bytes, bytes + MARK_LENGTH, (splitter->block.count -= MARK_LENGTH) + 1);

    swc_rows_split_again(rows, dialect);
    if (!rows->batch->rows.count && rows->batch->problem)
        swc_fail_at(splitter->path, rows->batch->problem_line, "%s", rows->batch->problem);
    return rows;
}

static void free_batch(struct batch *batch)
{
    free(batch->text.items);
    free(batch->start.items);
    free(batch->rows.items);
}

void swc_rows_close(struct swc_rows *rows)
{
    if (rows->reading_ahead) {
        rows->closing = true;
        sem_post(&rows->vacant);
        pthread_join(rows->thread, NULL);
    }
    gzclose(rows->splitter.file);
    csv_free(&rows->splitter.parser);
    free(rows->splitter.block.items);
    free_batch(&rows->splitter.batch);
    for (size_t i = 0; i < BATCHES; i++)
        free_batch(&rows->ring[i]);
    free(rows);
}

const char *swc_rows_path(const struct swc_rows *rows)
{
    return rows->splitter.path;
}

char swc_rows_separator(const struct swc_rows *rows)
{
    return rows->dialect.separator;
}

bool swc_rows_peek(const struct swc_rows *rows, size_t place, struct swc_row *row)
{
    const struct batch *batch = rows->batch;
    if (place >= batch->rows.count)
        return false;
    struct span span = batch->rows.items[place];
    *row =
        (struct swc_row){batch->text.items, batch->start.items + span.first, span.count, span.line};
    return true;
}

bool swc_rows_ahead(const struct swc_rows *rows, size_t distance, struct swc_row *row)
{
    return swc_rows_peek(rows, rows->next + distance, row);
}

void swc_rows_start_at(struct swc_rows *rows, size_t place)
{
    rows->next = place;
}

bool swc_rows_is_comment(const struct swc_rows *rows, const struct swc_row *row)
{
    /* What a spreadsheet leaves of a failed formula is damaged data, not a remark. */
    static const char *const errors[] = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!"};
    const char *first = swc_cell(row, 0);
    if (!*first || *first != rows->dialect.comment)
        return false;
    for (size_t i = 0; i < SWC_LENGTH(errors); i++)
        if (strcmp(first, errors[i]) == 0)
            return false;
    return true;
}

static bool next_batch(struct swc_rows *rows, size_t line)
{
    if (rows->batch->problem)
        swc_fail_at(swc_rows_path(rows), rows->batch->problem_line, "%s", rows->batch->problem);
    if (rows->batch->last)
        return false;
    swc_progress("reading line", line, 0);
    if (rows->reading_ahead) {
        sem_post(&rows->vacant);
        sem_wait(&rows->filled);
        rows->batch = after(rows, rows->batch);
    } else {
        fill_batch(&rows->splitter);
        hand_over(&rows->splitter, rows->batch);
    }
    rows->next = 0;
    return true;
}

bool swc_rows_next(struct swc_rows *rows, struct swc_row *row)
{
    if (!rows->started) {
        *row = (struct swc_row){0};
        start_reading(rows);
    }
    do
        while (!swc_rows_peek(rows, rows->next++, row))
            if (!next_batch(rows, row->line))
                return false;
    while (swc_rows_is_comment(rows, row));
    return true;
}

size_t swc_row_width(const struct swc_row *row)
{
    size_t width = row->count;
    while (width > 0 && !swc_cell_length(row, width - 1))
        width--;
    return width;
}
