#include "core/agreement.h"

#include <ctype.h>

static size_t count_shared(const struct swc_names *x, const struct swc_names *y)
{
    size_t shared = 0;
    for (size_t i = 0; i < x->count; i++)
        shared += swc_names_has(y, x->items[i]);
    return shared;
}

static struct swc_names *in_upper_case(const struct swc_names *names)
{
    struct swc_names *upper = swc_names_new();
    for (size_t i = 0; i < names->count; i++) {
        size_t length = strlen(names->items[i]);
        char *text = swc_copy(names->items[i], length, 1);
        for (size_t place = 0; place < length; place++)
            text[place] = (char)toupper((unsigned char)text[place]);
        swc_names_add(upper, text, length);
        free(text);
    }
    return upper;
}

void swc_require_shared_names(const struct swc_names *x, const char *x_label,
                              const struct swc_names *y, const char *y_label)
{
    size_t shared = count_shared(x, y);
    if (shared * SWC_CASE_BLIND_GAIN >= x->count || shared * SWC_CASE_BLIND_GAIN >= y->count)
        return;
    struct swc_names *upper_x = in_upper_case(x), *upper_y = in_upper_case(y);
    if (count_shared(upper_x, upper_y) > shared * SWC_CASE_BLIND_GAIN)
        swc_fail("%s and %s share their names only when letter case is ignored; "
                 "bring them to one spelling with swc-map --ignore-case",
                 x_label, y_label);
    if (!shared)
        swc_fail("%s and %s share no protein names (\"%.40s\" against \"%.40s\"); "
                 "bring them to one kind of name with swc-map",
                 x_label, y_label, x->items[0], y->items[0]);
    swc_names_free(upper_x);
    swc_names_free(upper_y);
}

void swc_require_connected_names(struct swc_names *const *names, const char *const *labels,
                                 size_t count)
{
    if (count < 2)
        return;
    /* Grow one group from the first input, until all have joined or the rest cannot. */
    struct swc_names *group = swc_names_new();
    bool *joined = SWC_NEW(bool, count);
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < count; i++) {
            if (joined[i] || (group->count && !count_shared(names[i], group)))
                continue;
            swc_require_shared_names(names[i], labels[i], group, "the other input");
            free(swc_names_absorb(group, names[i]));
            joined[i] = grew = true;
        }
    }
    for (size_t i = 0; i < count; i++)
        if (!joined[i])
            swc_require_shared_names(names[i], labels[i], group, labels[0]);
    free(joined);
    swc_names_free(group);
}
