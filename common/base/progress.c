#include "base/progress.h"

#include "base/error.h"

#include <omp.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool wanted;
static atomic_bool shown;
static _Atomic double due;

void swc_progress_start(void)
{
    wanted = !swc_quiet && isatty(STDERR_FILENO);
    due = omp_get_wtime() + 1;
    atexit(swc_progress_clear);
}

void swc_progress(const char *what, size_t done, size_t total)
{
    if (!wanted || omp_get_wtime() < due)
        return;
    due = omp_get_wtime() + 0.2;
    shown = true;
    if (total)
        fprintf(stderr, "\r%s: %s %zu/%zu\033[K", swc_program, what, done, total);
    else
        fprintf(stderr, "\r%s: %s %zu\033[K", swc_program, what, done);
}

void swc_progress_clear(void)
{
    if (atomic_exchange(&shown, false))
        fputs("\r\033[K", stderr);
}
