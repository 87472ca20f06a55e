# shellcheck shell=bash
# An invocation of every tool on small simulated data, for the tests of what all tools share.

load ../lib/common

# The last word is the input. swc-simulate alone has none.
FILTERS=(
    'swc-adjustcd network.tsv'
    'swc-average model.tsv'
    'swc-boost -r known.tsv --rounds 5 composite.tsv'
    'swc-clusterone network.tsv'
    'swc-cmc network.tsv'
    'swc-coach network.tsv'
    'swc-coelute profiles/control1.tsv'
    'swc-coexpress --min-score 0.5 matrix.tsv'
    'swc-coherence --ontology go.obo --annotations annotations.tsv predicted.tsv'
    'swc-context --min-relative 0.1 composite.tsv'
    'swc-cooccur annotations.tsv'
    'swc-copurify pulldowns.tsv'
    'swc-detect -n one=network.tsv -n two=sources/pulldown.tsv predicted.tsv'
    'swc-discretize -r known.tsv composite.tsv'
    'swc-distinct --variants predicted.tsv'
    'swc-enrich --hits hits.txt --background proteins.tsv --labels labels.tsv predicted.tsv'
    'swc-ensemble --trees 4 network.tsv'
    'swc-eval -r held-out.tsv -x known.tsv predicted.tsv'
    'swc-explain -m model.tsv -c composite.tsv -k 2 --labels labels.tsv predicted.tsv'
    'swc-export --to graphml -n network.tsv predicted.tsv'
    'swc-extend -r known.tsv network.tsv'
    'swc-guess composite.tsv'
    'swc-haco network.tsv'
    'swc-import --from table --columns a,b,weight network.tsv'
    'swc-ipca network.tsv'
    'swc-map -a aliases.tsv network.tsv'
    'swc-mcl network.tsv'
    'swc-merge composite.tsv'
    'swc-novel -r known.tsv --curves curves.tsv predicted.tsv'
    'swc-plot curves.tsv'
    'swc-predict -r known.tsv -k 300 composite.tsv'
    'swc-rank -n network.tsv predicted.tsv'
    'swc-reliability --scheme mv evidence.tsv'
    'swc-report -r known.tsv -m model.tsv -c composite.tsv predicted.tsv'
    'swc-rnsc network.tsv'
    'swc-spectral --clusters 12 network.tsv'
    'swc-split --side test known.tsv'
    'swc-topk -k 100 network.tsv'
    'swc-train -r known.tsv discretized.tsv'
    'swc-tree -r known.tsv composite.tsv'
    'swc-vote predicted.tsv'
    'swc-weight -m model.tsv composite.tsv'
)

# can_run INVOCATION: not if the tool needs an optional library or program that is missing.
can_run() {
    case $1 in
    swc-spectral*) has swc-spectral ;;
    swc-plot*) has gnuplot ;;
    esac
}

# each CHECK [INVOCATION]...: calls CHECK for every filter, or for those given. It finds the
# invocation without its input in the array "command", and that in "input".
each() {
    local invocation command input invocations=("${@:2}")
    (($# > 1)) || invocations=("${FILTERS[@]}")
    for invocation in "${invocations[@]}"; do
        can_run "$invocation" || continue
        echo "$invocation" # Shown if the check fails.
        read -ra command <<< "${invocation% *}"
        input=${invocation##* }
        "$1"
    done
}

# ends STATUS MESSAGE COMMAND...: both are patterns, and the message is all of standard error.
# shellcheck disable=SC2053
ends() {
    local said status=0
    said=$("${@:3}" 2>&1 > /dev/null) || status=$?
    [[ $status == $1 && $said == $2 ]] && return
    echo "expected status $1 and \"$2\", got status $status and \"$said\"" >&2
    return 1
}

make_inputs() {
    swc-simulate -q --raw --replicates 1 --proteins 300 --degree 12 .
    swc-merge -q sources/*.tsv > composite.tsv
    swc-discretize -q -r known.tsv composite.tsv > discretized.tsv
    swc-train -q -r known.tsv discretized.tsv > model.tsv
    swc-weight -m model.tsv composite.tsv | swc-topk -q -k 500 > network.tsv
    swc-mcl -s 3 network.tsv > predicted.tsv
    swc-eval -q -r held-out.tsv --curve predicted.tsv > curves.tsv
    columns a b < network.tsv | tr ' ' '\n' | sort -u | sed '1i protein' > proteins.tsv
    sed -n '1~4p' proteins.tsv > hits.txt
    sed '1s/$/\tlabel/; 1!s/SIM0*\(.*\)/&\tGene\1/' proteins.tsv > labels.tsv
    sed '1s/.*/alias\t&\tpriority/; 1!s/SIM\(.*\)/&\tP\1\t1/' proteins.tsv > aliases.tsv
    awk -v OFS='\t' 'NR == 1 { print "a", "b", "publication", "method"; next }
        { for (i = 0; i <= NR % 3; i++) print $1, $2, 100 + NR % (7 + i), "assay " i }' network.tsv > evidence.tsv
    columns members < predicted.tsv | awk -v OFS='\t' 'BEGIN { print "protein", "term" }
        { for (i = 1; i <= NF; i++) print $i, "GO:" 1 + NR % 9 "\n" $i, "GO:" 1 + i % 9 }' | awk '!seen[$0]++' > annotations.tsv
    awk 'BEGIN { for (i = 1; i <= 9; i++)
        printf "[Term]\nid: GO:%d\nname: step %d\nnamespace: biological_process\n%s\n", i, i, (i > 1 ? "is_a: GO:" int(i / 2) "\n" : "") }' > go.obo
    awk -v OFS='\t' 'NR <= 40 { for (i = 2; i <= 13; i++) $i = NR == 1 ? "sample" i : sin(NR % 5 * i) + rand(); print }' \
        proteins.tsv > matrix.tsv
}

keep_output() {
    "${command[@]}" -q -t 1 "$input" > "expected/${command[0]}"
}

make_inputs_and_outputs() {
    make_inputs
    mkdir expected
    each keep_output
}

setup_file() {
    once inputs make_inputs_and_outputs
}

setup() {
    set -o pipefail
    cp -r "$BATS_SUITE_TMPDIR/inputs/." "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR" || return
    mkdir scratch
    export TMPDIR=$PWD/scratch
}
