#include "base/cpus.h"

#include <limits.h>
#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/*
 * An idle OpenMP thread spins by default, and so holds up any other that shares its CPU, as in a
 * pipeline. Sleeping gains 35% for swc-mcl on collins. gcc's OpenMP library reads the setting
 * before main, so the Makefile links it statically, which lets this run first.
 */
__attribute__((constructor(101))) static void let_idle_threads_sleep(void)
{
    setenv("OMP_WAIT_POLICY", "passive", 0);
}

/* Slurm need not bind a job to the CPUs that it grants, but it always says how many they are. */
static double slurm_grant(void)
{
    const char *count = getenv("SLURM_CPUS_PER_TASK");
    if (!count)
        count = getenv("SLURM_CPUS_ON_NODE");
    double cpus = count ? strtod(count, NULL) : 0;
    return cpus >= 1 ? cpus : INFINITY;
}

/* The first or second number in a group's file, or 0 if there is none. */
static double read_setting(const char *mount, const char *group, const char *name, int place)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s%s/%s", mount, group, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    char words[2][32];
    int count = fscanf(file, "%31s %31s", words[0], words[1]);
    fclose(file);
    return place < count ? strtod(words[place], NULL) : 0;
}

/* A group may use a quota of CPU time in each period. "max" or -1 stands for no quota. */
static double group_quota(const char *group, int version)
{
    const char *mount = version == 2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu";
    double quota = read_setting(mount, group, version == 2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (quota <= 0)
        return INFINITY;
    double period = version == 2 ? read_setting(mount, group, "cpu.max", 1)
                                 : read_setting(mount, group, "cpu.cfs_period_us", 0);
    return ceil(quota / period);
}

/* The groups above a group limit it too. */
static double least_quota(char *group, int version)
{
    double least = group_quota(group, version);
    for (char *slash; (slash = strrchr(group, '/'));) {
        *slash = '\0';
        least = fmin(least, group_quota(group, version));
    }
    return least;
}

/* Each line is NUMBER:CONTROLLERS:GROUP. That of version 2 lists no controllers; see cgroups(7). */
static double control_group_grant(void)
{
    double least = INFINITY;
    FILE *file = fopen("/proc/self/cgroup", "r");
    if (!file)
        return least;
    for (char line[PATH_MAX]; fgets(line, sizeof line, file);) {
        char *rest = line, *group = strsep(&rest, "\n");
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        if (group && !*controllers)
            least = fmin(least, least_quota(group, 2));
        while (group && controllers)
            if (strcmp(strsep(&controllers, ","), "cpu") == 0)
                least = fmin(least, least_quota(group, 1));
    }
    fclose(file);
    return least;
}

int swc_granted_cpus(void)
{
    int threads = omp_get_max_threads();
    if (getenv("OMP_NUM_THREADS"))
        return threads;
    return (int)fmin(threads, fmin(slurm_grant(), control_group_grant()));
}
