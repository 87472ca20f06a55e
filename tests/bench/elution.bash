# shellcheck shell=bash
# shellcheck disable=SC2154 # run.sh sets mebibytes.
# Co-fractionation: the accuracy and cost of swc-coelute, and what swc-detect finds in its networks.

# mean_pair_ap SET COMMAND: over the three rounds; the command may read $train.
mean_pair_ap() {
    for train in "$DATA/elution/$1"/halves/*.train.txt; do
        eval "$2" | swc-eval -q --pairs -r "${train/train.txt/test.txt}" -x "$train"
    done | awk '$1 == "pair_ap" { sum += $2; rounds++ } END { printf "%.4f", sum / rounds }'
}

while read -r name goal; do
    swc-coelute -q --parts "$DATA/elution/$name"/runs/* > parts.tsv
    swc-coelute -q "$DATA/elution/$name"/runs/* > plain.tsv
    plain=$(mean_pair_ap "$name" 'cat plain.tsv')
    report "swc-coelute on $name" "$plain" 'pair AP' "$goal"
    # shellcheck disable=SC2016 # mean_pair_ap expands it.
    report "its parts, learned, on $name" \
        "$(mean_pair_ap "$name" 'swc-predict -q -r "$train" --to network parts.tsv')" 'pair AP' ">= $plain"
done << 'END'
bee >= 0.20
kirkwood >= 0.055
scott >= 0.050
wan >= 0.055
heusel
END

kirkwood=$DATA/elution/kirkwood
in_yardsticks 'swc-coelute on kirkwood' '<= 4' "swc-coelute '$kirkwood'/runs/*" '<= 300'
in_yardsticks 'swc-coelute on wan' '<= 15' "swc-coelute '$DATA'/elution/wan/runs/*"

# Ten times the runs may cost ten times as much, and ten times the proteins a hundred.
swc-simulate --raw --replicates 50 --proteins 20000 --degree 0 large
swc-simulate --raw --replicates 5 --proteins 2000 --degree 0 small
grows 'swc-coelute, tenfold proteins' 'swc-coelute small/profiles/*' 'swc-coelute large/profiles/*0.tsv' 100
grows 'swc-coelute, tenfold runs' 'swc-coelute large/profiles/*0.tsv' 'swc-coelute large/profiles/*'
report 'swc-coelute, 20,000 proteins in 100 runs' "$mebibytes" MiB '<= 2048'
rm -r large small

# share_called COLUMN: of the rows with three members measured, or with a value if that is unknown.
share_called() {
    awk -F '\t' -v name="$1" 'NR == 1 { for (i = 1; i <= NF; i++) place[$i] = i; next }
        $place[name] != "NA" && !("measured" in place && $place["measured"] < 3) {
            rows++; called += $place[name] <= 0.05 }
        END { printf "%.3f", called / rows }'
}

# random_sets COUNT: sets of the known sizes, drawn from so many of the most abundant proteins.
random_sets() {
    zcat "$kirkwood"/runs/* | awk '$1 != "protein" { for (i = 2; i <= NF; i++) total[$1] += $i }
        END { for (name in total) print total[name], name }' | sort -gr | sed -n "1,$1p" |
        awk -v OFS='\t' 'BEGIN { srand(1) } NR == FNR { pool[count++] = $2; next }
            { for (i = 1; i <= NF; i++) $i = pool[int(count * rand())]; print }' - "$kirkwood/complexes.txt"
}

for run in 1 2 3; do swc-coelute -q "$kirkwood/runs/kirkwood_rep$run.tsv.gz" > "rep$run.tsv"; done
detect=(swc-detect -q -n rep1.tsv -n rep2.tsv -n rep3.tsv)
"${detect[@]}" "$kirkwood/complexes.txt" > detected.tsv
in_yardsticks 'swc-detect on kirkwood' '' "${detect[*]} '$kirkwood/complexes.txt'"
report 'known complexes detected' "$(share_called q < detected.tsv)" share '>= 0.55'
report 'random sets detected' "$(random_sets '$' | "${detect[@]}" | share_called q)" share '<= 0.05'
report 'sets of the 250 most abundant detected' "$(random_sets 250 | "${detect[@]}" | share_called q)" share '<= 0.05'

for pair in 12 13 23; do
    report "complexes that change between replicates ${pair:0:1} and ${pair:1}" "$(
        swc-detect -q -n "a=rep${pair:0:1}.tsv" -n "b=rep${pair:1}.tsv" "$kirkwood/complexes.txt" |
            share_called change_q
    )" share '<= 0.02'
done

# The members of the 20 best supported complexes of three or more each move by a random step.
awk -F '\t' 'NR > 1 && $5 >= 3' detected.tsv | sort -t $'\t' -k 6,6gr | sed -n 1,20p | cut -f 1,4 > chosen.tsv
zcat "$kirkwood/runs/kirkwood_rep2.tsv.gz" | awk -v OFS='\t' 'BEGIN { srand(1) }
    NR == FNR { for (i = 2; i <= NF; i++) chosen[$i]; next }
    $1 in chosen { split($0, old); step = int(rand() * (NF - 1))
                   for (i = 2; i <= NF; i++) $i = old[2 + (i + step) % (NF - 1)] } 1' chosen.tsv - |
    swc-coelute -q > shifted.tsv
report 'shifted complexes found' "$(
    swc-detect -q -n a=rep1.tsv -n b=shifted.tsv "$kirkwood/complexes.txt" |
        awk 'NR == FNR { chosen[$1]; next } FNR == 1 || $1 in chosen' chosen.tsv - | share_called change_q
)" share '>= 0.7'
