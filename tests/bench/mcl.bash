# shellcheck shell=bash
# swc-mcl beside mcl, at equal threads.

# beside_mcl NETWORK INFLATION THREADS GOAL [MEMORY_GOAL]
beside_mcl() {
    # On small networks mcl is quicker with no -te at all than with -te 1.
    beside_peer "swc-mcl -I $2 -t $3 on ${1##*/}" "$4" "swc-mcl -I $2 -t $3 '$1'" \
        "mcl '$1' --abc -I $2 -o - $( (($3 == 1)) || echo "-te $3")" "${5:-}"
}

beside_mcl "$DATA/networks/biogrid.tsv" 1.4 2 '>= 6' '<= 2'
beside_mcl "$DATA/networks/biogrid.tsv" 1.5 2 '>= 5'
beside_mcl "$DATA/networks/biogrid.tsv" 2 1 '>= 15'
beside_mcl "$DATA/networks/biogrid.tsv" 2 2 '>= 15' '<= 2'
beside_mcl "$DATA/networks/biogrid.tsv" 3 2 '>= 15'
beside_mcl "$DATA/networks/biogrid.tsv" 6 2 '>= 15'
beside_mcl "$(human_union)" 2 2 '>= 15' '<= 2'
beside_mcl "$(human_union)" 1.4 2 ''
beside_mcl "$DATA/networks/collins.tsv" 2 2 '>= 5'
for network in "$DATA"/networks/{krogan,swc20k}.tsv; do
    beside_mcl "$network" 1.4 2 '>= 3'
    beside_mcl "$network" 2 2 '>= 5'
done
