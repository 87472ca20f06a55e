# shellcheck shell=bash
# Pull-downs: the raw purifications of Gavin and Krogan, and SAINT's example.

pulldowns=$DATA/pulldown

# mean_over_halves METRIC FILE [OPTION]...
mean_over_halves() {
    local train
    for train in "$pulldowns"/yeast/halves/?.train.txt; do
        swc-eval -q -r "${train/.train./.test.}" -x "$train" "${@:2}"
    done | awk -v name="$1" '$1 == name { sum += $2; n++ } END { printf "%.4f", sum / n }'
}

in_yardsticks 'swc-copurify, Gavin and Krogan' '<= 1' "swc-copurify '$pulldowns'/yeast/*.tsv.gz"
in_yardsticks 'the same with --parts' '<= 1' "swc-copurify --parts '$pulldowns'/yeast/*.tsv.gz"

while read -r score pair_goal map_goal; do
    swc-copurify --score "$score" "$pulldowns"/yeast/*.tsv.gz > pairs.tsv
    swc-predict -q pairs.tsv > map.tsv
    report "Gavin and Krogan, $score" "$(mean_over_halves pair_ap pairs.tsv --pairs)" pair_ap "$pair_goal"
    report "Gavin and Krogan, $score" "$(mean_over_halves map_f1 map.tsv)" map_f1 "$map_goal"
done << 'END'
correlation >=0.80 >=0.58
affinity
hypergeometric
END

for map in "$pulldowns"/yeast/published/*; do
    report "Gavin and Krogan, ${map##*/}" "$(mean_over_halves map_f1 "$map")" map_f1
done

zcat "$pulldowns/tip49/list.txt.gz" | swc-import -q --from table --columns Bait,Prey --where 'BFDR<=0.01' |
    cut -f 1,2 | sed 1d | sort > calls.txt
found=$(swc-import -q --from saint --baits "$pulldowns"/tip49/{bait,inter}.dat | swc-copurify -q --score control |
    swc-topk -q -k "$(wc -l < calls.txt)" | cut -f 1,2 | sort | comm -12 - calls.txt | wc -l)
report 'TIP49, against controls' "$(calculate "$found / $(wc -l < calls.txt)")" "of SAINTexpress's calls" '>= 0.85'

# Ten times the runs, at the size of a human proteome and beyond.
for proteins in 18000 180000; do
    swc-simulate --raw --replicates 1 --degree 0 --proteins "$proteins" "raw$proteins"
done
grows 'swc-copurify, tenfold' 'swc-copurify raw18000/pulldowns.tsv' 'swc-copurify raw180000/pulldowns.tsv'
rm -r raw18000 raw180000
