/*
 * OpenBLAS maps a buffer for each thread that uses it, and retries for ever if that is refused, as
 * under the ulimit -v of a batch system. These checks turn the hang into a message.
 */
#include "base/blas.h"

#include "base/memory.h"

#include <cblas.h>
#include <errno.h>
#include <omp.h>
#include <sys/resource.h>

/* 128 MB for the buffer, and 8 for the thread's stack. */
static const size_t bytes_per_thread = (size_t)136 << 20;

static rlim_t limit_on(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

static bool has_room(size_t bytes)
{
    return limit_on(RLIMIT_AS) >= bytes && limit_on(RLIMIT_DATA) >= bytes;
}

/* It starts threads of its own as it is loaded. If one gets no buffer, even exit waits for ever. */
__attribute__((constructor)) static void require_room_for_its_threads(void)
{
    size_t threads = (size_t)openblas_get_num_threads();
    swc_program = program_invocation_short_name;
    if (threads > 1 && !has_room(threads * bytes_per_thread))
        swc_fail("out of memory: OpenBLAS starts %zu threads; raise the limit (ulimit -v), or "
                 "export OPENBLAS_NUM_THREADS=1",
                 threads);
}

void swc_blas_start(void)
{
    enum { SIDE = 256 }; /* Much smaller products are done without a buffer. */
    openblas_set_num_threads(1);
    if (has_room(RLIM_INFINITY))
        return;
    /* Each thread takes its buffer now, before our own data can use up the room. */
    float (*matrices)[2][SIDE * SIDE] = swc_allocate(omp_get_max_threads(), sizeof *matrices);
#pragma omp parallel
    {
#pragma omp single
        {
            void *volatile room = swc_allocate(omp_get_num_threads(), bytes_per_thread);
            free(room);
        }
        float *in = matrices[omp_get_thread_num()][0], *out = matrices[omp_get_thread_num()][1];
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, SIDE, SIDE, SIDE, 1, in, SIDE, in,
                    SIDE, 0, out, SIDE);
    }
    free(matrices);
}
