#!/usr/bin/env bats
# The reader that every tool shares: what it takes, and what it refuses.

load ../lib/common

# The printf format must read as the pairs P Q 0.5 and Q R 0.25.
reads_cleanly() {
    # shellcheck disable=SC2059
    printf "$1" | swc-topk | columns a b weight | is 'P Q 0.5' 'Q R 0.25'
}

# refused TEXT FORMAT
refused() {
    # shellcheck disable=SC2059
    printf "$2" > net.tsv
    fails 1 "$1" swc-topk net.tsv
}

# The printf format must read as the complexes P Q R and S T.
lists_cleanly() {
    # shellcheck disable=SC2059
    printf "$1" > list.txt
    swc-vote -n <(rows 'P Q 1' 'S T 0.25') list.txt | columns members | is 'P Q R' 'S T'
}

@test "line ends, byte order marks, blanks, empty rows and comments" {
    reads_cleanly 'a\tb\tweight\r\nP\tQ\t0.5\r\nQ\tR\t0.25\r\n'
    reads_cleanly 'a\tb\tweight\rP\tQ\t0.5\rQ\tR\t0.25'
    reads_cleanly '\xef\xbb\xbfP\tQ\t0.5\n\xef\xbb\xbfQ\tR\t0.25\n'
    reads_cleanly '# made by "me, today\n\nA\tB\tWeight\t\n P \tQ\t0.5\t\n\t\t\n# more\nR\tQ\t.25\t\n'
}

@test "blanks inside quotes or after a byte order mark make no new protein" {
    reads_cleanly '"a ","b","weight"\n"P ","Q"," 0.5"\n" Q","R",0.25\n"Q ","P",0.1\n'
    reads_cleanly 'P\tQ\t0.5\n\xef\xbb\xbf Q\tR\t0.25\n'
    reads_cleanly '" "\tQ\t0.5\nP\tQ\t0.5\nQ\tR\t0.25\n'
}

@test "separators, quoting and decimal commas" {
    reads_cleanly 'P,Q,0.5\nQ,R,2.5e-1\n'
    reads_cleanly 'a;b;weight\nP;Q;0,5\nQ;R;0,25\n'
    reads_cleanly 'P\tQ\t0,5\nQ\tR\t0,25\n'
    reads_cleanly 'P Q 0,5\nQ R 0,25\n'
    reads_cleanly '  P   Q  0.5\nQ R 0.25 \n'
    reads_cleanly '"source","target","score"\n"P","Q","0.5"\n"Q","R","0.25"\n'
}

@test "headers: usual names, any order, titles, repeats, row names" {
    reads_cleanly 'weight\tb\ta\n0.5\tP\tQ\n0.25\tQ\tR\n'
    reads_cleanly 'Table S1, interactions\n\nBait,Prey,AvgScore\nP,Q,0.5\nQ,R,0.25\n'
    reads_cleanly '#protein1 protein2 confidence\nP Q 0.5\nQ R 0.25\n'
    reads_cleanly 'a\tb\tweight\nP\tQ\t0.5\nA\tB\tWEIGHT\nQ\tR\t0.25\n'
    reads_cleanly '"","a","b","weight"\n"1","P","Q",0.5\n"2","Q","R",0.25\n'
    reads_cleanly '"from" "to" "weight"\n"1" "P" "Q" 0.5\n"2" "Q" "R" 0.25\n'
    reads_cleanly '\tgene_a\tgene_b\tscore\n0\tP\tQ\t0.5\n1\tQ\tR\t0.25\n'
}

@test "two columns weigh 1, and a first pair is not mistaken for a header" {
    printf 'a\tb\r\nb\tc\r\n' | swc-merge x=- | columns a b x | is 'a b 1' 'b c 1'
    rows 'node1 node2' 'node3 node4' | swc-merge x=- | columns a b | is 'node1 node2' 'node3 node4'
    rows 'node1 node2' 'P Q' | swc-merge x=- | columns a b | is 'P Q'
    rows 'a b 0.5' | swc-merge x=- | columns a b x | is 'a b 0.5'
}

@test "odd names are proteins, and survive being written and read again" {
    printf '%s\t%s\t1\n' ARG5,6 "IMP2'" 7157 na 2E4 'MF(ALPHA)1' 'two words' '50%' 'in"ner' '"""lead"' > net.tsv
    swc-merge net.tsv > once.tsv
    columns a b < once.tsv | is '"""lead" in"ner' '2E4 MF(ALPHA)1' '50% two words' '7157 na' "ARG5,6 IMP2'"
    swc-merge once.tsv | cmp - once.tsv
    printf 'ARG5,6 P 1\nP Q 1\nQ R 1\n' | swc-merge x=- | columns a | is ARG5,6 P Q
}

@test "members escape spaces and per cent signs" {
    printf 'two words\t50%%\t0.5\n' | swc-mcl > clusters.tsv
    columns members < clusters.tsv | is '50%25 two%20words'
    swc-vote -n <(printf 'two words\t50%%\t0.25\n') clusters.tsv | columns score | is 0.25
}

@test "a member that ends in a comma or a semicolon reads back" {
    printf '%s\t%s\t1\n' 'A;' 'ARG5,6' 'ARG5,6' , , 'A;' | swc-mcl > clusters.tsv
    columns members < clusters.tsv | is '%2C A%3B ARG5,6'
    swc-export --to list clusters.tsv | is $',\tA;\tARG5,6'
}

@test "numbers read back exactly, and agree with the C library's" {
    check-numbers
    rows 'P Q 1.7976931348623157e+308' 'P R 0.30000000000000004' 'P S 1e-300' | swc-topk |
        columns weight | is 1.7976931348623157e+308 0.30000000000000004 1e-300
}

