# shellcheck shell=bash disable=SC2154
# The default recipe of swc-predict. To change it, copy this file and give --recipe FILE.
#
# A recipe runs in an empty folder and prints complexes. Each option of swc-predict is a variable,
# empty if it was not given. "swc NAME" runs swc-NAME; "start NAME" does so in the background, and
# "finish" waits for those. swc-predict(1) says more, and gives the reasons for the steps.

# The pairs that could hold a complex together, however many they are.
strong=(--min-weight 0.06 --min-share 0.18)

# learn COMPLEXES [OPTION]...: one set of trees sees the sources in context, and one as they are.
# Only the second tests the sources' direction, which the dropping of weak pairs would distort.
learn() {
    local trees=(-q -r "$@" --allow-empty --negatives mixed --rounds 12 --leaves 6 --shrinkage 0.35 --l2 5)
    start boost "${trees[@]}" --size-cap 4 --trust-sources context.tsv > context-trees.tsv
    start boost "${trees[@]}" --size-cap 2 "$composite" > plain-trees.tsv
    finish
    models+=(context-trees.tsv plain-trees.tsv)
}

# A quick map to learn from, and the few complexes that are known. The sources are pooled before the
# guess, since weak ones show a complex only together. Dimers are left out, as chance makes too many.
first_map() {
    swc weight --mean "$composite" | swc context --min-relative 0.08 > pooled.tsv
    swc guess -q pooled.tsv | swc weight -m - pooled.tsv | swc topk "${strong[@]}" > first-network.tsv
    swc ensemble -s 2 --trees 16 --seed "$seed" "${steps[@]}" first-network.tsv |
        swc rank -s 3 -n first-network.tsv | swc distinct --stop 0.2 | cut -f 4
    [[ ! $reference ]] || swc distinct -q "$reference" | cut -f 4 | tail -n +2
}

# 1. Learn what a pair's evidence is worth.
swc context --min-relative 0.08 ${model:+--trust-sources} "$composite" > context.tsv
if [[ ! $model ]]; then
    start guess context.tsv > guess.tsv
    models=(guess.tsv)
    [[ ! $reference ]] || learn "$reference" --min-complexes 15
    finish
    if ! has_learned context-trees.tsv; then
        [[ ! $reference ]] || note 'the known complexes are too few to learn from alone, or the data do not show them'
        models=(guess.tsv)
        if (($(count_sources context.tsv) > 1)); then
            first_map > first-map.tsv
            learn first-map.tsv --trust-sources
        fi
    fi
    swc average -c "$composite" "${models[@]}" > model.tsv
    model=model.tsv
fi

# 2. Weigh the pairs. A user's own choice is made among all of them, the weak ones too.
if [[ $to == network ]]; then
    swc weight --sort -m "$model" "$composite" > weights.tsv
    [[ $keep ]] || return 0
fi
evidence=context.tsv
[[ ! $top$focus ]] || evidence=$composite
[[ ! $top ]] || strong=(-k "$top")
swc weight --sort -m "$model" "$evidence" | swc topk "${strong[@]}" "${focused[@]}" > network.tsv

# 3. Find the clusters that persist under noise, and rank them.
swc ensemble -s 2 --max-size 1000 --trees 64 --seed "$seed" "${steps[@]}" network.tsv > clusters/ensemble.tsv
# The least score keeps out what only a few noisy copies found, such as a hub with one of its partners.
weakest=(--min-density 0.08 --min-score 0.004) least=0.001
[[ ! $focus ]] || weakest=(--min-score 0) least=0
swc rank -n network.tsv -s "${min_size:-2}" --jaccard 0.8 "${weakest[@]}" --members clusters/ensemble.tsv |
    awk -F '\t' -v least="$least" 'NR == 1 || $2 >= least' | cut -f 1-6 > ranking.tsv

# 4. List each complex once. Without dimers the typical score is higher, so the end is a smaller share of it.
stop=0.17
((${min_size:-2} == 2)) || stop=0.06
swc distinct --stop "$stop" "${focused[@]}" --variants ranking.tsv > variants.tsv
(($(wc -l < variants.tsv) > 1)) || note 'found no complex: no group of proteins stands out from chance'
swc distinct --stop "$stop" "${focused[@]}" ${variants:+--variants} ranking.tsv
