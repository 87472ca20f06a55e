# shellcheck shell=bash
# Every metric of 50,000 clusters, each a CORUM complex with some members lost and some gained.

corum=$DATA/human/complexes.txt
awk '{ complexes[NR] = $0; for (i = 1; i <= NF; i++) proteins[++count] = $i }
     END {
         srand(1)
         print "score\tmembers"
         for (n = 0; n < 50000; n++) {
             members = ""
             for (i = split(complexes[n % NR + 1], member); i > 0; i--)
                 if (rand() < 0.8) members = members " " member[i]
             for (i = 1 + int(4 * rand()); i > 0; i--) members = members " " proteins[1 + int(count * rand())]
             print rand() "\t" members
         }
     }' "$corum" > clusters.tsv
in_yardsticks '50,000 clusters against CORUM' '<= 1' "swc-eval -r '$corum' clusters.tsv"
