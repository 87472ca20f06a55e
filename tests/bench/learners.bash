# shellcheck shell=bash
# The supervised scores.

yeast=$(composite yeast) known=$DATA/yeast/splits/0.train.txt
in_yardsticks 'boosting on yeast' '<= 2' "swc-boost -r '$known' $yeast"
# Without the monotone constraint, every tree has all its leaves.
swc-boost -q --no-monotone --min-leaf-weight 0 -r "$known" "$yeast" > boosted.tsv
in_yardsticks 'weighting yeast with 150 trees' '<= 1' "swc-weight -m boosted.tsv $yeast"
in_yardsticks 'the decision tree on yeast' '' "swc-tree -r '$known' $yeast"

# The peers are given the pairs ready labelled, and scikit-learn is given them as an array.
awk -v OFS=, '
    NR == FNR { for (i = 1; i <= NF; i++) for (j = 1; j <= NF; j++) known[$i, $j]; next }
    FNR == 1 { print "@relation pairs"; for (i = 3; i <= NF; i++) print "@attribute " $i " real"
               print "@attribute class {0,1}\n@data"; next }
    { print $3, $4, $5, $6, (($1, $2) in known) }' "$known" "$yeast" > yeast.arff
/usr/bin/python3 -c '
import numpy
numpy.save("yeast.npy", numpy.loadtxt("yeast.arff", delimiter=",", comments="@"))'
cat > histograms.py << 'END'
import numpy
from sklearn.ensemble import HistGradientBoostingClassifier
pairs = numpy.load("yeast.npy")
HistGradientBoostingClassifier(
    max_iter=150, max_leaf_nodes=8, max_bins=64, l2_regularization=1, monotonic_cst=[1] * 4,
    early_stopping=False).fit(pairs[:, :4], pairs[:, 4])
END
beside_peer "boosting on yeast, beside scikit-learn's HistGradientBoosting" '>= 10' \
    "swc-boost -r '$known' $yeast" '/usr/bin/python3 histograms.py'
# Weka must test on something; one pair spares it a cross-validation.
head -8 yeast.arff > one.arff
beside_peer 'LogitBoost on yeast, beside Weka' '>= 10' "swc-boost --logitboost -r '$known' $yeast" \
    'java -cp /usr/share/java/weka.jar weka.classifiers.meta.LogitBoost -t yeast.arff -T one.arff -v'

# The worst case: every run of 30 values ends in a cut, and each cut peels off one run.
awk 'BEGIN { print "a\tb\tx"; print "members" > "striped.txt"; for (i = 0; i < 1e6; i++) {
    a = "A" int(i / 1000); b = "B" i % 1000; print a "\t" b "\t" i
    if (int(i / 30) % 2) print a, b > "striped.txt" } }' > striped.tsv
in_yardsticks 'discretizing a million values into 33,334 intervals' '' \
    'swc-discretize -r striped.txt --cuts striped.tsv'

# A million pairs of 6,000 proteins, in complexes of ten. A source holds one pair in 25, but the
# first hundred hold one positive in 8. Gaps between ones, and between partners, are drawn at once.
awk 'function gap(mean) { return 1 + int(-mean * log(1 - rand())) }
    BEGIN {
        printf "a\tb"
        for (s = 1; s <= 500; s++) { printf "\ts%d", s; zeros = zeros "\t0" }
        for (a = 0; a < 6000; a++) {
            printf "P%04d%s", a, a % 10 == 9 ? "\n" : "\t" > "tens.txt"
            for (b = a + 1; b < 6000; b += positive ? 1 : gap(17.5)) {
                positive = int(a / 10) == int(b / 10)
                printf "\nP%04d\tP%04d", a, b
                for (s = 0; s + (step = gap(positive && s < 100 ? 8 : 25)) <= 500; s += step)
                    printf "%s\t1", substr(zeros, 1, 2 * step - 2)
                printf "%s", substr(zeros, 1, 2 * (500 - s))
            }
        }
        print ""
    }' > wide.tsv
in_yardsticks 'the decision tree on 500 sources and a million pairs' '<= 60' \
    'swc-tree -r tens.txt wide.tsv' '<= 1024'
rm wide.tsv
