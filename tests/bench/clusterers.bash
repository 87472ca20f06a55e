# shellcheck shell=bash
# ClusterONE, RNSC, IPCA, COACH and HACO, at their defaults.

while read -r method on_swc20k on_biogrid; do
    in_yardsticks "swc-$method on swc20k" "<= $on_swc20k" "swc-$method '$DATA/networks/swc20k.tsv'"
    in_yardsticks "swc-$method on biogrid" "<= $on_biogrid" "swc-$method '$DATA/networks/biogrid.tsv'"
    in_yardsticks "swc-$method on the human union" '< 60' "swc-$method $(human_union)" '< 2048'
done << 'END'
clusterone 0.12 0.25
rnsc 0.1 0.8
ipca 0.3 3
coach 0.2 2
haco 0.1 0.5
END
