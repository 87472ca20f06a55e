# shellcheck shell=bash
# shellcheck disable=SC2154 # run.sh sets seconds and mebibytes.
# Every tool on the yeast data, on the human data, and on simulated data of human size and ten times
# that. TOOLS, a pattern, narrows it.

# Fills a folder that has sources/, known.tsv and held-out.tsv with the inputs of the other stages.
prepare() (
    cd "$1" || exit
    swc-merge -q sources/* > composite.tsv
    swc-discretize -q -r known.tsv composite.tsv | tee binned.tsv | swc-train -q -r known.tsv > model.tsv
    swc-weight -m model.tsv composite.tsv | tee weights.tsv | swc-topk -q -k "$2" > network.tsv
    swc-ensemble network.tsv | tee candidates.tsv | swc-rank -n network.tsv > predicted.tsv
    swc-mcl -I 3 network.tsv > mcl.tsv
    swc-haco network.tsv > haco.tsv
    swc-eval -q -r held-out.tsv --curve predicted.tsv > curves.tsv
    mawk -v OFS='\t' 'NR == 1 { print "a", "b", "publication", "method"; next }
        { print $1, $2, int(NR / 20), NR % 7 }' weights.tsv > evidence.tsv
    mawk -v OFS='\t' 'NR == 1 { print "protein", "term"; next } { print $2, $1 "." NR % 5 }' \
        weights.tsv > annotations.tsv
    mawk -v OFS='\t' 'NR == 1 { print "alias", "protein"; next }
        { for (i = 1; i <= 2; i++) if (!seen[$i]++) print $i, "p" $i }' weights.tsv > aliases.tsv
    mawk -v OFS='\t' 'BEGIN { srand(1) } { printf "%s", $1
        for (i = 0; i < 100; i++) printf NR == 1 ? "\ts%d" : "\t%.2f", NR == 1 ? i : rand(); print "" }' \
        aliases.tsv > expression.tsv
    mawk -v OFS='\t' 'NR == FNR { if (/^id: GO/) terms[count++] = $2; next }
        FNR == 1 { print "protein", "term"; next }
        { for (i = 0; i < 10; i++) print $1, terms[int(rand() ^ 4 * count)] }' ../go.obo aliases.tsv > go.tsv
    tail -n +2 aliases.tsv | cut -f 1 | tee proteins.txt | sed -n 1~10p > hits.txt
    mawk -v OFS='\t' 'NR == 1 { print "protein", "sample", "quantity"; next }
        { for (i = 1; i <= 50; i++) print $1, "F" i, 1 + int(1e6 * rand()) }' aliases.tsv > long.tsv
    echo "$2" > k
    # Twenty more than the components, since each of those is a cluster at no cost.
    swc-spectral -q --clusters 1 --eigenvalues network.tsv | awk 'END { print NR - 1 + 20 }' > clusters
)

zcat "$DATA/downloads/go_2022-07-01.obo.gz" > go.obo
for organism in yeast human; do
    mkdir -p "$organism/sources"
    cp "$DATA/$organism"/*.tsv.gz "$organism/sources"
    cp "$DATA/$organism/splits/0.train.txt" "$organism/known.tsv"
    cp "$DATA/$organism/splits/0.test.txt" "$organism/held-out.tsv"
    prepare "$organism" 20000
done
swc-simulate --seed 71 --proteins 18000 --degree 110 once
swc-simulate --seed 72 --proteins 180000 --degree 110 tenfold
prepare once 20000
prepare tenfold 200000

while read -r command; do
    [[ $command =~ ${TOOLS:-.} ]] || continue
    tool=${command%% *}
    for folder in yeast human; do
        measure "cd $folder; $command"
        report "$tool, $folder" "$seconds" "seconds ($mebibytes MiB)"
    done
    grows "$tool, tenfold" "cd once; $command" "cd tenfold; $command"
done << 'END'
swc-import --from table --columns a,b,weight weights.tsv
swc-import --from long --columns protein,sample,quantity long.tsv
swc-map -a aliases.tsv weights.tsv
swc-adjustcd weights.tsv
swc-reliability --scheme mv evidence.tsv
swc-cooccur annotations.tsv
swc-coexpress --pairs weights.tsv expression.tsv
swc-merge sources/*
swc-context composite.tsv
swc-guess composite.tsv
swc-split --side train known.tsv
swc-discretize -r known.tsv composite.tsv
swc-train -r known.tsv binned.tsv
swc-boost -r known.tsv composite.tsv
swc-tree -r known.tsv composite.tsv
swc-average model.tsv model.tsv
swc-weight -m model.tsv composite.tsv
swc-topk -k "$(< k)" weights.tsv
swc-mcl network.tsv
swc-cmc network.tsv
swc-clusterone network.tsv
swc-rnsc network.tsv
swc-ipca network.tsv
swc-haco network.tsv
swc-coach network.tsv
swc-spectral --clusters "$(< clusters)" network.tsv
swc-ensemble network.tsv
swc-vote mcl.tsv haco.tsv predicted.tsv
swc-rank -n network.tsv candidates.tsv
swc-distinct --variants predicted.tsv
swc-predict -r known.tsv composite.tsv
swc-eval -r held-out.tsv -x known.tsv predicted.tsv
swc-novel -r known.tsv --curves curves.tsv predicted.tsv
swc-enrich --hits hits.txt --background proteins.txt predicted.tsv
swc-coherence --ontology ../go.obo --annotations go.tsv predicted.tsv
swc-extend -r known.tsv weights.tsv
swc-detect -n a=network.tsv -n b=weights.tsv known.tsv
swc-explain -m model.tsv -c composite.tsv predicted.tsv
swc-plot curves.tsv
swc-plot --to gnuplot -n network.tsv predicted.tsv
swc-export --to graphml -n network.tsv predicted.tsv
swc-report -r known.tsv -m model.tsv -c composite.tsv predicted.tsv
END
rm -r yeast human once tenfold
