/*
 * Threads take turns to read a block, and then split theirs side by side into a ring of batches.
 * The caller works through the batches in order, and fills one itself rather than wait.
 * On two CPUs this saves 17% of the time of swc-merge and 40% of swc-weight.
 */
#include "text/rows.h"

#include "base/number.h"
#include "base/options.h"
#include "base/progress.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <omp.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>

enum {
    BLOCK_SIZE = 1 << 18,      /* A block and its batch fit a core's own cache. */
    OPENING_LINES = 64,        /* Room for a title, a header and the rows that confirm it. */
    MOST_HELPERS = 3,          /* More would only wait for the caller, who takes every row. */
    BATCHES = MOST_HELPERS + 3 /* One for each thread, and two ready. */
};

struct slot {
    struct swc_batch batch;
    sem_t filled;
};

struct swc_rows {
    const char *operand, *path; /* As it was given, and as messages name it. */
    struct swc_dialect dialect;
    struct swc_narrowing narrowing;
    struct swc_block block; /* The caller's own; at first, the opening lines. */

    struct slot ring[BATCHES], *current, *newest;
    size_t next, lines_before; /* The next row of the current batch, and where that batch began. */

    pthread_t helpers[MOST_HELPERS];
    size_t helper_count;
    pthread_mutex_t reading; /* Guards the file and `newest`. */
    sem_t vacant;
    atomic_bool exhausted;
    bool started;
};

static struct slot *after(struct swc_rows *rows, struct slot *slot)
{
    return rows->ring + (slot - rows->ring + 1) % BATCHES;
}

/* Fills the next slot, which must be vacant. False if there is nothing left to read. */
static bool fill_slot(struct swc_rows *rows, struct swc_block *block)
{
    struct slot *slot = NULL;
    pthread_mutex_lock(&rows->reading);
    if (!rows->exhausted) {
        slot = rows->newest = after(rows, rows->newest);
        block->count = 0;
        swc_read_lines(block, BLOCK_SIZE);
        if (block->last)
            rows->exhausted = true;
    }
    pthread_mutex_unlock(&rows->reading);
    if (slot) {
        swc_split_block(block, rows->dialect, rows->narrowing, &slot->batch);
        sem_post(&slot->filled);
    }
    return slot;
}

static void *run_helper(void *context)
{
    struct swc_rows *rows = context;
    struct swc_block block = {rows->block.file};
    do
        sem_wait(&rows->vacant);
    while (fill_slot(rows, &block));
    free(block.items);
    return NULL;
}

/* If rows can span lines, a block has no known end until it is split, so one thread does all. */
static void start_helpers(struct swc_rows *rows)
{
    bool alone = rows->current->batch.last || rows->dialect.multiline;
    size_t wanted = alone ? 0 : SWC_MIN((size_t)omp_get_max_threads() - 1, MOST_HELPERS);
    while (rows->helper_count < wanted &&
           pthread_create(&rows->helpers[rows->helper_count], NULL, run_helper, rows) == 0)
        rows->helper_count++;
    rows->started = true;
}

static void take_next_slot(struct swc_rows *rows)
{
    rows->lines_before += rows->current->batch.lines;
    rows->current = after(rows, rows->current);
    rows->next = 0;
    sem_post(&rows->vacant);
    while (sem_trywait(&rows->current->filled) != 0)
        if (rows->exhausted || sem_trywait(&rows->vacant) != 0 || !fill_slot(rows, &rows->block)) {
            sem_wait(&rows->current->filled);
            return;
        }
}

static void fail_on_problem(const struct swc_rows *rows)
{
    const struct swc_batch *batch = &rows->current->batch;
    if (batch->problem)
        swc_fail_at(rows->path, batch->problem_line ? rows->lines_before + batch->problem_line : 0,
                    "%s", batch->problem);
}

/* Prose above a table may hold an odd quote, which libcsv would follow into the rows below. */
static void unquote_opening_comments(char *text, char comment)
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
    if (dialect.quoted)
        unquote_opening_comments(rows->block.items, dialect.comment);
    if (!dialect.separator)
        dialect.separator = swc_detect_separator(rows->block.items, dialect.comment);
    rows->dialect = dialect;
    swc_split_block(&rows->block, dialect, rows->narrowing, &rows->current->batch);
    rows->next = 0;
}

