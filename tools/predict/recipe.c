#include "recipe.h"

#include "base/number.h"
#include "base/process.h"
#include "core/context.h"
#include "files.h"
#include "keep.h"
#include "supervise.h"
#include "tables/composite.h"
#include "tables/model.h"
#include "text/command.h"
#include "text/rows.h"

#include <libgen.h>
#include <omp.h>
#include <signal.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *work_folder, *keep_folder;
static bool keep_folder_is_new;
static struct swc_entries record;

static void clean_up(void)
{
    swc_remove_folder(work_folder);
    if (!keep_folder)
        return;
    swc_settle_run(keep_folder);
    if (keep_folder_is_new)
        rmdir(keep_folder); /* Only if it is empty, as after a failure. */
}

static char *absolute(const char *path)
{
    return *path == '/' ? swc_format("%s", path) : swc_format("%s/%s", getcwd(NULL, 0), path);
}

static void make_folders(const char *keep)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    work_folder = mkdtemp(absolute(swc_format("%s/swc-predict.XXXXXX", parent)));
    swc_require(work_folder, parent);
    keep_folder = keep ? absolute(keep) : NULL;
    keep_folder_is_new = keep && access(keep, F_OK) != 0;
}

static void add_to_record(const char *name, const char *text)
{
    SWC_PUSH(&record, (struct swc_entry){name, text});
}

static const char *join(const char *list, const char *separator, const char *item)
{
    return swc_format("%s%s%s", list, *list ? separator : "", item);
}

static void set_options(const struct swc_recipe_run *run)
{
    const char *command = "swc-predict";
    for (char **word = run->command + 1; *word; word++)
        command = join(command, " ", swc_shell_word(*word));
    add_to_record("version", SWC_VERSION);
    add_to_record("command", command);
    add_to_record("composite", run->composite);
    for (const struct swc_option *option = run->options; option->name; option++) {
        char *name = swc_format("%s", option->name);
        for (char *dash = name; (dash = strchr(dash, '-'));)
            *dash = '_';
        const char *value = option->flag && *option->flag ? "yes" : swc_option_text(option);
        if (value && !*value)
            swc_fail_usage("--%s needs a value", option->name);
        if (value)
            add_to_record(name, value);
        setenv(name, value ? value : "", true);
    }
    for (size_t i = 0; i < run->releases.count; i++) {
        const char *release = run->releases.items[i], *equals = strchr(release, '=');
        if (!equals || equals == release || !equals[1])
            swc_fail_usage("--release takes NAME=RELEASE, such as STRING=12.0, not \"%s\"",
                           release);
        add_to_record(swc_format("release:%.*s", (int)(equals - release), release), equals + 1);
    }
    setenv("threads", swc_number_text(omp_get_max_threads()), true);
    setenv("max_line", swc_number_text(swc_max_line), true);
    setenv("max_proteins", swc_number_text(swc_max_proteins), true);
    setenv("quiet", swc_quiet ? "yes" : "", true);
}

/* Sets the variable to a path at which the input can be read again, from any folder. */
static void hold(const char *variable, const char *path)
{
    struct stat status = {0};
    swc_require(strcmp(path, "-") == 0 || stat(path, &status) == 0, path);
    if (S_ISDIR(status.st_mode))
        swc_fail_at(path, 0, "Is a directory");
    const char *held = absolute(path);
    /* A name such as /dev/stdin would mean another file to each stage. */
    if (!S_ISREG(status.st_mode) || strncmp(path, "/dev/", 5) == 0 ||
        strncmp(path, "/proc/", 6) == 0) {
        held = swc_format("%s/%s (piped)", work_folder, variable);
        status.st_size = swc_copy_file(path, swc_output_open(held));
    }
    if (!status.st_size)
        swc_fail_at(swc_path_label(path), 0, "no input at all; did the step that makes it fail?");
    setenv(variable, held, true);
}

static void survive(int number)
{
    (void)number;
}

/* With -p, bash heeds no CDPATH, BASH_ENV, options or functions from the environment. */
static void run_script(const char *script)
{
    void (*before)(int) = signal(SIGPIPE, survive); /* A stage that fails sends it to the group. */
    pid_t child = swc_fork(SIGKILL);
    if (!child) {
        swc_require(freopen("/dev/null", "r", stdin), "/dev/null");
        execlp("bash", "bash", "-p", script, (char *)NULL);
        swc_require(false, "bash");
    }
    if (swc_wait(child) != 0)
        swc_end_in_failure(1);
    signal(SIGPIPE, before);
}

