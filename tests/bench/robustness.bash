# shellcheck shell=bash
# The default recipe with more sources, useless sources, one source, and few known complexes.

# shellcheck source=tests/bench/judging.sh
source "${BASH_SOURCE[0]%/*}/judging.sh"

extra=$DATA/yeast/extra
swc-reliability -q --scheme mv "$extra/evidence_irefindex19.tsv.gz" > mv.tsv
for channel in experiments textmining; do
    swc-import -q --from string --channels "$channel" --min-score 0 \
        "$DATA"/downloads/4932.protein.physical.links.full.* > "$channel.tsv"
done
swc-merge -q "$yeast" mv.tsv experiments.tsv textmining.tsv > pairs.tsv
swc-coexpress -q --pairs pairs.tsv "$extra/expression_eisen1998.tsv.gz" > eisen.tsv
swc-coexpress -q --pairs pairs.tsv "$extra/expression_tu2005.pcl.gz" > tu.tsv
swc-merge -q pairs.tsv eisen.tsv tu.tsv > more.tsv
judge 'five more sources' more.tsv "$yeast_rounds" 'predict best' '' '>= 0.48'

# Random scores on random pairs, half of them pairs that the other sources have.
awk -F '\t' 'NR > 1 { a[NR] = $1; b[NR] = $2 }
    END { srand(1); for (i = 0; i < 200000; i++) { row = 2 + int(rand() * (NR - 1))
        print a[row], b[i % 2 ? row : 2 + int(rand() * (NR - 1))], rand() } }' "$yeast" |
    swc-merge -q "$yeast" noise=- > noisy.tsv
judge 'a source of noise' noisy.tsv "$yeast_rounds" 'predict best'

for source in ppi string pubmed; do
    swc-merge -q "$yeast" copy="$DATA/yeast/$source.tsv.gz" > copied.tsv
    judge "a copy of $source" copied.tsv "$yeast_rounds" 'predict best'
    swc-merge -q "$DATA/yeast/$source.tsv.gz" > alone.tsv
    judge "$source alone" alone.tsv "$yeast_rounds" 'predict best'
done

# The other training complexes are forgotten, so finding them counts as wrong.
for round in {0..9}; do
    awk -v seed="$round" 'BEGIN { srand(seed) } { print rand() "\t" $0 }' "$DATA/yeast/splits/$round.train.txt" |
        sort -g | awk 'NR <= 20' | cut -f 2- > "few.$round.train.txt"
    cp "$DATA/yeast/splits/$round.test.txt" "few.$round.test.txt"
done
judge '20 known complexes' "$yeast" 'few.?.train.txt' 'predict best'
