#!/usr/bin/env bats
# By default a tool starts as many threads as it has been granted CPUs.
# shellcheck disable=SC2016 # Other shells expand what stands in single quotes.

load ../lib/common

setup() {
    (($(env -u OMP_NUM_THREADS nproc) > 1)) || skip "there is only one CPU"
    unset OMP_NUM_THREADS OMP_WAIT_POLICY "${!SLURM_@}"
    cd "$BATS_TEST_TMPDIR" || return
    rows 'a b weight' 'A B 1' > network.tsv
    echo 'echo "$threads" >&2; exit 1' > recipe.sh
}

# threads COMMAND...: the number that swc-predict, started by that command, hands to its recipe.
threads() {
    "$@" swc-predict --recipe recipe.sh network.tsv 2>&1 | head -n 1
}

# in_groups MEMBERSHIP FILE=TEXT... COMMAND...: in a mount namespace of its own, with mock groups.
in_groups() {
    rm -rf groups
    printf '%b\n' "$1" > membership
    while shift && [[ $1 == *=* ]]; do
        install -D <(echo "${1#*=}") "groups/${1%=*}"
    done
    unshare --map-root-user --mount sh -c \
        'mount --bind groups /sys/fs/cgroup && mount --bind membership /proc/$$/cgroup && exec "$@"' sh "$@"
}

@test "threads follow the CPUs that a process is bound to, and those that Slurm grants" {
    local all
    all=$(threads env)
    threads taskset -c "$(taskset -cp $$ | grep -o '[0-9]*$')" | is 1
    threads env SLURM_CPUS_PER_TASK=1 SLURM_CPUS_ON_NODE=2 | is 1
    threads env SLURM_CPUS_ON_NODE=1 | is 1
    threads env SLURM_CPUS_PER_TASK=9999 | is "$all"
    threads env SLURM_CPUS_PER_TASK=many | is "$all"
    threads env SLURM_CPUS_PER_TASK=1 OMP_NUM_THREADS=3 | is 3
}

@test "idle threads sleep, unless the user says otherwise" {
    [[ -f $("${CC:-cc}" -print-file-name=libgomp.a) ]] || skip "this compiler has no static OpenMP library"
    # The OpenMP libraries of gcc and of clang each have their own word for how long they spin.
    local never="(GOMP_SPINCOUNT|KMP_BLOCKTIME) ?= ?'0"
    OMP_DISPLAY_ENV=verbose swc-mcl network.tsv &> default.txt
    grep -E "$never" default.txt
    OMP_DISPLAY_ENV=verbose OMP_WAIT_POLICY=active swc-mcl network.tsv &> active.txt
    run -1 grep -E "$never" active.txt
}

@test "threads follow the quota of a control group, or of one above it" {
    in_groups 0::/ 'cpu.max=max 100000' true || skip "mount namespaces are not allowed here"
    threads in_groups 0::/jobs/7 'jobs/7/cpu.max=max 100000' | is "$(nproc)"
    threads in_groups 0::/jobs/7 'jobs/7/cpu.max=50000 100000' | is 1
    threads in_groups 0::/jobs/7 'jobs/7/cpu.max=150000 100000' | is 2
    threads in_groups 0::/jobs/7 'jobs/7/cpu.max=max 100000' 'jobs/cpu.max=20000 20000' | is 1
    local old='4:cpuset:/other\n3:cpu,cpuacct:/job' period=cpu/job/cpu.cfs_period_us=100000
    threads in_groups "$old" cpu/job/cpu.cfs_quota_us=100000 $period | is 1
    threads in_groups "$old" cpu/job/cpu.cfs_quota_us=-1 $period | is "$(nproc)"
}
