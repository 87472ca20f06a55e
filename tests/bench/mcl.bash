# shellcheck shell=bash
# swc-mcl beside mcl, at equal threads.

for threads in 1 2; do
    for network in "$DATA/networks/biogrid.tsv" "$(human_union)"; do
        beside_peer "swc-mcl -t $threads on ${network##*/}" '>= 8' \
            "swc-mcl -t $threads '$network'" "mcl '$network' --abc -te $threads -o -" '<= 2'
    done
    for network in "$DATA"/networks/{collins,krogan,swc20k}.tsv; do
        beside_peer "swc-mcl -t $threads on ${network##*/}" '>= 3' \
            "swc-mcl -t $threads '$network'" "mcl '$network' --abc -te $threads -o -"
    done
done
