#include "core/sets.h"

#include "base/random.h"
#include "base/sort.h"

struct swc_set *swc_sets_add(struct swc_sets *sets, const swc_protein *members, size_t size,
                             double score)
{
    struct swc_set set = {swc_copy(members, size, sizeof *members), 0, score, sets->count};
    set.size = swc_sort_distinct_indices(set.members, size);
    SWC_PUSH(sets, set);
    return &sets->items[sets->count - 1];
}

void swc_sets_append(struct swc_sets *sets, const struct swc_sets *more)
{
    for (size_t i = 0; i < more->count; i++)
        swc_sets_add(sets, more->items[i].members, more->items[i].size, more->items[i].score);
}

void swc_sets_free(struct swc_sets *sets)
{
    for (size_t i = 0; i < sets->count; i++)
        free(sets->items[i].members);
    free(sets->items);
    *sets = (struct swc_sets){.names = sets->names};
}

struct swc_sets swc_sets_from_labels(struct swc_names *names, const uint32_t *labels, size_t count)
{
    struct swc_keyed *order = SWC_NEW(struct swc_keyed, count);
    for (size_t protein = 0; protein < count; protein++)
        order[protein] = (struct swc_keyed){labels[protein], protein};
    swc_sort_keyed(order, count);

    struct swc_sets sets = {.names = names};
    swc_protein *members = SWC_NEW(swc_protein, count);
    for (size_t i = 0, size = 0; i < count; i++) {
        members[size++] = (swc_protein)order[i].index;
        if (i + 1 == count || order[i + 1].key != order[i].key) {
            swc_sets_add(&sets, members, size, 0);
            size = 0;
        }
    }
    free(members);
    free(order);
    return sets;
}

int swc_compare_members(const struct swc_set *x, const struct swc_set *y)
{
    for (size_t i = 0; i < x->size && i < y->size; i++)
        if (x->members[i] != y->members[i])
            return SWC_COMPARE(x->members[i], y->members[i]);
    return SWC_COMPARE(x->size, y->size);
}

int swc_by_members(const void *x, const void *y)
{
    return swc_compare_members(x, y);
}

static int compare_best_first(const void *left, const void *right)
{
    const struct swc_set *x = left, *y = right;
    int order = x->score != y->score ? SWC_COMPARE(y->score, x->score) : swc_compare_members(x, y);
    return order ? order : SWC_COMPARE(x->origin, y->origin);
}

void swc_sets_sort(struct swc_sets *sets)
{
    swc_sort(sets->items, sets->count, sizeof *sets->items, compare_best_first);
}

void swc_sets_keep(struct swc_sets *sets, const bool *keep)
{
    size_t kept = 0;
    for (size_t i = 0; i < sets->count; i++)
        if (keep[i])
            sets->items[kept++] = sets->items[i];
        else
            free(sets->items[i].members);
    sets->count = kept;
}

void swc_sets_drop_small(struct swc_sets *sets, size_t min_size)
{
    bool *keep = SWC_NEW(bool, sets->count);
    for (size_t i = 0; i < sets->count; i++)
        keep[i] = sets->items[i].size >= min_size;
    swc_sets_keep(sets, keep);
    free(keep);
}

void swc_sets_drop_weak(struct swc_sets *sets, double min_score)
{
    bool *keep = SWC_NEW(bool, sets->count);
    for (size_t i = 0; i < sets->count; i++)
        keep[i] = sets->items[i].score >= min_score;
    swc_sets_keep(sets, keep);
    free(keep);
}

static void remove_repeats(struct swc_sets *sets, bool summing)
{
    struct swc_keyed *order = SWC_NEW(struct swc_keyed, sets->count);
    for (size_t i = 0; i < sets->count; i++) {
        const struct swc_set *set = &sets->items[i];
        order[i] = (struct swc_keyed){
            swc_hash_text((const char *)set->members, set->size * sizeof *set->members), i};
    }
    swc_sort_keyed(order, sets->count);

    bool *keep = SWC_NEW(bool, sets->count);
    for (size_t i = 0, first_of_hash = 0; i < sets->count; i++) {
        if (order[i].key != order[first_of_hash].key)
            first_of_hash = i;
        size_t same = first_of_hash;
        while (swc_compare_members(&sets->items[order[same].index], &sets->items[order[i].index]))
            same++;
        keep[order[i].index] = same == i;
        if (summing && same != i)
            sets->items[order[same].index].score += sets->items[order[i].index].score;
    }
    swc_sets_keep(sets, keep);
    free(keep);
    free(order);
}

void swc_sets_drop_repeats(struct swc_sets *sets)
{
    remove_repeats(sets, false);
}