@test "bad weights are refused with file, line and cause" {
    refused 'net.tsv:3: weight "NA" is not a number' 'a\tb\tweight\r\nP\tQ\t1\r\nQ\tR\tNA\r\n'
    refused 'net.tsv:1: weight "NA" is not a number' 'P\tQ\tNA\nQ\tR\t1\n'
    refused 'net.tsv:4: weight "-1" is negative' 'P Q 1\n\n# note\nQ R -1\n'
    refused 'not a finite number' 'P Q 1\nQ R inf\n'
    refused 'not a finite number' 'P Q 1\nQ R 1e999\n'
    refused 'not a number' 'P Q 1\nQ R 0x10\n'
    refused 'decimals or thousands' 'P\tQ\t1,234\n'
}

@test "tables of another shape are refused" {
    refused swc-import 'bait\tprey\tBFDR\nP\tQ\t0.01\n'
    refused swc-import '#bait\tprey\tBFDR\nP\tQ\t0.01\n'
    refused swc-import 'a\tb\tPUBMED\nP\tQ\t123\n'
    refused swc-import 'x\ty\tz\nP\tQ\t0.01\n'
    refused 'swc-import --from string' 'protein1 protein2 combined_score\n9606.P 9606.Q 900\n'
    refused 'expected a network' 'protein\tterm\nP\tnucleus\n'
    refused 'net.tsv:2: this row has 2 cells' 'P Q 1\nQ R\n'
    refused 'net.tsv:2: this row has 3 cells' 'P Q\nQ R 1\n'
    refused 'net.tsv:1: this looks like a row' 'P Q 1\na b weight\nQ R 1\n'
}

@test "damaged names are refused" {
    for name in 7157.0 1e+05 0.98 '#NAME?'; do
        refused "net.tsv:2: the name \"$name\"" "P\tQ\t1\n$name\tQ\t1\n"
    done
}

@test "damaged files are refused" {
    refused 'no input at all' ''
    refused 'NUL byte' '\xff\xfeP\0\t\0Q\0\n\0'
    refused 'net.tsv:2: a cell opens with a quote' 'P\tQ\t1\n"R\tS\t1\nT\tU"\t1\n'
    refused 'net.tsv:2: a cell opens with a quote' 'P\tQ\t1\nR\tS\t"1'
    seq 50000 | sed 's/.*/P& Q& 1/' | gzip > whole.gz
    head -c -20 whole.gz > cut.gz
    fails 1 'cut.gz: the gzip data is cut off' swc-topk cut.gz
    fails 1 'No such file' swc-topk absent.tsv
    fails 1 'Is a directory' swc-topk .
}

@test "a header alone is an empty table" {
    rows 'a b weight' | swc-topk | swc-mcl | swc-vote | columns members | is
}

@test "complexes come as a table or as a bare list" {
    lists_cleanly 'R\tQ\tP\nS\tT\n'
    lists_cleanly '# two\r\nP Q  R\r\n\r\nS T T\r\n'
    lists_cleanly 'My complexes\n,ID,Score,Size,Members\n0,x,1,3,P Q R\n1,y,2,2,"S T"\n'
    lists_cleanly 'members\nP Q R\nS T\n'
}

@test "what is not a list of complexes is refused" {
    printf 'P,Q,R\nS,T\n' > commas.txt
    fails 1 'separated by commas' swc-vote commas.txt
    rows 'P Q 0.5' > network.txt
    fails 1 'is a number' swc-vote network.txt
    rows 'a b weight' 'P Q 1' > network.tsv
    fails 1 'expected complexes' swc-vote network.tsv
    rows 'set1 about P Q' > sets.gmt
    fails 1 'swc-import --from gmt' swc-vote sets.gmt
    printf 'score\tsize\tmembers\n1\t3\tP Q' > short.tsv
    fails 1 'short.tsv:2: size is 3' swc-vote short.tsv
}

@test "the limits on lines and names hold exactly, and name their options" {
    rows 'P Q 1' 'LONGER Q 1' > net.tsv
    swc-topk --max-line 10 --max-proteins 3 net.tsv | columns weight | is 1 1
    fails 1 'net.tsv:2: the line is longer than 9 bytes; --max-line' swc-topk --max-line 9 net.tsv
    fails 1 '--max-proteins' swc-topk --max-proteins 2 net.tsv
    fails 1 '--max-line' bash -c 'yes | tr -d "\n" | swc-topk'
}

@test "no name is taken that a reader would trim" {
    for name in '%20#B' 'B%20' $'\xef\xbb\xbf#B'; do
        fails 1 'with a blank' swc-vote <(complexes "1 A $name")
    done
    printf '%s\n' 'protein1 protein2 fusion combined_score' $'1.A 1.\xef\xbb\xbf#B 900 900' '1.A 1.C 900 900' |
        swc-import --from string | swc-topk | columns a b | is 'A C'
}

@test "what a tool writes reads back, even with extreme weights and odd free text" {
    rows 'P Q 1e308' | swc-mcl | swc-vote | columns score | is 1e+308
    rows 'P Q 1e308' 'P R 1e308' 'Q R 1e308' | swc-mcl | swc-vote | columns size | is 3
    printf '\001"x\tabout\tP\tQ\n' | swc-import --from gmt |
        swc-export --to list | is $'P\tQ'
    printf 'id\tscore\tsize\tmembers\tname\nC1\t1\t2\tP Q\tsee GO:0005634 db:1 C here\n' | swc-vote |
        columns members | is 'P Q'
}
