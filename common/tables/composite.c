#include "tables/composite.h"

#include "base/number.h"
#include "base/sort.h"
#include "text/output.h"

/* Reads one end and the mark after it. Returns what follows, or NULL. */
static const char *scan_end(const char *text, double *value, char mark)
{
    const char *end = swc_scan_number(text, value);
    bool negative = *text == '-';
    if (!end && strncasecmp(text + negative, "inf", 3) == 0) {
        *value = negative ? -INFINITY : INFINITY;
        end = text + negative + 3;
    }
    return end && *end == mark ? end + 1 : NULL;
}

struct swc_interval swc_table_interval(const struct swc_table *table, size_t column)
{
    const char *cell = swc_table_text(table, column), *rest = NULL;
    struct swc_interval interval = {0};
    if (*cell == '(')
        rest = scan_end(cell + 1, &interval.low, ',');
    if (rest)
        rest = scan_end(rest + (*rest == ' '), &interval.high, ']');
    if (!rest || *rest || interval.low >= interval.high)
        SWC_TABLE_FAIL(table, "\"%.60s\" is not an interval such as (0.25,0.7]", cell);
    return interval;
}

char *swc_interval_text(struct swc_interval interval)
{
    char low[SWC_NUMBER_SIZE], high[SWC_NUMBER_SIZE];
    swc_print_number(low, interval.low);
    swc_print_number(high, interval.high);
    return swc_format("(%s,%s]", low, high);
}

/* The distinct intervals of one source, ascending. */
struct bins {
    SWC_ARRAY(double) lows, highs;
    char *lowest; /* Most cells hold this text. Not parsing it saves 22% of swc-train. */
};

struct loader {
    struct swc_pair_table *pairs;
    struct swc_table *table;
    struct swc_composite composite;
    swc_protein last_a;
    struct bins *bins; /* Only for a discretized composite. */
    enum swc_missing missing;
    size_t self_pairs, unscored, zeros;
};

static size_t add_pair(struct loader *loader)
{
    struct swc_names *names = loader->composite.names;
    /* In a sorted table the first name repeats. Not looking it up saves 12% of swc-train. */
    if (!names->count ||
        strcmp(names->items[loader->last_a], swc_table_text(loader->table, loader->pairs->a)) != 0)
        loader->last_a = swc_table_protein(loader->table, loader->pairs->a, names);
    swc_protein b = swc_table_protein(loader->table, loader->pairs->b, names);
    return swc_composite_add_pair(&loader->composite, swc_pair(loader->last_a, b));
}

static double read_raw_value(const struct swc_table *table, size_t column)
{
    if (swc_holds_interval(table, column))
        SWC_TABLE_FAIL(table,
                       "expected scores, but \"%.60s\" is an interval; "
                       "give the composite as it was before swc-discretize",
                       swc_table_text(table, column));
    return swc_table_score(table, column);
}

static double read_binned_value(const struct swc_table *table, size_t column, struct bins *bins)
{
    if (bins->lowest && strcmp(swc_table_text(table, column), bins->lowest) == 0)
        return bins->highs.items[0];
    if (!swc_holds_interval(table, column))
        SWC_TABLE_FAIL(table,
                       "expected intervals, but \"%.60s\" is a raw value; "
                       "pass the composite through swc-discretize first",
                       swc_table_text(table, column));
    struct swc_interval interval = swc_table_interval(table, column);
    size_t count = bins->highs.count;
    size_t place = swc_numbers_below(bins->highs.items, count, interval.high);
    if (place < count && bins->highs.items[place] == interval.high &&
        bins->lows.items[place] == interval.low)
        return interval.high;
    if (interval.high < 0)
        SWC_TABLE_FAIL(table, "%.60s holds only negative scores", swc_table_text(table, column));
    if ((place < count && bins->lows.items[place] < interval.high) ||
        (place > 0 && bins->highs.items[place - 1] > interval.low))
        SWC_TABLE_FAIL(table,
                       "%.60s overlaps another interval of its source; "
                       "discretize the whole composite in one run",
                       swc_table_text(table, column));
    if (place == 0) {
        free(bins->lowest);
        bins->lowest = swc_format("%s", swc_table_text(table, column));
    }
    SWC_INSERT(&bins->lows, place, interval.low);
    SWC_INSERT(&bins->highs, place, interval.high);
    return interval.high;
}

