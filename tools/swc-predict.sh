#!/usr/bin/env bash
# From a composite to ranked complexes. The recipes come first; copy this file to make your own.
set -euo pipefail
shopt -s inherit_errexit

# A recipe works in the current folder. Its first half prints a model of $composite and $known.
# Its second, with $model if there is one, leaves network.tsv and clusters/ and prints complexes.

# Most unlisted pairs are negatives, but a pair of proteins from two known complexes nearly always
# is. Naive Bayes counts them all, and so underrates pairs when few complexes are known; trees that
# count only the sure ones overrate them. The mean of both ends and the middle holds its scale.
learn_best() {
    local trees=(-q -r "$known" --size-cap 8 --rounds 25 --shrinkage 0.2 --l2 5 --allow-empty)
    swc discretize -r "$known" "$composite" | swc train -q -r "$known" --discount > all.tsv
    start boost "${trees[@]}" --negatives one "$composite" > one.tsv
    start boost "${trees[@]}" --negatives both "$composite" > both.tsv
    finish
    swc average -c "$composite" all.tsv one.tsv both.tsv both.tsv
}

cluster_best() {
    local pairs=${k:-30000}
    local length=(--top "$((pairs / 30 + 10))")
    # The complexes of the proteins in focus are wanted however low they rank.
    ((${#focus[@]} == 0)) || length=(--min-score 0.001)
    weigh | swc topk -k "$pairs" "${focus[@]}" > network.tsv
    swc ensemble -s "$size" --seed "$seed" network.tsv > clusters/ensemble.tsv
    swc rank -n network.tsv "${length[@]}" clusters/ensemble.tsv
}

learn_paper() {
    swc discretize -r "$known" "$composite" | swc train -r "$known"
}

cluster_paper() {
    weigh | swc topk -k "${k:-20000}" "${focus[@]}" > network.tsv
    start mcl -s "$size" -I 3 network.tsv > clusters/mcl.tsv
    start cmc -s "$size" --overlap 0.5 --merge 0.75 network.tsv > clusters/cmc.tsv
    start ipca -s "$size" --tin 0.6 network.tsv > clusters/ipca.tsv
    start clusterone -s "$size" network.tsv > clusters/clusterone.tsv
    start rnsc -s "$size" --seed "$seed" network.tsv > clusters/rnsc.tsv
    start haco -s "$size" --cutoff 0.9 network.tsv > clusters/haco.tsv
    finish
    swc vote clusters/*.tsv
}

weigh() {
    if [[ -n $model ]]; then
        swc weight -m "$model" "$composite"
    else
        swc weight --mean "$composite"
    fi
}

predict() {
    mkdir clusters
    if [[ -n $known ]]; then
        "learn_$recipe" > model.tsv
        model=$PWD/model.tsv
    fi
    "cluster_$recipe" > predicted.tsv
}

# Each round learns from all known complexes but one fold, and is judged on that fold.
cross_validate() {
    local round side all=$known known=train.tsv model
    for ((round = 0; round < rounds; round++)); do
        mkdir "round$round"
        cd "round$round"
        trap 'stop_stages; echo "swc-predict: that was in a round of --cv, with fewer known complexes" >&2' EXIT
        for side in train test; do
            swc split --folds "$rounds" --fold "$round" --seed "$seed" --side "$side" "$all" > "$side.tsv"
        done
        predict
        swc eval -r test.tsv -x train.tsv predicted.tsv | with_round "$round" >> ../accuracy.tsv
        swc eval -r test.tsv -x train.tsv --curve predicted.tsv | with_round "$round" >> ../curves.tsv
        cd ..
    done
    trap - EXIT
}

with_round() {
    awk -v round="$1" 'NR > 1 { print round "\t" $0 } NR == 1 && round == 0 { print "round\t" $0 }'
}

# Running the filters

swc() {
    "swc-$1" "${common[@]}" "${@:2}"
}

# Runs a filter in the background, on one thread, as soon as a CPU is free.
running=()
start() {
    ((${#running[@]} < threads)) || reap
    "swc-$1" "${common[@]}" --threads 1 "${@:2}" &
    running+=($!)
}

finish() {
    while ((${#running[@]} > 0)); do
        reap
    done
}

# Waits for the oldest. wait -n would overlook one that has ended already.
reap() {
    wait "${running[0]}"
    running=("${running[@]:1}")
}

# Lists all the processes under one in "stages", and holds each still so that it starts no more.
freeze_stages() {
    local child children=()
    read -ra children < "/proc/$1/task/$1/children" || true
    for child in "${children[@]}"; do
        kill -STOP "$child" || continue
        stages+=("$child")
        freeze_stages "$child"
    done
}

stop_stages() {
    local stages=()
    freeze_stages "$BASHPID"
    ((${#stages[@]} == 0)) || kill -KILL "${stages[@]}" || true
    wait
} 2> /dev/null

clean_up() {
    stop_stages
    rm -rf "$work"
}

# Bash heeds a signal at once only while it waits for work in the background.
in_background() {
    "$@" <&0 &
    wait $!
}

die_of() {
    exec 2> /dev/null # Bash would announce each stage that it kills.
    clean_up
    trap - "$1" EXIT
    kill -s "$1" $$
}

# The command line

usage() {
    cat << 'END'
Usage: swc-predict [OPTION]... [COMPOSITE]
Predict protein complexes from a composite network: learn, weigh, cluster and rank.

  -r, --reference FILE      known complexes to learn from
  -m, --model FILE          apply this model instead of learning
      --recipe best|paper   our method, or that of Yong et al. 2012 (default: best)
  -k, --top N               cluster the N heaviest pairs (default: set by the recipe)
  -s, --min-size N          report complexes of at least N proteins (default: 4)
      --focus PROTEINS      also keep the best pairs around these: a file, or a list with commas
      --keep DIR            leave the model, the network and each method's clusters in DIR
      --cv N                also measure the accuracy, in N rounds of cross-validation
      --seed N              seed of the random numbers (default: 1)
  -t, --threads N           use N threads (default: the CPUs this process may use)
      --max-line BYTES      refuse longer lines (default: 16777216)
      --max-proteins N      refuse more distinct names (default: 5000000)
  -q, --quiet               print no notes and no progress
  -h, --help                print this help
      --version             print the version

Example:
  swc-merge sources/*.tsv | swc-predict -r known.tsv > predicted.tsv

See swc-predict(1).
END
}

fail() {
    echo "swc-predict: $1" >&2
    exit 1
}

fail_usage() {
    printf "swc-predict: %s\nTry 'swc-predict --help'.\n" "$1" >&2
    exit 2
}

# whole OPTION VALUE LEAST MOST
whole() {
    if [[ ! $2 =~ ^[0-9]{1,15}$ ]] || ((10#$2 < $3 || 10#$2 > $4)); then
        fail_usage "$1 takes a whole number from $3 to $4, not \"$2\""
    fi
    echo "$((10#$2))"
}

# once OPTION EARLIER_VALUE
once() {
    [[ -z $2 ]] || fail_usage "$1 is given twice"
}

parse_options() {
    local parsed long=reference:,model:,recipe:,top:,min-size:,focus:,keep:,cv:,seed:
    long+=,threads:,max-line:,max-proteins:,quiet,help,version
    parsed=$(getopt -n swc-predict -o r:m:k:s:t:qh -l "$long" -- "$@" 2>&1) ||
        { parsed=${parsed%%$'\n'*} && fail_usage "${parsed#swc-predict: }"; }
    eval set -- "$parsed"
    while [[ $1 != -- ]]; do
        case $1 in
        -r | --reference) once "$1" "$known" && known=$2 ;;
        -m | --model) once "$1" "$model" && model=$2 ;;
        --recipe) recipe=${2,,} ;;
        -k | --top) k=$(whole --top "$2" 1 4000000000) ;;
        -s | --min-size) size=$(whole --min-size "$2" 2 100) ;;
        --focus) once "$1" "${focus[*]}" && focus=(--focus "$2") ;;
        --keep) once "$1" "$keep" && keep=$2 ;;
        --cv) rounds=$(whole --cv "$2" 2 100) ;;
        --seed) seed=$(whole --seed "$2" 0 999999999999999) ;;
        -t | --threads) threads=$(whole --threads "$2" 1 1024) ;;
        --max-line) common+=("$1" "$(whole "$1" "$2" 1 1073741824)") ;;
        --max-proteins) common+=("$1" "$(whole "$1" "$2" 1 2147483647)") ;;
        -q | --quiet) quiet=yes && common+=(--quiet) && shift && continue ;;
        -h | --help) usage || exit 1 && exit ;;
        --version) echo "swc-predict @VERSION@" || exit 1 && exit ;;
        esac
        [[ -n $2 ]] || fail_usage "$1 needs a value"
        shift 2
    done
    shift
    (($# <= 1)) || fail_usage "expected one file, not $#"
    (($# == 1)) || [[ ! -t 0 ]] || { usage >&2 && exit 2; }
    composite=${1:--}
    [[ $recipe == best || $recipe == paper ]] || fail_usage "--recipe takes best or paper, not \"$recipe\""
    [[ -z $known || -z $model ]] || fail_usage "give --reference to learn a model or --model to apply one, not both"
    ((rounds == 0)) || [[ -n $known && -n $keep ]] || fail_usage "--cv needs --reference and --keep"
    common+=(--threads "$threads")
}

describe_run() {
    printf '%s\t%s\n' setting value version @VERSION@ recipe "$recipe" seed "$seed"
    # shellcheck disable=SC2034 # Read by name.
    local setting command="swc-predict $*"
    for setting in command composite known model; do
        [[ -z ${!setting} ]] || printf '%s\t%s\n' "${setting/known/reference}" "${!setting//[[:cntrl:]\"]/ }"
    done
}

# An earlier run's files are replaced; anybody else's are not, nor any that is newer than the run.
kept=(composite.tsv known.tsv model.tsv network.tsv clusters predicted.tsv accuracy.tsv curves.tsv run.tsv)
prepare_keep() {
    local file run=$keep/run.tsv
    mkdir -p -- "$keep"
    grep -qs -- $'^command\tswc-predict' "$run" || run=''
    for file in "${kept[@]/#/"$keep/"}" "$keep"/clusters/*; do
        [[ ! -s $file || ! $file -nt $run ]] || fail "$file is in the way; give --keep a folder of its own"
    done
}

keep_files() {
    local file
    for file in composite known model; do
        [[ -z ${!file} ]] || gzip -cdf "${!file}" > "$work/$file.tsv"
    done
    for file in "${kept[@]}"; do
        [[ $file == predicted.tsv ]] || rm -rf -- "${keep:?}/$file"
        [[ ! -e $work/$file ]] || cp -R -- "$work/$file" "$keep"
    done
}

# Sets the variable of that name to a path at which its input can be read again, from any folder.
hold() {
    local -n path=$1
    local label=$path copy="$work/${1%[*} (piped)"
    [[ $path != - ]] || label='standard input'
    [[ -e $path || $path == - ]] || fail "$path: No such file or directory"
    [[ ! -d $path ]] || fail "$path: Is a directory"
    if [[ $path == - || $path =~ ^/(dev|proc)/ || -p $path ]]; then
        in_background cat -- "$path" > "$copy"
        path=$copy
    fi
    [[ -s $path ]] || fail "$label: no input at all; did the step that makes it fail?"
    [[ $path == /* ]] || path=$PWD/$path
}

run_in_work_folder() {
    trap stop_stages EXIT
    cd "$work"
    predict
    common+=(--quiet)
    cross_validate
}

PATH=$PATH:$(dirname "$(readlink -f "$0")")
known='' model='' recipe=best size=4 k='' keep='' rounds=0 seed=1 quiet=''
threads=$(nproc) focus=() common=()
parse_options "$@"
[[ -z $keep ]] || prepare_keep

# The stages of a pipeline share the CPUs, so a waiting thread should sleep rather than spin.
export OMP_WAIT_POLICY=passive LC_ALL=C
work=$(mktemp -d --tmpdir swc-predict.XXXXXX)
trap clean_up EXIT
for signal in INT TERM HUP; do
    # shellcheck disable=SC2064 # Each trap names its own signal.
    trap "die_of $signal" "$signal"
done
[[ $work == /* ]] || work=$PWD/$work

describe_run "$@" > "$work/run.tsv"
hold composite
[[ -z $known ]] || hold known
[[ -z $model ]] || hold model
[[ ! -e ${focus[1]:-} && ${focus[1]:-} != - ]] || hold 'focus[1]'
[[ -n $known$model$quiet ]] ||
    echo "swc-predict: no known complexes and no model, so each pair weighs the mean of its sources" >&2

in_background run_in_work_folder
[[ -z $keep ]] || keep_files
env --default-signal=PIPE cat "$work/predicted.tsv"
[[ -z $keep ]] || touch -- "$keep/run.tsv" # The output may have gone into that folder.
