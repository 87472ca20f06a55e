#include "tables/run.h"

#include "tables/table.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static struct swc_entries read_entries(const char *path, const char *kind, const char *key,
                                       bool numeric)
{
    struct swc_table table = swc_table_open_kind(path, kind, SWC_COLUMNS(key, "value"));
    size_t name = swc_table_column(&table, key), value = swc_table_column(&table, "value");
    struct swc_entries entries = {0};
    while (swc_table_next(&table))
        SWC_PUSH(&entries, (struct swc_entry){swc_format("%s", swc_table_text(&table, name)),
                                              swc_format("%s", swc_table_text(&table, value)),
                                              numeric ? swc_table_number(&table, value) : 0});
    swc_table_close(&table);
    return entries;
}

struct swc_entries swc_read_settings(const char *path)
{
    return read_entries(path, "a run's settings", "setting", false);
}

const char *swc_setting(struct swc_entries settings, const char *name)
{
    for (size_t i = 0; i < settings.count; i++)
        if (strcmp(settings.items[i].name, name) == 0)
            return settings.items[i].text;
    return NULL;
}

struct swc_entries swc_read_metrics(const char *path)
{
    return read_entries(path, "metrics", "metric", true);
}

/* A run.tsv that opens otherwise is somebody else's, and need not even be a table. */
struct swc_entries swc_read_record(const char *folder)
{
    static const char ours[] = "setting\tvalue\nversion\t";
    char opening[sizeof ours] = "", *path = swc_format("%s/run.tsv", folder);
    FILE *file = fopen(path, "r");
    bool found = file && fread(opening, sizeof ours - 1, 1, file) && strcmp(opening, ours) == 0;
    if (file)
        fclose(file);
    return found ? swc_read_settings(path) : (struct swc_entries){0};
}

bool swc_lists_files(struct swc_entries record)
{
    return swc_setting(record, "kept:predicted.tsv");
}

const char *swc_fingerprint(const char *path)
{
    struct stat status;
    FILE *file = lstat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    if (!file)
        return "";
    unsigned char chunk[1 << 16];
    unsigned long sum = 0;
    while (!feof(file) && !ferror(file))
        sum = crc32(sum, chunk, fread(chunk, 1, sizeof chunk, file));
    fclose(file);
    return swc_format("%zu bytes, CRC-32 %08lx", (size_t)status.st_size, sum);
}

bool swc_is_of_run(struct swc_entries record, const char *folder, const char *name)
{
    const char *listed = swc_setting(record, swc_format("kept:%s", name));
    return listed && strcmp(listed, swc_fingerprint(swc_format("%s/%s", folder, name))) == 0;
}

static void find(const char **path, struct swc_entries record, const char *folder, const char *name)
{
    if (*path)
        return;
    char *kept = swc_format("%s/%s", folder, name);
    bool present = access(kept, F_OK) == 0;
    if (swc_lists_files(record) ? swc_is_of_run(record, folder, name) : present)
        *path = kept;
    else if (swc_setting(record, swc_format("kept:%s", name)))
        swc_fail_at(kept, 0,
                    "%s, so the folder is not one whole run; run swc-predict again with "
                    "another --keep folder, or name the files instead of the folder",
                    present ? "not the file that run.tsv lists" : "missing");
    else if (present)
        swc_note("%s: left out, as the run did not write it", kept);
}

void swc_find_run_files(struct swc_run_files *files)
{
    const char *folder = files->predicted;
    struct stat status;
    if (stat(folder, &status) != 0 || !S_ISDIR(status.st_mode))
        return;
    struct swc_entries record = swc_read_record(folder);
    files->predicted = NULL;
    find(&files->predicted, record, folder, "predicted.tsv");
    if (!files->predicted)
        swc_fail_at(folder, 0, "has no predicted.tsv; swc-predict --keep writes such a folder");
    find(&files->variants, record, folder, "variants.tsv");
    find(&files->network, record, folder, "network.tsv");
    find(&files->known, record, folder, "known.tsv");
    find(&files->composite, record, folder, "composite.tsv");
    find(&files->model, record, folder, "model.tsv");
    find(&files->curves, record, folder, "curves.tsv");
    find(&files->accuracy, record, folder, "accuracy.tsv");
    find(&files->settings, (struct swc_entries){0}, folder, "run.tsv");
}
