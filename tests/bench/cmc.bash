# shellcheck shell=bash
# swc-cmc, on a weighted network and on two with many cliques.

in_yardsticks 'swc-cmc on swc20k.tsv' '<= 0.4' "swc-cmc '$DATA/networks/swc20k.tsv'"
in_yardsticks 'swc-cmc on biogrid.tsv' '<= 1' "swc-cmc '$DATA/networks/biogrid.tsv'"
in_yardsticks 'swc-cmc on the human union' '<= 60' "swc-cmc '$(human_union)'" '<= 2048'
