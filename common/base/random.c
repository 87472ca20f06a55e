#include "base/random.h"

#include "base/memory.h"

#include <math.h>

double swc_random_normal(struct swc_random *random)
{
    double radius = sqrt(-2 * log(1 - swc_random_unit(random)));
    return radius * cos(2 * M_PI * swc_random_unit(random));
}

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
