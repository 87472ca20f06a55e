#!/usr/bin/env bats

load clusterers

@test "an attachment is adjacent to more than half of the core" {
    { multipartite 6x1 && rows 'Q P'{0,1,2,3} 'R P'{3,4,5}; } | swc-coach | clusters |
        is 'P0 P1 P2 P3 P4 P5 Q'
}

@test "a core graph that has to be split may not exceed --max-core-graph" {
    # The hub's core graph is itself and two cliques of five.
    { multipartite 6x1 && multipartite 6x1 | sed 's/P\([1-5]\)/Q\1/g' && rows 'P0 '{X,Y,Z,W} 'X Y' 'Z W'; } > network.tsv
    swc-coach --max-core-graph 11 network.tsv | columns size | is 6 6 3 3
    fails 1 'P0 has 11 proteins; raise --max-core-graph' swc-coach --max-core-graph 10 network.tsv
}

@test "random networks cluster as the definition says" {
    as_defined 1 'coach 0.7 0.225'
    as_defined 2 'coach 0.7 0.225'
    as_defined 3 'coach 0.9 0.5' --min-density 0.9 --overlap 0.5
    as_defined 4 'coach 1 1' --min-density 1 --overlap 1
}

@test "real networks cluster as in the COACH program" {
    need_data
    like_original coach 0.98 collins krogan swc20k
}
