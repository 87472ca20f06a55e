#include "io/output.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/progress.h"

#include <csv.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FLUSH_SIZE = 1 << 16 };

struct swc_output {
    SWC_ARRAY_OF(char);
    FILE *file;
    const char *path;
};

static _Noreturn void fail_to_write(const struct swc_output *output)
{
    /* The reader has all that it wants. Where SIGPIPE is ignored, end as quietly as it would. */
    if (errno == EPIPE)
        _Exit(1);
    swc_fail_at(output->path, 0, "%s", strerror(errno));
}

struct swc_output *swc_output_to(FILE *file, const char *label)
{
    struct swc_output *output = SWC_NEW(struct swc_output, 1);
    output->path = label;
    output->file = file;
    if (!file)
        fail_to_write(output);
    setvbuf(file, NULL, _IONBF, 0);
    return output;
}

struct swc_output *swc_output_open(const char *path)
{
    return strcmp(path, "-") == 0 ? swc_output_to(stdout, "standard output")
                                  : swc_output_to(fopen(path, "w"), path);
}

static void flush(struct swc_output *output)
{
    swc_progress_clear();
    if (output->count && fwrite(output->items, 1, output->count, output->file) < output->count)
        fail_to_write(output);
    output->count = 0;
}

void swc_output_close(struct swc_output *output)
{
    flush(output);
    if (fclose(output->file) != 0)
        fail_to_write(output);
    free(output->items);
    free(output);
}

static char *room(struct swc_output *output, size_t length)
{
    SWC_RESERVE(output, length);
    return output->items + output->count;
}

void swc_put_bytes(struct swc_output *output, const char *bytes, size_t length)
{
    if (output->count >= FLUSH_SIZE)
        flush(output);
    memcpy(room(output, length), bytes, length);
    output->count += length;
}

void swc_print(struct swc_output *output, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        swc_fail("out of memory");
    swc_put_bytes(output, text, length);
    free(text);
}

/* Every cell is written with a tab after it, and the last one of a row becomes the line end. */
void swc_put_text(struct swc_output *output, const char *text)
{
    size_t length = strlen(text), most = 2 * length + 3;
    char *cell = room(output, most);
    if (*text == '"') {
        length = csv_write(cell, most, text, length);
        text = cell;
    }
    for (size_t i = 0; i < length; i++)
        cell[i] = (unsigned char)text[i] < ' ' ? ' ' : text[i];
    cell[length] = '\t';
    output->count += length + 1;
}

void swc_put_number(struct swc_output *output, double value)
{
    char *cell = room(output, SWC_NUMBER_SIZE);
    size_t length = 1;
    if (value == 0)
        *cell = '0';
    else
        length = swc_print_number(cell, value);
    cell[length] = '\t';
    output->count += length + 1;
}

void swc_put_columns(struct swc_output *output, const char *columns)
{
    char *cell = room(output, strlen(columns) + 1);
    do
        *cell++ = *columns && *columns != ' ' ? *columns : '\t';
    while (*columns++);
    output->count = cell - output->items;
}

/* Only whole rows go out, so a tool that fails midway leaves no torn row. */
void swc_end_row(struct swc_output *output)
{
    output->items[output->count - 1] = '\n';
    if (output->count >= FLUSH_SIZE)
        flush(output);
}

struct swc_output *swc_output_table(const char *columns)
{
    struct swc_output *output = swc_output_open("-");
    swc_put_columns(output, columns);
    swc_end_row(output);
    return output;
}

void swc_put_metric(struct swc_output *output, const char *metric, double value)
{
    swc_put_text(output, metric);
    swc_put_number(output, value);
    swc_end_row(output);
}
