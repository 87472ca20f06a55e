/*
 * Runs the tools themselves inside libFuzzer. FUZZ_COMMANDS holds command lines, one a line. An
 * input's first byte picks one, and the rest is its standard input. A command may refuse that, but
 * in "first | second" the second must accept whatever the first has written.
 *
 * A tool fails through _Exit and leaves memory and files to the end of the process. fuzz.mk diverts
 * those calls here, where a jump stands in for the exit, and what is left is then released.
 */
#include <csv.h>
#include <dlfcn.h>
#include <omp.h>
#include <search.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* NOLINTBEGIN(misc-use-internal-linkage): only the linker knows these names. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

enum { MOST_WORDS = 64 };

/* What the running tool holds, as search trees of addresses. */
static void *blocks, *files;

static jmp_buf ended;

static int compare_addresses(const void *x, const void *y)
{
    return ((uintptr_t)x > (uintptr_t)y) - ((uintptr_t)x < (uintptr_t)y);
}

static void *hold(void **tree, void *address)
{
    if (address)
        tsearch(address, tree, compare_addresses);
    return address;
}

static void *let_go(void **tree, void *address)
{
    tdelete(address, tree, compare_addresses);
    return address;
}

void fuzz_Exit(int status)
{
    longjmp(ended, status);
}

void *fuzz_calloc(size_t count, size_t size)
{
    return hold(&blocks, calloc(count, size));
}

void *fuzz_realloc(void *block, size_t size)
{
    return hold(&blocks, realloc(let_go(&blocks, block), size));
}

void *fuzz_malloc(size_t size)
{
    return fuzz_realloc(NULL, size);
}

void *fuzz_reallocarray(void *block, size_t count, size_t size)
{
    return hold(&blocks, reallocarray(let_go(&blocks, block), count, size));
}

void *fuzz_aligned_alloc(size_t alignment, size_t size)
{
    return hold(&blocks, aligned_alloc(alignment, size));
}

int fuzz_vasprintf(char **text, const char *format, va_list arguments)
{
    int length = vasprintf(text, format, arguments);
    hold(&blocks, *text);
    return length;
}

void fuzz_free(void *block)
{
    free(let_go(&blocks, block));
}

static FILE *last_opened;

FILE *fuzz_fopen(const char *path, const char *mode)
{
    return last_opened = hold(&files, fopen(path, mode));
}

FILE *fuzz_fdopen(int descriptor, const char *mode)
{
    return last_opened = hold(&files, fdopen(descriptor, mode));
}

/* The stream that unzips a file also closes it. */
FILE *fuzz_fopencookie(void *cookie, const char *mode, cookie_io_functions_t functions)
{
    let_go(&files, last_opened);
    return hold(&files, fopencookie(cookie, mode, functions));
}

int fuzz_csv_init(struct csv_parser *parser, unsigned char options)
{
    int status = csv_init(parser, options);
    csv_set_realloc_func(parser, fuzz_realloc);
    csv_set_free_func(parser, fuzz_free);
    return status;
}

int fuzz_fclose(FILE *file)
{
    return file == stdout ? fflush(file) : fclose(let_go(&files, file));
}

void fuzz_flockfile(FILE *file)
{
    (void)file;
}

int fuzz_atexit(void (*function)(void))
{
    (void)function;
    return 0;
}

static void close_file(void *file)
{
    fclose(file);
}

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "harness: %s\n", what);
        abort();
    }
}

/* An empty array's end is NULL + 0. gcc and clang give NULL, though clang's check objects. */
void fuzz_ubsan_handle_pointer_overflow(void *place, uintptr_t base, uintptr_t result)
{
    (void)place;
    require(!base && !result, "pointer arithmetic overflows, or starts from NULL");
}

static void fill(int descriptor, const void *bytes, size_t size)
{
    require(ftruncate(descriptor, 0) == 0 && pwrite(descriptor, bytes, size, 0) == (ssize_t)size &&
                lseek(descriptor, 0, SEEK_SET) == 0,
            "cannot write to memory");
}

static void swap_input_and_output(void)
{
    int input = dup(STDIN_FILENO);
    require(input >= 0, "cannot copy a descriptor");
    dup2(STDOUT_FILENO, STDIN_FILENO);
    dup2(input, STDOUT_FILENO);
    close(input);
    lseek(STDIN_FILENO, 0, SEEK_SET);
}

static int call_main(char *command)
{
    char *words[MOST_WORDS] = {strtok(command, " ")};
    int count = 1;
    while ((words[count] = strtok(NULL, " ")))
        require(++count < MOST_WORDS, "the command is too long");
    int (*tool)(int, char **);
    *(void **)&tool = words[0] ? dlsym(RTLD_DEFAULT, words[0]) : NULL;
    require(tool, "no such tool");
    return tool(count, words);
}

/* True if the tool succeeds. */
static bool run_tool(char *command)
{
    fill(STDOUT_FILENO, "", 0);
    volatile bool succeeded = false;
    if (!setjmp(ended))
        succeeded = call_main(command) == 0;
    /* Closing one file can close another, which must not search a tree that is being destroyed. */
    void *left_open = files;
    files = NULL;
    tdestroy(left_open, close_file);
    tdestroy(blocks, free);
    blocks = NULL;
    return succeeded;
}

/* Control characters are written as spaces, so cells that hold them need not read back. */
static bool is_text(const uint8_t *bytes, size_t size)
{
    while (size && (*bytes >= ' ' || strchr("\t\r\n", *bytes)))
        bytes++, size--;
    return !size;
}

static char *commands[UINT8_MAX + 1];
static size_t command_count;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    char *lines = getenv("FUZZ_COMMANDS");
    require(lines, "FUZZ_COMMANDS is not set");
    while (lines && command_count <= UINT8_MAX)
        commands[command_count++] = strsep(&lines, "\n");
    dup2(memfd_create("input", 0), STDIN_FILENO);
    dup2(memfd_create("output", 0), STDOUT_FILENO);
    setenv("PATH", "/nonexistent", 1); /* Graphviz and gnuplot are not ours to fuzz. */
    omp_set_num_threads(1);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    char *line = strdup(commands[data[0] % command_count]), *rest = line;
    fill(STDIN_FILENO, data + 1, size - 1);
    if (run_tool(strsep(&rest, "|")) && rest && is_text(data + 1, size - 1)) {
        swap_input_and_output();
        require(run_tool(rest), "a tool refused what another wrote");
    }
    free(line);
    return 0;
}
/* NOLINTEND(misc-use-internal-linkage) */
