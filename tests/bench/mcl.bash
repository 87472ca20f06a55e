# shellcheck shell=bash
# swc-mcl beside mcl, at equal threads.

for threads in 1 2; do
    # On small networks mcl is quicker with no -te at all than with -te 1.
    options="--abc -o - $( ((threads == 1)) || echo "-te $threads")"
    for network in "$DATA/networks/biogrid.tsv" "$(human_union)"; do
        beside_peer "swc-mcl -t $threads on ${network##*/}" '>= 8' \
            "swc-mcl -t $threads '$network'" "mcl '$network' $options" '<= 2'
    done
    for network in "$DATA"/networks/{collins,krogan,swc20k}.tsv; do
        beside_peer "swc-mcl -t $threads on ${network##*/}" '>= 3' \
            "swc-mcl -t $threads '$network'" "mcl '$network' $options"
    done
done
