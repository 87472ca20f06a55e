#include "tables/protein_cell.h"

#include "base/sort.h"

static const char escaped[] = " %,;";
static const char *const escapes[] = {"%20", "%25", "%2C", "%3B"};
enum { ESCAPE_LENGTH = 3 };

/* The next byte of a name. Moves the cell past it. */
static char take_byte(const char **cell)
{
    for (size_t i = 0; **cell == '%' && escaped[i]; i++)
        if (strncmp(*cell, escapes[i], ESCAPE_LENGTH) == 0) {
            *cell += ESCAPE_LENGTH;
            return escaped[i];
        }
    return *(*cell)++;
}

struct swc_protein_list swc_split_proteins(const char *cell)
{
    if (!cell)
        return (struct swc_protein_list){0};
    struct swc_protein_list list = {.text = SWC_NEW(char, strlen(cell) + 1)};
    for (char *next = list.text; *(cell += strspn(cell, " ")); next++) {
        SWC_PUSH(&list, (struct swc_listed_protein){next});
        while (*cell && *cell != ' ')
            *next++ = take_byte(&cell);
    }
    return list;
}

void swc_protein_list_free(struct swc_protein_list *list)
{
    free(list->items);
    free(list->text);
}

bool swc_scan_scores(struct swc_protein_list *list, const char *cell)
{
    for (size_t i = 0; i < list->count; i++) {
        cell = swc_scan_number(cell + strspn(cell, " "), &list->items[i].score);
        if (!cell || (*cell && *cell != ' '))
            return false;
    }
    return !cell[strspn(cell, " ")];
}

static int by_name_then_best(const void *left, const void *right)
{
    const struct swc_listed_protein *x = left, *y = right;
    int order = strcmp(x->name, y->name);
    return order ? order : SWC_COMPARE(y->score, x->score);
}

void swc_sort_proteins(struct swc_protein_list *list, bool distinct)
{
    swc_sort(list->items, list->count, sizeof *list->items, by_name_then_best);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!distinct || !kept || strcmp(list->items[kept - 1].name, list->items[i].name) != 0)
            list->items[kept++] = list->items[i];
    list->count = kept;
}

char *swc_join_proteins(const struct swc_protein_list *list)
{
    struct swc_bytes text = {0};
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0)
            SWC_PUSH(&text, ' ');
        for (const char *byte = list->items[i].name; *byte; byte++) {
            if (*byte == ' ' || *byte == '%' || (!byte[1] && strchr(escaped, *byte)))
                for (const char *code = escapes[strchr(escaped, *byte) - escaped]; *code; code++)
                    SWC_PUSH(&text, *code);
            else
                SWC_PUSH(&text, *byte);
        }
    }
    SWC_PUSH(&text, '\0');
    return text.items;
}

char *swc_join_scores(const struct swc_protein_list *list)
{
    char *text = SWC_NEW(char, list->count *SWC_NUMBER_SIZE + 1), *next = text;
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0)
            *next++ = ' ';
        next += swc_print_number(next, list->items[i].score);
    }
    return swc_resize(text, next - text + 1, 1);
}

struct swc_protein_list swc_list_proteins(const char *const *names, const swc_protein *proteins,
                                          const double *scores, size_t count)
{
    struct swc_protein_list list = {0};
    SWC_RESERVE(&list, count);
    for (size_t i = 0; i < count; i++)
        SWC_PUSH(&list, (struct swc_listed_protein){names[proteins[i]], scores ? scores[i] : 0});
    return list;
}

static char *text_of(const struct swc_names *names, const swc_protein *proteins, size_t count,
                     bool sorted)
{
    struct swc_protein_list list = swc_list_proteins(names->items, proteins, NULL, count);
    if (sorted)
        swc_sort_proteins(&list, false);
    char *text = swc_join_proteins(&list);
    swc_protein_list_free(&list);
    return text;
}

char *swc_proteins_text(const struct swc_names *names, const swc_protein *proteins, size_t count)
{
    return text_of(names, proteins, count, false);
}

char *swc_members_text(const struct swc_names *names, const swc_protein *members, size_t size)
{
    return text_of(names, members, size, true);
}

char *swc_members_not_in(const struct swc_names *names, const struct swc_set *set,
                         const struct swc_set *other)
{
    swc_protein *members = SWC_NEW(swc_protein, set->size);
    size_t count = 0;
    for (size_t i = 0; i < set->size; i++)
        if (!swc_set_has(other, set->members[i]))
            members[count++] = set->members[i];
    char *text = swc_members_text(names, members, count);
    free(members);
    return text;
}
