# shellcheck shell=bash
# The two recipes on the benchmark's rounds, and with more of the complexes known.

# shellcheck source=tests/bench/judging.sh
source "${BASH_SOURCE[0]%/*}/judging.sh"

judge 'best, yeast' "$yeast" "$yeast_rounds" 'predict best' '>= 0.63' '>= 0.42' '>= 0.622' '>= 0.352'
judge 'best, human' "$human" "$human_rounds" 'predict best' '>= 0.185' '>= 0.075' '>= 0.291' '>= 0.076'
judge 'paper, yeast' "$yeast" "$yeast_rounds" 'predict paper' '' '' '>= 0.61' '>= 0.34'
judge 'paper, human' "$human" "$human_rounds" 'predict paper' '' '' '>= 0.28' '>= 0.07'

for recipe in best paper; do
    for share in 0.5 0.1; do
        split "yeast$share" "$DATA/yeast/complexes.txt" 10 "$share"
        split "human$share" "$DATA/human/complexes.txt" 3 "$share"
        judge "$recipe, yeast, $share held out" "$yeast" "yeast$share.*.train.tsv" "predict $recipe"
        judge "$recipe, human, $share held out" "$human" "human$share.*.train.tsv" "predict $recipe"
    done
    judge "$recipe, yeast, no reference" "$yeast" "$yeast_rounds" "without_reference $recipe"
    judge "$recipe, human, no reference" "$human" "$human_rounds" "without_reference $recipe"
done
