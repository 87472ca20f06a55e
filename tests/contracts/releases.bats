#!/usr/bin/env bats
# What a release has written opens, whole, in every later one. Each folder of tests/releases is from
#     swc-simulate --proteins 400 --degree 3 . && swc-merge sources/*.tsv > composite.tsv
#     swc-predict -q -r known.tsv -k 150 --cv 2 --keep run composite.tsv

load ../lib/common

RUN=$ROOT/tests/releases/0.1.0

@test "a model of 0.1.0 weighs the pairs as it did then" {
    swc-weight -m "$RUN/model.tsv" "$RUN/composite.tsv" | swc-topk -q -k 150 | cmp "$RUN/network.tsv" -
    swc-average "$RUN/model.tsv" | tail -n +2 | cmp - <(tail -n +2 "$RUN/model.tsv")
}

@test "swc-predict applies it, and finds that run's best complex again" {
    swc-predict -q -m "$RUN/model.tsv" "$RUN/composite.tsv" | columns members | grep 'SIM0079.*SIM0138.*SIM0230.*SIM0247'
    swc-predict -q --recipe paper -k 150 -m "$RUN/model.tsv" --keep run "$RUN/composite.tsv" > /dev/null
    cmp "$RUN/network.tsv" run/network.tsv
}

@test "swc-explain accounts for the weights of that run" {
    swc-explain -m "$RUN/model.tsv" -c "$RUN/composite.tsv" "$RUN/predicted.tsv" | columns a b logodds > explained
    columns a b weight < "$RUN/network.tsv" | awk 'NR == FNR { weight[$1, $2] = $3; next }
        ($1, $2) in weight { compared++; wrong += (1 / (1 + exp(-$3)) - weight[$1, $2]) ^ 2 > 1e-18 }
        END { exit wrong || compared < 100 }' - explained
}

@test "a run opens even if one of its sources is named like a p-value or a distance" {
    cp -r "$RUN" run
    sed -i 's/\bpulldown\b/fdr/; s/\btwohybrid\b/distance/' run/{composite,model}.tsv
    for order in '' --sort; do
        swc-weight ${order:+"$order"} -m run/model.tsv run/composite.tsv | swc-topk -q -k 150 | cmp run/network.tsv -
    done
    swc-predict -q -m run/model.tsv run/composite.tsv | cmp - <(swc-predict -q -m "$RUN/model.tsv" "$RUN/composite.tsv")
    swc-explain -m run/model.tsv -c run/composite.tsv run/predicted.tsv | columns source | sort -u |
        is coexpression distance fdr literature
    swc-report run > report.html
    grep -qF '"fdr"' report.html
}

@test "swc-novel reads its reference and its curves" {
    swc-novel -q -r "$RUN/known.tsv" --curves "$RUN/curves.tsv" "$RUN/predicted.tsv" > novel.tsv
    columns members < novel.tsv | diff - <(columns members < "$RUN/predicted.tsv")
    columns id status match < novel.tsv | sed -n 1p | is 'C1 known C11'
    holds "$(columns precision < novel.tsv | sed -n 1p)" '>' 0
}

@test "swc-report takes every file of the folder" {
    swc-report --max-drawn 1 "$RUN" > folder.html
    swc-report --max-drawn 1 -r "$RUN/known.tsv" -m "$RUN/model.tsv" -c "$RUN/composite.tsv" --curves "$RUN/curves.tsv" \
        --accuracy "$RUN/accuracy.tsv" --settings "$RUN/run.tsv" "$RUN" | cmp folder.html -
    for text in SIM0247 twohybrid strict_auc_0.75 '--cv 2 --keep run'; do
        grep -qF -- "$text" folder.html
    done
}
