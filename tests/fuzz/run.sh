#!/usr/bin/env bash
# Usage: run.sh BUILD SECONDS [TARGET]...
# Fuzzes the targets of targets.tsv in turn. Commands run in seeds/, so they can name its files.
# BUILD/TARGET keeps the corpus, the log and any finding; the next run goes on from that corpus.
# FUZZ_FLAGS goes to libFuzzer.
set -euo pipefail

build=$(realpath "$1") seconds=$2
shift 2
cd "$(dirname "$0")/seeds"

read -ra flags <<< "-dict=../words.dict -max_len=4096 -close_fd_mask=2 -timeout=25 -entropic=0 \
    -max_total_time=$seconds ${FUZZ_FLAGS:-}"
export OPENBLAS_NUM_THREADS=1 ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16
export UBSAN_OPTIONS=print_stacktrace=1

# cells TARGET COLUMN
cells() {
    awk -F '\t' -v target="$1" -v column="$2" '$1 == target { print $column }' ../targets.tsv
}

# Each seed goes to each command, whose number is the input's first byte.
sow() {
    local number=0 stems stem seed
    while read -r stems; do
        for stem in $stems; do
            for seed in "$stem" "$stem".*; do
                [[ -f $seed ]] || continue
                { printf %b "\\x$(printf %x "$number")" && cat "$seed"; } > "$2/$number.$seed"
            done
        done
        number=$((number + 1))
    done < <(cells "$1" 2)
}

fuzz() {
    local folder=$build/$1 commands finding
    mapfile -t commands < <(cells "$1" 3)
    ((${#commands[@]})) || { echo "$1: no such target in targets.tsv" >&2 && exit 2; }
    mkdir -p "$folder/corpus"
    sow "$1" "$folder/corpus"
    if FUZZ_COMMANDS=$(cells "$1" 3) "$build/harness" "${flags[@]}" -artifact_prefix="$folder/" \
        "$folder/corpus" 2> "$folder/log"; then
        echo "$1: $(tail -n 1 "$folder/log")"
        return
    fi
    status=1
    echo "$1: FAILED; see $folder/log"
    finding=$(sed -n 's/.*Test unit written to //p' "$folder/log" | tail -n 1)
    if [[ -s $finding ]]; then
        echo "  cd $PWD; tail -c +2 $finding |" \
            "${commands[$(od -An -tu1 -N1 "$finding") % ${#commands[@]}]}"
    fi
}

targets=("$@")
((${#targets[@]})) || mapfile -t targets < <(tail -n +2 ../targets.tsv | cut -f 1 | uniq)
status=0
for target in "${targets[@]}"; do
    fuzz "$target"
done
exit "$status"
