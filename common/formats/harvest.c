#include "formats/reader.h"

#include "base/number.h"
#include "base/sort.h"
#include "io/aliases.h"
#include "io/complexes.h"
#include "io/evidence.h"
#include "io/network.h"

static uint32_t number_of(struct swc_names *names, struct swc_slice name)
{
    return swc_names_add(names, name.text, name.length);
}

void swc_harvest_start(struct swc_import *import)
{
    struct swc_names *names = import->names = swc_names_new();
    import->evidence = (struct swc_evidence){
        .names = names, .publications = swc_names_new(), .methods = swc_names_new()};
    import->edges.names = names;
    import->annotations = (struct swc_annotations){.names = names, .terms = swc_names_new()};
    import->aliases = (struct swc_aliases){.names = names, .aliases = swc_names_new()};
}

/* A gene that is really called 1.28 must not cost the user a whole database. */
static bool keeps_new_name(struct swc_import *import, struct swc_slice name)
{
    char *text = swc_format("%.*s", (int)name.length, name.text);
    if (import->format->homemade)
        swc_table_check_name(&import->table, text);
    bool keep = swc_keeps_item(import, !swc_name_fault(text), "name",
                               "it would read as a number or a comment", name);
    free(text);
    return keep;
}

static bool keeps_named(struct swc_import *import, bool named)
{
    return swc_keeps(import, named,
                     import->format->homemade ? "no name"
                                              : "no name of the kind that --id chooses");
}

static swc_protein take_name(struct swc_import *import, struct swc_slice name)
{
    swc_protein protein = swc_names_find(import->names, name.text, name.length);
    return protein == SWC_NONE && keeps_new_name(import, name) ? number_of(import->names, name)
                                                               : protein;
}

swc_protein swc_take_protein(struct swc_import *import, struct swc_slice name)
{
    return keeps_named(import, name.length) ? take_name(import, name) : SWC_NONE;
}

bool swc_take_pair(struct swc_import *import, struct swc_slice a, struct swc_slice b,
                   struct swc_pair *pair)
{
    if (!keeps_named(import, a.length && b.length))
        return false;
    swc_protein first = take_name(import, a);
    *pair = swc_pair(first, take_name(import, b));
    return pair->b != SWC_NONE &&
           swc_keeps(import, pair->a != pair->b, "a protein paired with itself");
}

void swc_take_report(struct swc_import *import, struct swc_pair pair, struct swc_slice publication,
                     struct swc_slice method)
{
    struct swc_evidence *evidence = &import->evidence;
    struct swc_slice unknown = swc_slice("unknown");
    SWC_PUSH(evidence,
             (struct swc_report){
                 pair,
                 number_of(evidence->publications, publication.length ? publication : unknown),
                 number_of(evidence->methods, method.length ? method : unknown)});
}

void swc_take_edge(struct swc_import *import, struct swc_slice a, struct swc_slice b, double weight)
{
    struct swc_pair pair;
    if (swc_take_pair(import, a, b, &pair))
        SWC_PUSH(&import->edges, (struct swc_edge){pair.a, pair.b, weight});
}

void swc_take_annotation(struct swc_import *import, struct swc_slice name, struct swc_slice term)
{
    swc_protein protein = swc_take_protein(import, name);
    if (protein != SWC_NONE)
        SWC_PUSH(&import->annotations,
                 (struct swc_annotation){protein, number_of(import->annotations.terms, term)});
}

void swc_take_alias(struct swc_import *import, struct swc_slice alias, swc_protein protein,
                    uint32_t priority)
{
    if (alias.length &&
        swc_keeps_item(import, *alias.text != '#', "synonym", "it would read as a comment", alias))
        SWC_PUSH(&import->aliases,
                 (struct swc_alias){number_of(import->aliases.aliases, alias), protein, priority});
}

swc_protein swc_take_gene(struct swc_import *import, const struct swc_gene *gene)
{
    swc_protein protein = swc_take_protein(import, gene->ids[import->settings.id]);
    if (protein == SWC_NONE)
        return SWC_NONE;
    if (import->settings.to == SWC_TO_LABELS) {
        swc_take_alias(import, gene->ids[SWC_SYMBOL], protein, SWC_PRIMARY);
        return SWC_NONE;
    }
    for (size_t kind = 0; kind < SWC_ID_KINDS; kind++)
        swc_take_alias(import, gene->ids[kind], protein, SWC_PRIMARY);
    for (struct swc_slice rest = gene->synonyms, synonym; swc_next_item(&rest, "|", &synonym);)
        swc_take_alias(import, synonym, protein, SWC_SYNONYM);
    return protein;
}

size_t swc_take_complex(struct swc_import *import, struct swc_slice name, double score)
{
    SWC_PUSH(&import->complexes,
             (struct swc_entry){.name = swc_format("%.*s", (int)name.length, name.text),
                                .score = score});
    return import->complexes.count - 1;
}

