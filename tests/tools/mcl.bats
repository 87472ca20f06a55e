#!/usr/bin/env bats

load ../lib/clusterers

# planted SEED PROTEINS HUBS: noisy groups of ten, and hubs that each touch a fifth of the proteins.
planted() {
    awk -v OFS='\t' -v seed="$1" -v size="$2" -v hubs="$3" '
        function link(u, v) { if (u != v) print "P" u, "P" v, 0.05 + 0.95 * rand() }
        BEGIN { srand(seed)
                for (u = 0; u < size; u++) {
                    for (i = 0; i < 3; i++) link(u, u - u % 10 + int(rand() * 10))
                    link(u, int(rand() * size))
                    for (hub = 0; hub < hubs; hub++) if (rand() < 0.2) link(u, hub * 10) } }'
}

# like_mcl NETWORK INFLATION LEAST [OPTION]...
like_mcl() {
    command -v mcl > /dev/null || skip "mcl is not installed"
    mcl "$1" --abc -I "$2" --force-connected=y -o theirs.txt 2> /dev/null
    swc-mcl -q -s 1 -I "$2" "${@:4}" "$1" > ours.tsv
    holds "$(agreement ours.tsv theirs.txt 1)" '>=' "$3"
}

@test "a weak pair does not hold two triangles together, and the denser comes first" {
    rows 'A B 0.5' 'A C 0.5' 'B C 0.5' 'C D 0.25' 'D E 1' 'D F 1' 'E F 1' | swc-mcl |
        columns id score size members | is 'C1 1 3 D E F' 'C2 0.5 3 A B C'
}

@test "a protein balanced between two clusters joins the first by name" {
    rows 'A B' 'B C' 'C M' 'M X' 'X Y' 'Y Z' | swc-mcl | clusters | is 'A B C M' 'X Y Z'
}

@test "--min-size leaves out small clusters" {
    rows 'A B' 'X Y' 'Y Z' 'X Z' | swc-mcl -s 3 | clusters | is 'X Y Z'
}

@test "an empty network has no clusters" {
    rows 'a b weight' | swc-mcl | columns members | is
}

@test "only the ratios of the weights matter" {
    planted 1 200 1 > network.tsv
    swc-mcl -q network.tsv | clusters > expected.txt
    for scale in 1e-300 1e300; do
        awk -v scale=$scale '{ printf "%s\t%s\t%.17g\n", $1, $2, $3 * scale }' network.tsv |
            swc-mcl -q | clusters | diff expected.txt -
    done
}

@test "inflation has its range, and every protein is in one cluster at both ends of it" {
    planted 2 200 1 > network.tsv
    for inflation in 1.1 30; do
        swc-mcl -q -s 1 -I $inflation network.tsv | columns members | tr ' ' '\n' | sort |
            diff <(cut -f 1,2 network.tsv | tr '\t' '\n' | sort -u) -
    done
    fails 2 inflation swc-mcl -I 1.09 network.tsv
    fails 2 inflation swc-mcl -I 30.1 network.tsv
}

@test "the clusters are mcl's at every inflation" {
    planted 3 400 2 > network.tsv
    for inflation in 1.4 2 3.5 6; do
        like_mcl network.tsv $inflation 1
    done
}

@test "the clusters are mcl's where columns are full enough to be cut and faint flows skipped" {
    planted 4 2000 4 > network.tsv
    like_mcl network.tsv 2 1 --exact
    swc-mcl -q -s 1 network.tsv > ours.tsv
    holds "$(agreement ours.tsv theirs.txt 1)" '>=' 0.98
}

@test "row order and threads change no byte" {
    planted 5 1600 4 | cut -f 1,2 > network.tsv
    swc-mcl -q -t 1 network.tsv > expected.tsv
    scramble < network.tsv | swc-mcl -q -t 3 | cmp expected.tsv -
}

@test "a star is one cluster, whether or not its hub is past the longest column" {
    for leaves in 2000 10001 50000; do
        multipartite 1 $leaves | swc-mcl | columns size | is $((leaves + 1))
    done
}

@test "the memory for a star follows its edges" {
    [[ -z ${SANITIZED:-} ]] || skip "the sanitizers take memory of their own"
    multipartite 1 8000 > star.tsv
    env time -f %M -o kibibytes swc-mcl -t 2 star.tsv | columns size | is 8001
    holds "$(< kibibytes)" '<' 20000
    awk '{ print $0 "\t" 1 / (1 + NR / 1000) }' star.tsv > weighted.tsv
    env time -f %M -o kibibytes swc-mcl -t 2 weighted.tsv | columns size | is 8001
    holds "$(< kibibytes)" '<' 120000
}

@test "a clique is one cluster, and so is a complete multipartite graph" {
    multipartite 300x1 | swc-mcl | columns size | is 300
    multipartite 30x10 | swc-mcl | columns size | is 300
    # Here no protein keeps as much as 1/1,000 of its flow.
    multipartite 340x3 | swc-mcl | columns size | is 1020
}

@test "real networks give mcl's clusters" {
    need_data
    like_original mcl 0.98 collins krogan swc20k biogrid
}

@test "real networks give mcl's clusters at other inflations" {
    need_data
    like_mcl "$DATA/networks/swc20k.tsv" 1.4 0.98
    like_mcl "$DATA/networks/krogan.tsv" 5 0.98
}

@test "skipping faint flows at a low inflation changes next to no cluster of a real network" {
    need_data
    swc-mcl -q -s 1 -I 1.4 --exact "$DATA/human/extra/huri.tsv.gz" | columns members > exact.txt
    swc-mcl -q -s 1 -I 1.4 "$DATA/human/extra/huri.tsv.gz" > ours.tsv
    holds "$(agreement ours.tsv exact.txt 1)" '>=' 0.99
}

@test "MCL, and its vote with CMC, find the held-out yeast complexes" {
    need_data
    [[ -z ${SANITIZED:-} ]] || skip "ten rounds are slow under the sanitizers"
    swc-merge -q "$DATA"/yeast/*.tsv.gz > composite.tsv
    for round in "$DATA"/yeast/splits/{0..9}; do
        swc-discretize -q -r "$round.train.txt" composite.tsv |
            swc-train -q -r "$round.train.txt" > model.tsv
        swc-weight -m model.tsv composite.tsv | swc-topk -q -k 20000 > network.tsv
        swc-mcl -I 3 -s 4 network.tsv > mcl.tsv
        swc-cmc network.tsv | swc-vote mcl.tsv cmc=- > vote.tsv
        for method in mcl vote; do
            swc-eval -q -r "$round.test.txt" -x "$round.train.txt" $method.tsv >> $method.metrics
        done
    done
    mean() { metric "$2" < "$1.metrics" | awk '{ sum += $1 } END { print sum / NR }'; }
    holds "$(mean mcl auc_0.5)" '>=' 0.43
    holds "$(mean mcl auc_0.75)" '>=' 0.155
    holds "$(mean vote auc_0.5)" '>=' 0.48
    holds "$(mean vote auc_0.75)" '>=' 0.26
}
