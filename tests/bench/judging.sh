# shellcheck shell=bash
# shellcheck disable=SC2034 # The parts that source this file use its variables.
# What the benchmarks of accuracy share.

# judge JOB COMPOSITE SPLITS COMMAND [GOAL]...: the means of the four AUCs and of the list's length.
# The command prints predictions from $composite and $train. Goals are in the order of the metrics.
judge() {
    local train metric goals=("${@:5}") composite=$2
    : > metrics.tsv
    for train in $3; do
        $4 > predicted.tsv
        swc-eval -q -r "${train/.train./.test.}" -x "$train" predicted.tsv >> metrics.tsv
        printf 'complexes\t%d\n' "$(($(wc -l < predicted.tsv) - 1))" >> metrics.tsv
    done
    for metric in strict_auc_0.5 strict_auc_0.75 auc_0.5 auc_0.75 complexes; do
        report "$1" "$(awk -v name="$metric" '$1 == name { sum += $2; n++ }
            END { printf name == "complexes" ? "%d" : "%.4f", sum / n }' metrics.tsv)" "$metric" "${goals[0]:-}"
        goals=("${goals[@]:1}")
    done
}

# split NAME COMPLEXES ROUNDS SHARE: makes NAME.1.train.tsv, NAME.1.test.tsv...
split() {
    local round side
    for round in $(seq "$3"); do
        for side in train test; do
            swc-split -q --side "$side" --round "$round" --hold-out "$4" "$2" > "$1.$round.$side.tsv"
        done
    done
}

predict() {
    swc-predict -q --recipe "$1" -r "$train" "$composite"
}

without_reference() {
    [[ -f $1.$composite ]] || swc-predict -q --recipe "$1" "$composite" > "$1.$composite"
    cat "$1.$composite"
}

yeast=$(composite yeast) yeast_rounds="$DATA/yeast/splits/?.train.txt"
human=$(composite human) human_rounds="$DATA/human/splits/[01].train.txt"