void swc_sets_sum_repeats(struct swc_sets *sets)
{
    remove_repeats(sets, true);
}

bool swc_sets_scored(const struct swc_sets *sets)
{
    for (size_t i = 0; i < sets->count; i++)
        if (sets->items[i].score > 0)
            return true;
    return sets->count == 0;
}

size_t swc_sets_origins(const struct swc_sets *sets)
{
    size_t origins = 0;
    for (size_t i = 0; i < sets->count; i++)
        origins = SWC_MAX(origins, sets->items[i].origin + 1);
    return origins;
}

/*
 * Searching for a pair costs about as much as walking 16 links, so large sets are walked. That
 * gains 35% for swc-ipca --tin 0.3 on a dense network, and gives the same bits. No protein is
 * marked before or after.
 */
static double inner_weight(const struct swc_network *network, const swc_protein *members,
                           size_t size, bool *is_member)
{
    size_t links = 0;
    for (size_t i = 0; i < size; i++)
        links += swc_degree(network, members[i]);
    if (links > 16 * size * size)
        return swc_inner_weight(network, members, size);
    for (size_t i = 0; i < size; i++)
        is_member[members[i]] = true;
    double weight = swc_weight_among(network, members, size, is_member);
    for (size_t i = 0; i < size; i++)
        is_member[members[i]] = false;
    return weight;
}

double *swc_densities(const struct swc_sets *sets, const struct swc_network *network)
{
    const struct swc_names *own = sets->names;
    swc_protein *vertex = swc_names_translate(own, network->names);
    double *density = SWC_NEW(double, swc_sets_origins(sets));
#pragma omp parallel if (sets->count > 1000) /* Fewer are done before threads would start. */
    {
        swc_protein *members = SWC_NEW(swc_protein, own->count);
        bool *is_member = SWC_NEW(bool, network->size);
#pragma omp for schedule(dynamic, 16)
        for (size_t i = 0; i < sets->count; i++) {
            const struct swc_set *set = &sets->items[i];
            size_t inside = 0;
            for (size_t place = 0; place < set->size; place++)
                if (vertex[set->members[place]] < network->size)
                    members[inside++] = vertex[set->members[place]];
            swc_sort_distinct_indices(members, inside);
            density[set->origin] =
                swc_mean_over_pairs(inner_weight(network, members, inside, is_member), set->size);
        }
        SWC_FREE(members, is_member);
    }
    free(vertex);
    return density;
}

void swc_sets_score_by_density(struct swc_sets *sets, const struct swc_network *network)
{
    double *density = swc_densities(sets, network);
    for (size_t i = 0; i < sets->count; i++)
        sets->items[i].score = density[sets->items[i].origin];
    free(density);
}

void swc_finish_clusters(struct swc_sets *sets, const struct swc_network *network, size_t min_size)
{
    sets->names = network->names;
    swc_sets_drop_small(sets, min_size);
    swc_sets_drop_repeats(sets);
    swc_sets_score_by_density(sets, network);
    swc_sets_sort(sets);
}

void swc_sets_renumber(struct swc_sets *sets, uint32_t *numbers)
{
    for (size_t i = 0; i < sets->count; i++) {
        struct swc_set *set = &sets->items[i];
        for (size_t place = 0; place < set->size; place++)
            set->members[place] = numbers[set->members[place]];
        swc_sort_distinct_indices(set->members, set->size);
    }
    free(numbers);
}

void swc_sets_sort_names(struct swc_sets *sets)
{
    swc_sets_renumber(sets, swc_names_sort(sets->names));
}

void swc_sets_adopt_names(struct swc_sets *sets, struct swc_names *names)
{
    swc_sets_renumber(sets, swc_names_absorb(names, sets->names));
    sets->names = names;
}

void swc_sets_share_names(struct swc_sets *const *lists, size_t count)
{
    struct swc_names *names = swc_names_new();
    for (size_t i = 0; i < count; i++)
        free(swc_names_absorb(names, lists[i]->names));
    free(swc_names_sort(names));
    for (size_t i = 0; i < count; i++)
        swc_sets_adopt_names(lists[i], names);
}

bool swc_set_has(const struct swc_set *set, swc_protein protein)
{
    size_t place = swc_indices_below(set->members, set->size, protein);
    return place < set->size && set->members[place] == protein;
}

size_t swc_count_shared(const struct swc_set *x, const struct swc_set *y)
{
    size_t shared = 0;
    for (size_t i = 0, j = 0; i < x->size && j < y->size;) {
        swc_protein u = x->members[i], v = y->members[j];
        shared += u == v;
        i += u <= v;
        j += v <= u;
    }
    return shared;
}
