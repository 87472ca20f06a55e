# shellcheck shell=bash
# The tools over the ordinary range of their main option, on a small input and on large ones of other
# shapes than those that they were tuned on.

# sweep INPUT...: each line of standard input is some values, a bar, and a command with @ for them.
sweep() {
    local values command input value
    while IFS='|' read -r values command; do
        for input; do
            for value in $values; do
                in_yardsticks "${command//@/$value}, ${input##*/}" '<= 20' "${command//@/$value} '$input'"
            done
        done
    done
}

cp "$DATA/human/halves/0.train.txt" known.txt
swc-coelute -q "$DATA"/elution/scott/runs/* > coeluted.tsv
swc-predict -q -r known.txt --keep run "$(composite human)" > map.tsv
swc-simulate --proteins 600 --raw small
swc-merge -q small/sources/* > small/composite.tsv
sparse=("$DATA"/{networks/collins.tsv,maps/humap1/humap.tsv.gz,human/extra/bioplex3_293T.tsv.gz})

sweep "${sparse[@]}" coeluted.tsv << 'END'
1.4 2 4|swc-mcl -I @
0.05 0.6|swc-clusterone --min-density @
0.5 0.99|swc-haco --cutoff @
0.3 0.9|swc-ipca --tin @
0.1 0.6|swc-coach --overlap @
1 4|swc-rnsc --runs @
0.5 2|swc-ensemble --noise @
0.1 0.5|swc-adjustcd --level2 --min-score @
2 4|swc-predict -s @
END

# The co-elution network has too many cliques, and is refused.
sweep "${sparse[@]}" << 'END'
0.2 0.8|swc-cmc --overlap @
END

for job in "small/known.tsv small/composite.tsv" "known.txt $(composite human)"; do
    cp "${job% *}" reference.txt
    sweep "${job#* }" << 'END'
0 0.3|swc-context --min-relative @
0.5 2|swc-discretize -r reference.txt --strictness @
20 1000|swc-boost -r reference.txt --rounds @
2 256|swc-boost -r reference.txt --leaves @
16 4096|swc-tree -r reference.txt --bins @
5000 200000|swc-predict -r reference.txt -k @
5000 50000|swc-predict -r reference.txt --recipe paper -k @
END
done

sweep map.tsv run/variants.tsv << 'END'
0.3 0.95|swc-rank -n run/network.tsv --members --jaccard @
0 0.3|swc-distinct --variants --stop @
0.25 0.9|swc-vote -n run/network.tsv --jaccard @
0.25 0.9|swc-novel -r known.txt --distinct @
2 4|swc-eval -r known.txt -s @
run/network.tsv|swc-detect -n @
10 1000|swc-explain -m run/model.tsv -c run/composite.tsv -k @
svg png|swc-plot -n run/network.tsv --to @
edges cytoscape|swc-export -n run/network.tsv --to @
END

sweep small/profiles/control1.tsv "$DATA"/elution/heusel/runs/* << 'END'
1000 5000000|swc-coelute -k @
0.3 0.9|swc-coexpress --min-score @
END

sweep small/pulldowns.tsv "$DATA"/pulldown/yeast/*.tsv.gz << 'END'
correlation affinity hypergeometric|swc-copurify --score @
END
rm -r run small