/* Records the checksum of an input, and puts the input among the files to keep. */
static void record_input(const char *variable, const char *kept_name)
{
    const char *path = getenv(variable);
    if (!path || *path != '/')
        return;
    const char *sum = swc_run((const char *[]){"sha256sum", path, NULL}, NULL, NULL).items;
    swc_require(sum, "sha256sum");
    add_to_record(swc_format("%s_sha256", variable), swc_format("%.64s", sum + (*sum == '\\')));
    if (kept_name && access(kept_name, F_OK) != 0)
        swc_require(symlink(path, kept_name) == 0, kept_name);
}

static void record_inputs(void)
{
    record_input("recipe", NULL);
    record_input("composite", "composite.tsv");
    record_input("reference", "known.tsv");
    record_input("model", "model.tsv");
    record_input("focus", NULL);
    record_input("labels", NULL);
    struct swc_composite composite = swc_read_composite_header(getenv("composite"));
    const char *sources = "";
    for (size_t i = 0; i < composite.sources.count; i++)
        sources = join(sources, ", ", composite.sources.items[i].name);
    add_to_record("composite_sources", sources);
    if (access("model.tsv", F_OK) != 0)
        return;
    struct swc_model model = swc_read_model("model.tsv");
    const struct swc_names *used = swc_sources_used(&model);
    sources = "";
    for (size_t i = 0; i < used->count; i++)
        sources = join(sources, ", ", used->items[i]);
    add_to_record("model_sources", sources);
}

static const char *find_recipe(const char *recipes, const char *name)
{
    if (strcasecmp(name, "best") == 0)
        return swc_format("%s/best.sh", recipes);
    if (strcasecmp(name, "paper") == 0)
        return swc_format("%s/paper.sh", recipes);
    if (access(name, F_OK) != 0)
        swc_fail_usage("--recipe takes best or paper, or a file like those in %s, not \"%s\"",
                       recipes, name);
    return name;
}

/* The map would take the place of that file, and the network would be lost. */
static void refuse_network_as_kept_map(const char *keep)
{
    struct stat output, kept;
    if (fstat(STDOUT_FILENO, &output) == 0 &&
        stat(swc_format("%s/predicted.tsv", keep), &kept) == 0 && output.st_dev == kept.st_dev &&
        output.st_ino == kept.st_ino)
        swc_fail_usage("--keep puts the map into predicted.tsv; send the network to another file");
}

void swc_run_recipe(const struct swc_recipe_run *run)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the path by which this program was started. */
    char *tools = dirname(realpath((const char *)getauxval(AT_EXECFN), NULL));
    const char *recipes = swc_format("%s/share/swc/recipes", dirname(swc_format("%s", tools)));
    const char *recipe = find_recipe(recipes, run->recipe), *path = getenv("PATH");
    set_options(run);
    bool prints_network = strcmp(swc_setting(record, "to"), "network") == 0;
    if (prints_network && run->keep)
        refuse_network_as_kept_map(run->keep);
    make_folders(run->keep);
    swc_supervise(clean_up);

    hold("recipe", recipe);
    hold("composite", run->composite);
    if (run->reference)
        hold("reference", run->reference);
    if (run->model)
        hold("model", run->model);
    if (run->labels)
        hold("labels", run->labels);
    if (run->focus && (strcmp(run->focus, "-") == 0 || access(run->focus, F_OK) == 0))
        hold("focus", run->focus);
    swc_require(chdir(work_folder) == 0, work_folder);
    setenv("tools", tools, true);
    setenv("PATH", join(tools, ":", path ? path : "/usr/bin:/bin"), true);
    setenv("TMPDIR", work_folder, true);
    setenv("LC_ALL", "C", true);
    run_script(swc_format("%s/run.sh", recipes));

    if (keep_folder) {
        record_inputs();
        swc_keep_run(keep_folder, record);
    }
    swc_copy_file(prints_network ? "weights.tsv" : "predicted.tsv", swc_output_open("-"));
}