void swc_rows_narrow(struct swc_rows *rows, struct swc_narrowing narrowing)
{
    rows->narrowing = narrowing;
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

static void read_opening(struct swc_rows *rows)
{
    struct swc_block *block = &rows->block;
    do
        swc_read_lines(block, BLOCK_SIZE);
    while (!block->last && block->count <= swc_max_line && !holds_opening_lines(block->items));
    if (block->last)
        swc_end_if_writer_failed(rows->operand);
    if (block->fault || !block->count)
        swc_fail_at(rows->path, 0, "%s",
                    block->fault ? block->fault
                                 : "no input at all; did the step that makes it fail?");
    const char *text = swc_skip_byte_order_mark(block->items);
    block->count -= text - block->items;
    memmove(block->items, text, block->count + 1);
}

struct swc_rows *swc_rows_open(const char *path, struct swc_dialect dialect)
{
    struct swc_rows *rows = SWC_NEW(struct swc_rows, 1);
    rows->operand = path;
    rows->path = swc_path_label(path);
    rows->block.file = swc_open_file(path);
    if (!rows->block.file)
        swc_fail_at(rows->path, 0, "%s", strerror(errno));
    rows->current = rows->newest = rows->ring;
    pthread_mutex_init(&rows->reading, NULL);
    sem_init(&rows->vacant, 0, BATCHES - 1);
    for (size_t i = 0; i < BATCHES; i++)
        sem_init(&rows->ring[i].filled, 0, 0);

    read_opening(rows);
    swc_rows_split_again(rows, dialect);
    if (!rows->current->batch.rows.count)
        fail_on_problem(rows);
    return rows;
}

void swc_rows_close(struct swc_rows *rows)
{
    rows->exhausted = true;
    for (size_t i = 0; i < rows->helper_count; i++)
        sem_post(&rows->vacant);
    for (size_t i = 0; i < rows->helper_count; i++)
        pthread_join(rows->helpers[i], NULL);
    fclose(rows->block.file);
    free(rows->block.items);
    for (size_t i = 0; i < BATCHES; i++) {
        free(rows->ring[i].batch.text.items);
        free(rows->ring[i].batch.start.items);
        free(rows->ring[i].batch.rows.items);
    }
    free(rows);
}

const char *swc_rows_path(const struct swc_rows *rows)
{
    return rows->path;
}

const char *swc_rows_shell_word(const struct swc_rows *rows)
{
    const char *path = rows->operand;
    return swc_shell_word(*path == '-' && path[1] ? swc_format("./%s", path) : path);
}

const char *swc_rows_neighbour(const struct swc_rows *rows, const char *name)
{
    const char *path = rows->operand, *slash = strrchr(path, '/');
    return swc_shell_word(swc_format("%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name));
}

char swc_rows_separator(const struct swc_rows *rows)
{
    return rows->dialect.separator;
}

bool swc_rows_peek(const struct swc_rows *rows, size_t place, struct swc_row *row)
{
    const struct swc_batch *batch = &rows->current->batch;
    if (place >= batch->rows.count)
        return false;
    struct swc_span span = batch->rows.items[place];
    *row = (struct swc_row){batch->text.items, batch->start.items + span.first, span.count,
                            rows->lines_before + span.line};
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
    const char *first = swc_cell(row, 0);
    return *first && *first == rows->dialect.comment &&
           !swc_matches(first, "#@(N/A|NAME[?]|REF!|VALUE!|DIV/0!|NUM!)");
}

bool swc_rows_next(struct swc_rows *rows, struct swc_row *row)
{
    if (!rows->started)
        start_helpers(rows);
    do
        while (!swc_rows_peek(rows, rows->next++, row)) {
            if (rows->current->batch.last)
                swc_end_if_writer_failed(rows->operand);
            fail_on_problem(rows);
            if (rows->current->batch.last)
                return false;
            take_next_slot(rows);
            swc_progress("reading line", rows->lines_before, 0);
        }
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

bool swc_parse_cell(const char *cell, double *value)
{
    const char *end = swc_scan_number(cell, value);
    if (!end || *end != ',')
        return end && !*end;
    char copy[2 * SWC_NUMBER_SIZE];
    size_t length = strlen(cell);
    if (length >= sizeof copy)
        return false;
    memcpy(copy, cell, length + 1);
    copy[end - cell] = '.';
    return swc_parse_number(copy, value);
}

bool swc_looks_numeric(const char *cell)
{
    double value;
    return swc_parse_cell(cell, &value);
}

bool swc_matches(const char *text, const char *pattern)
{
    /* The time of @(...) grows steeply with the text, and no heading is this long. */
    if (strstr(pattern, "@(") && strlen(text) > 100)
        return false;
    return fnmatch(pattern, text, FNM_CASEFOLD | FNM_EXTMATCH) == 0;
}

const char *swc_shell_word(const char *text)
{
    bool plain = *text;
    for (const char *byte = text; *byte; byte++)
        plain &= isalnum((unsigned char)*byte) || strchr("+,-./:=@_", *byte);
    if (plain)
        return text;
    struct swc_bytes word = {0};
    SWC_PUSH(&word, '\'');
    for (; *text; text++) {
        for (const char *escape = "'\\'"; *text == '\'' && *escape; escape++)
            SWC_PUSH(&word, *escape);
        SWC_PUSH(&word, *text);
    }
    SWC_PUSH(&word, '\'');
    SWC_PUSH(&word, '\0');
    return word.items;
}
