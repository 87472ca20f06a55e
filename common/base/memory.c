#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void *checked(void *memory)
{
    if (!memory)
        swc_fail("out of memory");
    return memory;
}

void *swc_allocate(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *swc_resize(void *memory, size_t count, size_t size)
{
    return checked(reallocarray(memory, count ? count : 1, size));
}

void *swc_copy(const void *memory, size_t count, size_t size)
{
    void *copy = swc_resize(NULL, count, size);
    return count ? memcpy(copy, memory, count * size) : copy;
}

char *swc_format(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return checked(length < 0 ? NULL : text);
}