static void load_composite_row(struct loader *loader)
{
    size_t row = add_pair(loader);
    for (size_t source = 0; source < loader->pairs->values.count; source++) {
        size_t column = loader->pairs->values.items[source];
        const char *cell = swc_table_text(loader->table, column);
        /* Most cells are 0. Not parsing them saves 8% of swc-merge on a composite. */
        if (!loader->bins && cell[0] == '0' && !cell[1])
            continue;
        double value = loader->bins
                           ? read_binned_value(loader->table, column, &loader->bins[source])
                           : read_raw_value(loader->table, column);
        if (value > 0)
            swc_composite_raise(&loader->composite, source, row, value);
    }
}

static size_t source_of_row(struct loader *loader)
{
    struct swc_composite *composite = &loader->composite;
    const char *name = swc_table_text(loader->table, loader->pairs->values.items[0]);
    const struct swc_source *source = swc_composite_find_source(composite, name);
    if (source && strcmp(source->name, name) != 0)
        SWC_TABLE_FAIL(loader->table,
                       "the sources \"%.60s\" and \"%.60s\" differ only in letter case",
                       source->name, name);
    if (source)
        return source - composite->sources.items;
    if (swc_smaller_is_closer(name))
        SWC_TABLE_FAIL(loader->table,
                       "in \"%.60s\" smaller is closer, but a weight must grow with the evidence; "
                       "convert that source's rows with swc-import --from table --transform %s",
                       name, swc_transform_for(name));
    if (swc_source_name_fault(name))
        SWC_TABLE_FAIL(loader->table, "the source name \"%.60s\" %s", name,
                       swc_source_name_fault(name));
    return swc_composite_add_source(composite, swc_format("%s", name));
}

/* A row with one score, or none. */
static void load_scored_row(struct loader *loader)
{
    const struct swc_pair_table *pairs = loader->pairs;
    size_t column =
        pairs->values.count ? pairs->values.items[pairs->values.count - 1] : SWC_NO_COLUMN;
    double score = column == SWC_NO_COLUMN ? 1 : read_raw_value(loader->table, column);
    if (isnan(score) && loader->missing == SWC_MISSING_FAILS)
        SWC_TABLE_FAIL(loader->table, "%.60s \"%s\" is not a number; drop such rows: %s",
                       swc_pair_table_name(pairs, column), swc_table_text(loader->table, column),
                       swc_pairs_import_command(loader->table, pairs->a, pairs->b, column));
    loader->unscored += isnan(score) != 0;
    loader->zeros += score == 0;
    if (score > 0) {
        size_t source = pairs->kind == SWC_SOURCE_ROWS ? source_of_row(loader) : 0;
        swc_composite_raise(&loader->composite, source, add_pair(loader), score);
    }
}

static int compare_sources(const void *x, const void *y)
{
    return strcmp(((const struct swc_source *)x)->name, ((const struct swc_source *)y)->name);
}

static struct swc_composite without_rows(const struct swc_pair_table *pairs)
{
    struct swc_composite composite = {.names = swc_names_new()};
    for (size_t i = 0; i < pairs->values.count && pairs->kind != SWC_SOURCE_ROWS; i++)
        swc_composite_add_source(&composite, swc_pair_table_name(pairs, pairs->values.items[i]));
    if (!pairs->values.count)
        swc_composite_add_source(&composite, "weight");
    return composite;
}

static struct swc_composite load(struct loader *loader)
{
    struct swc_pair_table *pairs = loader->pairs;
    struct swc_table *table = loader->table = &pairs->table;
    struct swc_composite *composite = &loader->composite;
    *composite = without_rows(pairs);
    bool long_form = pairs->kind == SWC_SOURCE_ROWS;
    for (size_t i = 0; i < pairs->values.count; i++)
        swc_require_weights(pairs, pairs->values.items[i]);

    while (swc_table_next(table)) {
        const char *a = swc_table_text(table, pairs->a);
        if (strcmp(a, swc_table_text(table, pairs->b)) == 0) {
            swc_table_check_name(table, a);
            loader->self_pairs++;
        } else if (pairs->kind == SWC_COMPOSITE) {
            load_composite_row(loader);
        } else {
            load_scored_row(loader);
        }
    }
    swc_table_close(table);

    size_t repeats = swc_composite_sort(composite);
    if (long_form)
        swc_sort(composite->sources.items, composite->sources.count, sizeof(struct swc_source),
                 compare_sources);
    swc_note_dropped(table->path, loader->self_pairs, "row", "a protein paired with itself");
    swc_note_dropped(table->path, loader->unscored, "row", "no score");
    swc_note_dropped(table->path, loader->zeros, "row", "a score of 0, which means no evidence");
    if (!long_form && pairs->kind != SWC_EVIDENCE)
        swc_note_dropped(table->path, repeats, "row",
                         "a repeated pair, which keeps its largest value");
    return *composite;
}

