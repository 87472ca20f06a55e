#include "show/page_contents.h"

#include "base/sort.h"
#include "core/agreement.h"
#include "tables/composite.h"
#include "tables/curves.h"
#include "tables/joined.h"
#include "tables/model.h"
#include "tables/network.h"
#include "tables/profiles.h"
#include "tables/purifications.h"
#include "tables/renamed.h"

/* The rows that are variants of others, or the rest, best first. */
static struct swc_complexes choose_rows(const struct swc_complexes *all, bool variants)
{
    const char **parents = swc_complexes_find_column(all, "variant_of");
    struct swc_complexes chosen = {
        .sets.names = all->sets.names, .ids = all->ids, .origins = all->origins};
    for (size_t i = 0; i < all->columns.count; i++)
        SWC_PUSH(&chosen.columns, all->columns.items[i]);
    for (size_t i = 0; i < all->sets.count; i++) {
        const struct swc_set *set = &all->sets.items[i];
        if (variants == (parents && !swc_is_missing(parents[set->origin])))
            swc_sets_add(&chosen.sets, set->members, set->size, set->score)->origin = set->origin;
    }
    swc_sets_sort(&chosen.sets);
    return chosen;
}

/* By members and then by name, so that the order of the file leaves no trace in the page. */
static struct swc_complexes read_known(const char *path)
{
    struct swc_complexes known = swc_read_complexes(path);
    struct swc_set *sets = known.sets.items;
    swc_sort(sets, known.sets.count, sizeof *sets, swc_by_members);
    const char **names = swc_complexes_find_column(&known, "name");
    for (size_t next = 1; names && next < known.sets.count; next++) {
        struct swc_set set = sets[next];
        size_t place = next;
        for (; place && swc_compare_members(&sets[place - 1], &set) == 0 &&
               strcmp(names[sets[place - 1].origin], names[set.origin]) > 0;
             place--)
            sets[place] = sets[place - 1];
        sets[place] = set;
    }
    return known;
}

static void read_complexes(struct swc_page *page)
{
    const struct swc_run_files *files = &page->files.run;
    struct swc_complexes all = swc_read_complexes(files->predicted);
    swc_add_listed_proteins(&all);
    page->map = choose_rows(&all, false);
    if (files->variants) {
        swc_sets_free(&all.sets);
        all = swc_read_complexes(files->variants);
    }
    page->variants = choose_rows(&all, true);
    swc_sets_free(&all.sets);
    if (files->known)
        page->known = read_known(files->known);
}

static void read_run(struct swc_page *page)
{
    const struct swc_run_files *files = &page->files.run;
    if (files->settings)
        page->settings = swc_read_settings(files->settings);
    if (files->accuracy)
        page->accuracy = swc_read_metrics(files->accuracy);
    if (files->curves)
        page->curves = swc_read_curves(files->curves);
    if (files->model)
        page->model = swc_read_model(files->model);
    if (files->composite)
        page->composite = swc_read_trusted_composite(files->composite);
    page->network = files->network ? swc_read_edges(files->network)
                                   : (struct swc_edges){.names = swc_names_new()};
}

static void require_like_names(const struct swc_page *page, const struct swc_names *names,
                               const char *path)
{
    swc_require_shared_names(page->map.sets.names, swc_path_label(page->files.run.predicted), names,
                             swc_path_label(path));
}

static void read_experiments(struct swc_page *page)
{
    for (size_t i = 0; i < page->files.profiles.count; i++) {
        struct swc_named_file file = swc_named_file(page->files.profiles.items[i]);
        struct swc_fractionation run = {file.name ? file.name : "run",
                                        swc_read_profiles(file.path)};
        require_like_names(page, run.profiles.names, file.path);
        SWC_PUSH(&page->fractionations, run);
    }
    for (size_t i = 0; i < page->files.purifications.count; i++) {
        const char *path = page->files.purifications.items[i];
        SWC_PUSH(&page->studies, swc_read_purifications(path));
        require_like_names(page, page->studies.items[i].names, path);
    }
}

/* Proteins that are in no complex can be searched for too, so the page has the names of all. */
static void share_names(struct swc_page *page)
{
    struct swc_sets others = {.names = swc_names_new()};
    if (page->files.run.composite) {
        require_like_names(page, page->composite.names, page->files.run.composite);
        free(swc_names_absorb(others.names, page->composite.names));
    }
    for (size_t i = 0; i < page->studies.count; i++)
        free(swc_names_absorb(others.names, page->studies.items[i].names));
    struct swc_sets *lists[] = {&others, &page->map.sets, &page->variants.sets, &page->known.sets};
    swc_sets_share_names(lists, SWC_LENGTH(lists) - !page->files.run.known);
    page->names = others.names;
}

static void read_labels_and_columns(struct swc_page *page)
{
    struct swc_labels labels = swc_open_labels(page->files.labels, page->names);
    page->labels = swc_labels_of(&labels, page->names);
    swc_join_columns(&page->map, page->labels, page->files.columns);
    const char **candidates = swc_complexes_find_column(&page->map, "candidates");
    if (candidates)
        page->candidates = swc_copy(candidates, page->map.origins, sizeof *candidates);
    swc_show_labels(&page->map, &labels);
}

void swc_read_page_files(struct swc_page *page)
{
    swc_find_run_files(&page->files.run);
    read_complexes(page);
    read_run(page);
    read_experiments(page);
    /* A few complexes may well be all new, though the data that they come from are not. */
    if (page->files.run.known && page->files.run.composite)
        swc_require_shared_names(page->composite.names, swc_path_label(page->files.run.composite),
                                 page->known.sets.names, swc_path_label(page->files.run.known));
    else if (page->files.run.known)
        require_like_names(page, page->known.sets.names, page->files.run.known);
    share_names(page);
    read_labels_and_columns(page);
}
