# shellcheck shell=bash
# Both recipes against references that had no part in the design of the default.

# shellcheck source=tests/bench/judging.sh
source "${BASH_SOURCE[0]%/*}/judging.sh"

downloads=$DATA/downloads
swc-import -q --from string-aliases --sources UniProt_AC "$downloads"/4932.protein.aliases.* > accessions.tsv
swc-import -q --from complexportal "$downloads/complexportal_559292.tsv.gz" |
    swc-map -q -a accessions.tsv > portal.tsv
split portal portal.tsv 10 0.9

# Trained on all of CORUM 3, and tested on the sets that only CORUM 4 has.
cp "$DATA/human/complexes.txt" new.train.tsv
swc-import -q --from corum --id entrez "$downloads/corum_humanComplexes.txt.gz" |
    awk -F '\t' 'NR == FNR { gsub("\t", " "); old[$0]; next } FNR == 1 || !($4 in old)' \
        new.train.tsv - > new.test.tsv

for recipe in best paper; do
    judge "$recipe, Complex Portal" "$yeast" 'portal.*.train.tsv' "predict $recipe"
    judge "$recipe, new in CORUM 4" "$human" new.train.tsv "predict $recipe"
done
