/*
 * OpenBLAS maps a large buffer for each thread, and retries for ever if that is refused, as under
 * the ulimit -v of a batch system.
 */
#include "base/blas.h"

#include "base/memory.h"
#include "base/number.h"

#include <cblas.h>
#include <omp.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { BUFFER_MEGABYTES = 128, MOST_BUFFERS = 64 };

/* OpenBLAS exports its pool of buffers, but declares it in no installed header. */
void *blas_memory_alloc(int position);
void blas_memory_free(void *buffer);

static bool is_limited(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

static bool memory_is_limited(void)
{
    return is_limited(RLIMIT_AS) || is_limited(RLIMIT_DATA);
}

/* It starts its own threads before main, unless the program's environment forbids that. */
static void restart_without_its_threads(int argc, char **argv, char **environment)
{
    static char setting[] = "OPENBLAS_NUM_THREADS=1";
    (void)argc;
    if (!memory_is_limited() || (*environment && strcmp(*environment, setting) == 0))
        return;
    size_t count = 0;
    while (environment[count])
        count++;
    char **longer = SWC_NEW(char *, count + 2);
    longer[0] = setting;
    memcpy(longer + 1, environment, count * sizeof *longer);
    char *program = realpath("/proc/self/exe", NULL);
    if (program)
        execve(program, argv, longer);
    free(program);
    free(longer);
}

__attribute__((used, section(".preinit_array"))) static void (*const before_libraries)(
    int, char **, char **) = restart_without_its_threads;

/* The pool keeps what is handed back, so no later call has to map anything. */
static void reserve_buffers(int count)
{
    void *buffers[MOST_BUFFERS];
    for (int i = 0; i < count; i++) {
        void *volatile room = malloc((size_t)(BUFFER_MEGABYTES + 1) << 20);
        if (!room)
            swc_fail("out of memory: OpenBLAS maps %d MB for each thread; "
                     "raise the limit (ulimit -v), or lower --threads",
                     BUFFER_MEGABYTES);
        free(room);
        buffers[i] = blas_memory_alloc(0);
    }
    for (int i = 0; i < count; i++)
        blas_memory_free(buffers[i]);
}

void swc_blas_start(void)
{
    openblas_set_num_threads(1);
    if (memory_is_limited())
        reserve_buffers(SWC_MIN(omp_get_max_threads(), MOST_BUFFERS));
}
