#!/usr/bin/env bats

load ../lib/graphs
load ../lib/tools

predict() {
    swc-predict -q -k 300 "$@"
}

judged() {
    swc-eval -q -r held-out.tsv -x known.tsv | metric "$1"
}

sizes() {
    columns size | sort -n | uniq -c | awk '{ print $1 " of " $2 }'
}

larger_data() {
    swc-simulate --proteins 1200 --degree 20 .
    swc-merge -q sources/*.tsv > composite.tsv
}

teardown() {
    [[ -z $(ls -A scratch) ]]
}

@test "the recipes find the held-out complexes of simulated data, to within 3% of their known accuracy" {
    larger_data
    swc-predict -q -r known.tsv --keep run composite.tsv > map.tsv
    holds "$(judged map_f1 < map.tsv)" '>' 0.53
    [ "$(judged repeats < map.tsv)" = 0 ]
    holds "$(swc-predict -q -m run/model.tsv --variants -s 4 composite.tsv | judged strict_auc_0.75)" '>' 0.485
    holds "$(swc-predict -q composite.tsv | judged map_f1)" '>' 0.44
    holds "$(predict -k 2500 -r known.tsv --recipe paper composite.tsv | judged auc_0.5)" '>' 0.245
}

@test "the map has as many rows as the data hold complexes, of any size" {
    cliques 1500 4 | swc-predict | sizes | is '1500 of 4'
    cliques 300 2 | swc-predict | sizes | is '300 of 2'
    cliques 1 3 | swc-predict | sizes | is '1 of 3'
    cliques 1 210 | swc-predict | sizes | is '1 of 210'
    seq 2000 | sed 's/^/hub\tP/' | swc-predict -q | sizes | is
    { cliques 40 5 && random_pairs 3000 15000 | cut -f 1,2; } | swc-predict -q > map.tsv
    sizes < map.tsv | grep -x '40 of 5'
    holds "$(wc -l < map.tsv)" '<' 55
}

@test "a random network gives no complex, and a note says so" {
    for seed in 1 2; do
        random_pairs 1000 $((seed * 3000)) "$seed" > "noise$seed.tsv"
        swc-predict "noise$seed.tsv" 2> notes.txt | columns id | is
        grep 'found no complex' notes.txt
    done
    swc-merge noise?.tsv | swc-predict -q | columns id | is
}

@test "complexes that share subunits stay apart" {
    for complex in A B C; do
        cliques 1 10 | sed -E "s/P([0-6])/$complex\1/g"
    done | swc-predict -q | columns members > members.txt
    for complex in A B C; do
        [ "$(grep -c "^$(echo "$complex"{0..6})\( P[7-9]\)*$" members.txt)" = 1 ]
    done
}

@test "--variants adds the other forms to the same rows, and each member has a score" {
    swc-predict -q -r known.tsv composite.tsv > map.tsv
    head -n 1 map.tsv | is "$(rows 'id score size members member_scores candidates')"
    swc-predict -q -r known.tsv --variants composite.tsv > variants.tsv
    awk -F '\t' 'NR == 1 || $7 == ""' variants.tsv | cut -f 1-6 | cmp - map.tsv
    holds "$(wc -l < variants.tsv)" '>' "$(wc -l < map.tsv)"
    columns variant_of < variants.tsv | tr ' ' '\n' | grep . | sort -u | comm -23 - <(columns id < map.tsv | sort) | is
    awk -F '\t' 'NR > 1 { if (split($5, scores, " ") != $3) exit 1
        for (i in scores) if (!(scores[i] > 0 && scores[i] <= 1)) exit 1 }' variants.tsv
}

@test "the order of the rows does not matter, and the kept model repeats a run" {
    for recipe in best paper; do
        predict --recipe "$recipe" -r known.tsv composite.tsv > map.tsv
        scramble < composite.tsv | predict --recipe "$recipe" -r known.tsv | cmp - map.tsv
    done
    swc-predict -q --keep run composite.tsv > map.tsv
    scramble < composite.tsv | swc-predict -q -m run/model.tsv | cmp - map.tsv
}

@test "--to network prints every pair as the model weighs it" {
    swc-predict -q -r known.tsv --to network --keep run composite.tsv > weights.tsv
    swc-weight -m run/model.tsv composite.tsv | cmp - weights.tsv
    [ "$(wc -l < weights.tsv)" = "$(wc -l < composite.tsv)" ]
    swc-predict -q -r known.tsv composite.tsv | cmp - run/predicted.tsv
}

@test "the paper's recipe is the pipeline by hand" {
    swc-weight -m model.tsv composite.tsv | swc-topk -q -k 300 > network.tsv
    mkdir by-hand
    swc-mcl -s 4 -I 3 network.tsv > by-hand/mcl.tsv
    swc-cmc -s 4 --overlap 0.5 --merge 0.75 network.tsv > by-hand/cmc.tsv
    swc-ipca -s 4 --tin 0.6 network.tsv > by-hand/ipca.tsv
    swc-clusterone -s 4 network.tsv > by-hand/clusterone.tsv
    swc-rnsc -s 4 network.tsv > by-hand/rnsc.tsv
    swc-haco -s 4 --cutoff 0.9 network.tsv > by-hand/haco.tsv
    predict --recipe paper -r known.tsv --keep run composite.tsv | cmp - <(swc-vote by-hand/*.tsv)
    diff -r by-hand run/clusters
    cmp model.tsv run/model.tsv
}

@test "with no reference the paper's recipe says so, and weighs by the mean" {
    ends 0 'swc-predict: no known complexes and no model*' swc-predict --recipe paper -k 300 --keep run composite.tsv
    swc-weight --mean composite.tsv | swc-topk -q -k 300 | cmp run/network.tsv -
    [ ! -e run/model.tsv ]
}

@test "--cv judges each round on the fold that it did not learn from, and changes no prediction" {
    fails 1 'in a round of --cv' predict --recipe paper -r known.tsv --cv 2 --keep run composite.tsv
    larger_data
    predict -r known.tsv --cv 2 --keep run composite.tsv | cmp <(predict -r known.tsv composite.tsv) -
    for fold in 0 1; do
        swc-split -q -s 2 --folds 2 --fold "$fold" --side train known.tsv > train.tsv
        swc-split -q -s 2 --folds 2 --fold "$fold" --side test known.tsv > test.tsv
        predict -r train.tsv composite.tsv | swc-eval -q -r test.tsv -x train.tsv | sed "1d; s/^/$fold\t/"
    done | diff - <(tail -n +2 run/accuracy.tsv)
    columns round < run/curves.tsv | uniq | is 0 1
    swc-novel -q -r known.tsv --curves run/curves.tsv run/predicted.tsv | columns precision > /dev/null
    fails 2 'needs --reference and --keep' predict -r known.tsv --cv 2 composite.tsv
}

@test "--focus takes a list, a file or a pipe" {
    chosen=$(tail -n 2 composite.tsv | cut -f 2 | sort -u)
    echo "$chosen" > chosen.txt
    swc-weight -m model.tsv composite.tsv | swc-topk -q -k 300 --focus chosen.txt > focused.tsv
    holds "$(wc -l < focused.tsv)" '>' 301
    for focus in "${chosen/$'\n'/,}" chosen.txt - /dev/stdin; do
        echo "$chosen" | predict -m model.tsv --focus "$focus" --keep run composite.tsv > /dev/null
        cmp focused.tsv run/network.tsv
    done
}

@test "three known complexes, or none, do no worse than no reference" {
    larger_data
    unaided=$(swc-predict -q composite.tsv | judged map_f1)
    for count in 0 3; do
        head -n $((count + 1)) known.tsv > few.tsv
        holds "$(swc-predict -r few.tsv composite.tsv 2> notes.txt | judged map_f1)" '>' "$unaided - 0.02"
        grep 'too few' notes.txt
    done
}

@test "one source is enough, even as a plain network" {
    larger_data
    swc-merge -q sources/pulldown.tsv | swc-predict -q -r known.tsv > one.tsv
    holds "$(judged map_f1 < one.tsv)" '>' 0.242
    swc-predict -q -r known.tsv sources/pulldown.tsv | cmp one.tsv -
}

@test "bad usage is refused" {
    fails 2 'not both' predict -r known.tsv -m model.tsv composite.tsv
    fails 2 'best or paper' predict --recipe worst composite.tsv
    fails 2 'expected one file' predict sources/*.tsv
    fails 2 'needs a value' predict -r '' composite.tsv
    fails 2 'given twice' predict -r known.tsv -r held-out.tsv composite.tsv
}
