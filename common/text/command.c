#include "text/command.h"

#include "base/process.h"
#include "text/bytes.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Files in memory carry the data: unlike pipes, they cannot fill up and block both sides. */
static FILE *scratch_file(void)
{
    FILE *file = fdopen(memfd_create("swc", 0), "w+");
    if (!file)
        swc_fail("temporary file: %s", strerror(errno));
    return file;
}

static struct swc_bytes read_back(FILE *file)
{
    struct swc_bytes bytes = {0};
    size_t size = (size_t)lseek(fileno(file), 0, SEEK_END);
    SWC_RESERVE(&bytes, size + 1);
    if (pread(fileno(file), bytes.items, size, 0) != (ssize_t)size)
        swc_fail("temporary file: %s", strerror(errno));
    bytes.items[bytes.count = size] = '\0';
    return bytes;
}

enum { NOT_STARTED = 127 };

/* The files become its standard input, output and error. Returns its wait status. */
static int run_on(const char *const *arguments, FILE *const files[static 3])
{
    pid_t child = swc_fork(SIGKILL);
    if (child)
        return swc_wait(child);
    for (int stream = 0; stream < 3; stream++)
        dup2(fileno(files[stream]), stream);
    execvp(*arguments, (char *const *)arguments);
    if (errno != ENOENT)
        dprintf(STDERR_FILENO, "%s", strerror(errno));
    _exit(NOT_STARTED);
}

struct swc_bytes swc_run(const char *const *arguments, swc_feeder *feed, const void *context)
{
    FILE *files[] = {scratch_file(), scratch_file(), scratch_file()};
    int input = fileno(files[STDIN_FILENO]);
    struct swc_output *output = swc_output_to(swc_stream_on(input, "w"), "temporary file");
    if (feed)
        feed(output, context);
    swc_output_close(output);
    lseek(input, 0, SEEK_SET);

    int status = run_on(arguments, files);
    char *said = read_back(files[STDERR_FILENO]).items;
    bool missing = WEXITSTATUS(status) == NOT_STARTED && !*said;
    for (char *end = said; (end = strchr(end, '\n'));)
        *end = end[1] ? ' ' : '\0';
    if (status && !missing)
        swc_fail("%s failed: %s", *arguments,
                 WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : said);
    free(said);
    struct swc_bytes printed = missing ? (struct swc_bytes){0} : read_back(files[STDOUT_FILENO]);
    for (size_t i = 0; i < SWC_LENGTH(files); i++)
        fclose(files[i]);
    return printed;
}
