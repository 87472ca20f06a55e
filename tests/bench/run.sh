#!/usr/bin/env bash
# run.sh [PART]...: runs the benchmarks in tests/bench/PART.bash, or all of them, and prints a table.
# It fails if a figure misses its goal.
# Each figure is the best of RUNS (3) runs, or of one if that lasts over ten seconds.
set -euo pipefail
shopt -s inherit_errexit

here=$(cd "$(dirname "$0")" && pwd)
if [[ ! -d ${DATA:-} ]]; then
    echo "the benchmarks need the real data; set DATA (see swc-benchmarks(7))" >&2
    exit 2
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

calculate() {
    awk "BEGIN { printf \"%.4g\", $1 }"
}

# Sets seconds, and mebibytes to the peak of the command's largest process.
measure() {
    local run start elapsed
    seconds=1e9
    for ((run = 0; run < ${RUNS:-3}; run++)); do
        start=${EPOCHREALTIME/[.,]/}
        env time -f %M -o peak bash -euo pipefail -c "$1" > /dev/null 2> errors < /dev/null ||
            { cat errors >&2 && echo "failed: $1" >&2 && exit 1; }
        elapsed=$((${EPOCHREALTIME/[.,]/} - start))
        seconds=$(calculate "($elapsed / 1e6 < $seconds ? $elapsed / 1e6 : $seconds)")
        ((elapsed < 10000000)) || break
    done
    mebibytes=$(($(< peak) / 1024))
}

# report JOB FIGURE UNIT [GOAL]: a goal is a comparison, such as '<= 1.5'.
report() {
    local verdict=
    if [[ -n ${4:-} ]]; then
        verdict=MISSED
        # To awk, a word such as NA or nan would be a variable that holds 0.
        [[ $2 =~ ^-?[0-9.] ]] && awk "BEGIN { exit !($2 $4) }" && verdict=met
    fi
    # The verdicts go to a file, since a part may report from a subshell.
    printf '%s\t%s\t%s\t%s\t%s\n' "$1" "$2" "$3" "${4:-}" "$verdict" | tee -a "$scratch/verdicts"
}

# in_yardsticks JOB GOAL COMMAND [MEMORY_GOAL]
in_yardsticks() {
    measure "$3"
    report "$1" "$(calculate "$seconds / $yardstick")" yardsticks "$2"
    [[ -z ${4:-} ]] || report "$1" "$mebibytes" MiB "$4"
}

# beside_peer JOB GOAL OUR_COMMAND PEER_COMMAND [MEMORY_GOAL], memory being a multiple of the peer's.
beside_peer() {
    measure "$4"
    local peer_seconds=$seconds peer_mebibytes=$mebibytes
    measure "$3"
    report "$1" "$(calculate "$peer_seconds / $seconds")" "times as fast ($seconds s)" "$2"
    [[ -z ${5:-} ]] ||
        report "$1" "$(calculate "$mebibytes / $peer_mebibytes")" "of the peer's memory ($mebibytes MiB)" "$5"
}

# grows JOB USUAL_COMMAND TENFOLD_COMMAND [MOST_TIME]: the cost of ten times the input.
grows() {
    measure "$2"
    local usual_seconds=$seconds usual_mebibytes=$mebibytes
    measure "$3"
    report "$1" "$(calculate "$seconds / $usual_seconds")" "times the time ($seconds s)" "<= ${4:-15}"
    report "$1" "$(calculate "$mebibytes / $usual_mebibytes")" "times the memory ($mebibytes MiB)" '<= 15'
}

# Inputs that several parts use, each made when first asked for. They print its path.
composite() {
    [[ -f $1.tsv ]] || swc-merge -q "$DATA/$1"/*.tsv.gz > "$1.tsv"
    echo "$1.tsv"
}

human_union() {
    [[ -f union.tsv ]] ||
        zcat "$DATA"/human/extra/{biogrid_*,bioplex3_*,hein2015.*,opencell.*,huri.*} | cut -f 1,2 |
        swc-merge -q union=- | tail -n +2 | cut -f 1,2 > union.tsv
    echo union.tsv
}

printf 'job\tfigure\tunit\tgoal\tverdict\n'
measure "mcl '$DATA/networks/krogan.tsv' --abc -o -"
yardstick=$seconds
report 'yardstick: mcl on krogan' "$yardstick" seconds

parts=("$here"/*.bash)
(($# == 0)) || { parts=("${@/#/$here/}") && parts=("${parts[@]/%/.bash}"); }
for part in "${parts[@]}"; do
    # shellcheck source=/dev/null
    source "$part"
done

if grep -q 'MISSED$' "$scratch/verdicts"; then
    echo "These figures missed their goals:" >&2
    grep 'MISSED$' "$scratch/verdicts" >&2
    exit 1
fi
