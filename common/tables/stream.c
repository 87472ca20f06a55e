#include "tables/stream.h"

#include "base/number.h"
#include "tables/composite.h"

static size_t keep_text(struct swc_stream *stream, const char *text, size_t length)
{
    SWC_RESERVE(&stream->text, length + 1);
    memmove(stream->text.items + stream->text.count, text, length + 1);
    stream->text.count += length + 1;
    return stream->text.count - length - 1;
}

struct swc_stream *swc_stream_open(const char *path, const struct swc_model *model)
{
    size_t sources = model->sources->count;
    struct swc_stream *stream = SWC_NEW(struct swc_stream, 1);
    stream->pairs = swc_open_composite(path);
    stream->pairs.trusted = true;
    stream->model = model;
    stream->columns = SWC_NEW(double *, sources);
    stream->places = SWC_NEW(size_t, sources);
    stream->cuts = SWC_NEW(struct swc_cuts, sources);
    struct swc_table *table = &stream->pairs.table;
    for (uint32_t source = 0; source < sources; source++) {
        const char *name = model->sources->items[source];
        if (!swc_table_has(table, name) || swc_source_name_fault(name))
            swc_fail_at(
                table->path, table->header_line,
                "the model needs the source \"%.60s\", "
                "which this composite lacks; add it with swc-merge NAME=FILE, or train again",
                name);
        stream->places[source] = swc_table_column(table, name);
        swc_require_weights(&stream->pairs, stream->places[source]);
        stream->columns[source] = SWC_NEW(double, SWC_STREAM_BLOCK);
        stream->cuts[source] = swc_model_cuts(model, source);
    }
    stream->names[0].a = keep_text(stream, "", 0);
    stream->names[0].b = keep_text(stream, "", 0);
    return stream;
}

static void read_names(struct swc_stream *stream)
{
    const struct swc_table *table = &stream->pairs.table;
    const char *a = swc_table_text(table, stream->pairs.a),
               *b = swc_table_text(table, stream->pairs.b);
    size_t last_a = stream->names[stream->count].a, last_b = stream->names[stream->count].b;
    int order = strcmp(a, stream->text.items + last_a);
    if (order != 0 || !*a)
        swc_table_check_name(table, a);
    swc_table_check_name(table, b);
    /* b must follow a in a new run of rows, and the last b within a run. */
    if (order < 0 || strcmp(b, order ? a : stream->text.items + last_b) <= 0)
        SWC_TABLE_FAIL(table,
                       "the pair %.60s %.60s is repeated or out of order; "
                       "swc-merge sorts a composite",
                       a, b);
    stream->names[stream->count + 1].a =
        order ? keep_text(stream, a, swc_cell_length(&table->row, stream->pairs.a)) : last_a;
    stream->names[stream->count + 1].b =
        keep_text(stream, b, swc_cell_length(&table->row, stream->pairs.b));
}

static double read_value(const struct swc_stream *stream, uint32_t source)
{
    const struct swc_table *table = &stream->pairs.table;
    size_t column = stream->places[source];
    const char *cell = swc_table_text(table, column);
    /* Most cells are 0. Not parsing them saves 15% of swc-weight. */
    if (cell[0] == '0' && !cell[1])
        return 0;
    if (!swc_holds_interval(table, column)) {
        double score = swc_table_score(table, column);
        return isnan(score) ? 0 : score;
    }
    struct swc_interval interval = swc_table_interval(table, column);
    const struct swc_cuts *cuts = &stream->cuts[source];
    double cut = swc_bin_interval(cuts, swc_bin_of(cuts, interval.high)).low;
    if (cut > interval.low)
        SWC_TABLE_FAIL(table,
                       "the interval %.60s of %.60s straddles the model's cut at %s; "
                       "give the raw composite",
                       cell, stream->model->sources->items[source], swc_number_text(cut));
    return interval.high;
}

bool swc_stream_next(struct swc_stream *stream)
{
    const char *a = stream->text.items + stream->names[stream->count].a;
    const char *b = stream->text.items + stream->names[stream->count].b;
    stream->text.count = 0;
    stream->names[0].a = keep_text(stream, a, strlen(a));
    stream->names[0].b = keep_text(stream, b, strlen(b));

    for (stream->count = 0;
         stream->count < SWC_STREAM_BLOCK && swc_table_next(&stream->pairs.table);
         stream->count++) {
        read_names(stream);
        for (uint32_t source = 0; source < stream->model->sources->count; source++)
            stream->columns[source][stream->count] = read_value(stream, source);
    }
    if (!stream->count)
        swc_table_close(&stream->pairs.table);
    return stream->count > 0;
}