struct swc_composite swc_load_pairs(struct swc_pair_table *pairs, enum swc_missing missing)
{
    return load(&(struct loader){.pairs = pairs, .missing = missing});
}

struct swc_pair_table swc_open_composite(const char *path)
{
    const char *expected = "a composite (a, b and a column for each source)";
    struct swc_pair_table pairs = swc_pair_table_open(path, expected);
    if (pairs.kind == SWC_EVIDENCE || pairs.kind == SWC_SOURCE_ROWS)
        swc_fail_at(pairs.table.path, pairs.table.header_line,
                    "expected %s; swc-merge makes one of this table", expected);
    if (pairs.values.count && pairs.table.header_line)
        pairs.kind = SWC_COMPOSITE;
    return pairs;
}

struct swc_composite swc_read_composite(const char *path)
{
    struct swc_pair_table pairs = swc_open_composite(path);
    return swc_load_pairs(&pairs, SWC_MISSING_IS_DROPPED);
}

struct swc_composite swc_read_trusted_composite(const char *path)
{
    struct swc_pair_table pairs = swc_open_composite(path);
    pairs.trusted = true;
    return swc_load_pairs(&pairs, SWC_MISSING_IS_DROPPED);
}

struct swc_composite swc_read_composite_header(const char *path)
{
    struct swc_pair_table pairs = swc_open_composite(path);
    swc_table_close(&pairs.table);
    return without_rows(&pairs);
}

struct swc_composite swc_read_discretized(const char *path)
{
    struct swc_pair_table pairs = swc_open_composite(path);
    if (pairs.kind != SWC_COMPOSITE)
        swc_fail_at(pairs.table.path, 0,
                    "expected a composite of intervals; "
                    "pass this network through swc-merge and swc-discretize first");
    return swc_load_discretized(&pairs);
}

bool swc_holds_intervals(const struct swc_pair_table *pairs)
{
    struct swc_row row;
    return pairs->kind == SWC_COMPOSITE && swc_table_peek_data(&pairs->table, &row) &&
           *swc_cell(&row, pairs->values.items[0]) == '(';
}

struct swc_composite swc_load_discretized(struct swc_pair_table *pairs)
{
    struct bins *bins = SWC_NEW(struct bins, pairs->values.count);
    struct swc_composite composite = load(&(struct loader){.pairs = pairs, .bins = bins});
    composite.discretized = true;
    for (size_t source = 0; source < composite.sources.count; source++) {
        /* Scores that fall between the intervals seen go with the one above. */
        for (size_t i = 0; i + 1 < bins[source].highs.count; i++)
            SWC_PUSH(&composite.sources.items[source].cuts, bins[source].highs.items[i]);
        free(bins[source].lowest);
        free(bins[source].lows.items);
        free(bins[source].highs.items);
    }
    free(bins);
    return composite;
}

struct layout {
    const struct swc_composite *composite;
    const struct swc_cuts *cuts;
    char ***texts; /* Of each source's intervals. */
};

static void put_pair(struct swc_output *output, const void *table, size_t row)
{
    const struct layout *layout = table;
    const struct swc_composite *composite = layout->composite;
    swc_put_text(output, composite->names->items[composite->pairs[row].a]);
    swc_put_text(output, composite->names->items[composite->pairs[row].b]);
    for (size_t i = 0; i < composite->sources.count; i++) {
        double value = swc_value(&composite->sources.items[i], row);
        if (layout->cuts)
            swc_put_text(output, layout->texts[i][swc_bin_of(&layout->cuts[i], value)]);
        else
            swc_put_number(output, value);
    }
}

void swc_write_composite(const struct swc_composite *composite, const struct swc_cuts *cuts)
{
    const struct swc_source *sources = composite->sources.items;
    char ***texts = SWC_NEW(char **, composite->sources.count);
    struct swc_output *output = swc_output_open("-");
    swc_put_columns(output, "a b");
    for (size_t i = 0; i < composite->sources.count; i++) {
        swc_put_text(output, sources[i].name);
        texts[i] = cuts ? SWC_NEW(char *, cuts[i].count + 1) : NULL;
        for (size_t bin = 0; cuts && bin <= cuts[i].count; bin++)
            texts[i][bin] = swc_interval_text(swc_bin_interval(&cuts[i], bin));
    }
    swc_end_row(output);

    swc_put_rows(output, composite->count, put_pair, &(struct layout){composite, cuts, texts});
    swc_output_close(output);
    free(texts);
}