void swc_take_member(struct swc_import *import, size_t complex, struct swc_slice name)
{
    swc_protein protein = name.length ? take_name(import, name) : SWC_NONE;
    if (protein != SWC_NONE)
        SWC_PUSH(&import->complexes.items[complex], protein);
}

static int compare_members(const struct swc_entry *x, const struct swc_entry *y)
{
    return swc_compare_members(&(struct swc_set){x->items, x->count},
                               &(struct swc_set){y->items, y->count});
}

static int compare_entries(const void *left, const void *right)
{
    const struct swc_entry *x = left, *y = right;
    int order = compare_members(x, y);
    return order ? order : strcmp(x->name, y->name);
}

/* The distinct names of sorted entries, joined by "; ", or NULL if they have none. */
static char *join_names(const struct swc_entry *entry, const struct swc_entry *end)
{
    SWC_ARRAY(char) text = {0};
    for (const char *last = ""; entry < end; last = entry++->name) {
        if (strcmp(entry->name, last) == 0)
            continue;
        SWC_RESERVE(&text, strlen(entry->name) + sizeof "; ");
        char *next = stpcpy(text.items + text.count, text.count ? "; " : "");
        text.count = stpcpy(next, entry->name) - text.items;
    }
    return text.items;
}

/* Keeps the entries of two proteins or more, and sorts them, so that identical ones adjoin. */
static void sort_entries(struct swc_import *import)
{
    struct swc_entry *entries = import->complexes.items;
    size_t kept = 0;
    for (size_t i = 0; i < import->complexes.count; i++) {
        entries[i].count = swc_sort_distinct_indices(entries[i].items, entries[i].count);
        if (swc_keeps_item(import, entries[i].count > 1, "set", "fewer than two distinct proteins",
                           SWC_NO_SLICE))
            entries[kept++] = entries[i];
    }
    import->complexes.count = kept;
    swc_sort(entries, kept, sizeof *entries, compare_entries);
}

static size_t write_complexes(struct swc_import *import)
{
    const struct swc_entry *entries = import->complexes.items;
    size_t count = import->complexes.count;
    struct swc_complexes result = {.sets.names = import->names, .origins = count};
    const char **names = swc_complexes_add_column(&result, "name");
    for (size_t first = 0, end = 0; first < count; first = end) {
        double score = 0;
        for (; end < count && compare_members(&entries[first], &entries[end]) == 0; end++)
            score = SWC_MAX(score, entries[end].score);
        names[result.sets.count] = join_names(entries + first, entries + end);
        swc_sets_add(&result.sets, entries[first].items, entries[first].count, score);
    }
    swc_sets_sort_names(&result.sets);
    swc_write_complexes(&result);
    return count - result.sets.count;
}

static size_t write_network(struct swc_edges *edges)
{
    uint32_t *numbers = swc_names_sort(edges->names);
    for (struct swc_edge *edge = edges->items; edge < edges->items + edges->count; edge++)
        *edge = (struct swc_edge){numbers[edge->a], numbers[edge->b], edge->weight};
    free(numbers);
    size_t repeats = swc_edges_fold(edges);
    swc_write_edges(edges);
    return repeats;
}

void swc_harvest_write(struct swc_import *import)
{
    const char *path = import->table.path;
    sort_entries(import);
    swc_report_filters(import, import->evidence.count + import->edges.count +
                                   import->complexes.count + import->annotations.count +
                                   import->aliases.count);
    if (import->format->homemade)
        swc_note_dates(path, import->names);
    switch ((enum swc_product)import->settings.to) {
    case SWC_TO_EVIDENCE:
        swc_note_dropped(path, swc_evidence_sort(&import->evidence), "report", "a repeat");
        swc_write_evidence(&import->evidence);
        break;
    case SWC_TO_NETWORK:
        swc_note_dropped(path, write_network(&import->edges), "row",
                         "a repeated pair, which keeps its largest value");
        break;
    case SWC_TO_COMPLEXES:
        swc_note_dropped(path, write_complexes(import), "set",
                         "the same members as another, which takes its name too");
        break;
    case SWC_TO_ANNOTATIONS:
    case SWC_TO_PAPERS:
        swc_note_dropped(path, swc_annotations_sort(&import->annotations), "annotation",
                         "a repeat");
        swc_write_annotations(&import->annotations);
        break;
    case SWC_TO_ALIASES:
        swc_aliases_sort(&import->aliases);
        swc_write_aliases(&import->aliases);
        break;
    case SWC_TO_LABELS:
        swc_aliases_sort(&import->aliases);
        swc_write_aliases_as_labels(&import->aliases);
        break;
    }
}
