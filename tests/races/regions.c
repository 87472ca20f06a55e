/*
 * Linked into each tool that make races builds. Whenever a parallel region starts a team of
 * threads, its place in the source is added to the file that REGIONS names, so that the tests can
 * tell whether they have reached every region.
 */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* The ident_t of LLVM's OpenMP library. */
struct location {
    int32_t flags[4];
    const char *source; /* ";FILE;FUNCTION;LINE;COLUMN;;" */
};

enum { MOST_SHARED = 24 };

/* The linker's --wrap puts the first in place of the library's function, which is the second. */
/* NOLINTNEXTLINE(misc-use-internal-linkage) */
void start_team(struct location *location, int32_t count, void *body,
                ...) __asm__("__wrap___kmpc_fork_call");
void really_start_team(struct location *location, int32_t count, void *body,
                       ...) __asm__("__real___kmpc_fork_call");

#define EIGHT(v) (v)[0], (v)[1], (v)[2], (v)[3], (v)[4], (v)[5], (v)[6], (v)[7]

void start_team(struct location *location, int32_t count, void *body, ...)
{
    const char *path = getenv("REGIONS");
    FILE *file = path ? fopen(path, "a") : NULL;
    if (!file || fprintf(file, "%s\n", location->source) < 0 || fclose(file) || count > MOST_SHARED)
        abort();

    /* C cannot pass its variable arguments on, but these are all pointers to shared variables. */
    void *shared[MOST_SHARED] = {0};
    va_list arguments;
    va_start(arguments, body);
    for (int i = 0; i < count; i++)
        shared[i] = va_arg(arguments, void *);
    va_end(arguments);
    really_start_team(location, count, body, EIGHT(shared), EIGHT(shared + 8), EIGHT(shared + 16));
}
