# shellcheck shell=bash
# The default recipe with one step changed at a time, by editing a copy of its script.

# shellcheck source=tests/bench/judging.sh
source "${BASH_SOURCE[0]%/*}/judging.sh"

edited() {
    bash edited.sh -q -r "$train" "$composite"
}

while IFS='|' read -r change edit; do
    sed -E "$edit" "$(command -v swc-predict)" > edited.sh
    if cmp -s edited.sh "$(command -v swc-predict)"; then
        echo "the edit for \"$change\" no longer applies" >&2
        exit 1
    fi
    judge "$change, yeast" "$yeast" "$yeast_rounds" edited
    judge "$change, human" "$human" "$human_rounds" edited
done << 'END'
naive Bayes alone|s/ one.tsv both.tsv both.tsv//; /start boost/d
no naive Bayes|s/ all.tsv one.tsv/ one.tsv/; /discount/d
no noise|s/swc ensemble/& --noise 0 --trees 1/
no smoothing|s/swc ensemble/& --no-smoothing/
no attachments|s/swc ensemble/& --no-attachments/
nothing alike from 0.5|s/swc rank/& --jaccard 0.5/
the paper's clusterers and vote|s/"cluster_\$recipe"/cluster_paper/
the paper's clusterers, ranked|s/"cluster_\$recipe"/cluster_paper/; s/swc vote/swc rank -n network.tsv/
END
