#include "base/random.h"

#include "base/memory.h"

size_t *swc_random_order(struct swc_random *random, size_t count)
{
    size_t *order = SWC_NEW(size_t, count);
    for (size_t i = 0; i < count; i++) {
        size_t place = swc_random_below(random, i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    return order;
}
