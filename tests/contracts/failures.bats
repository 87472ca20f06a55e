#!/usr/bin/env bats
# When the machine or a file lets it down, a tool says so and leaves nothing behind.
# shellcheck disable=SC2154,SC2317 # each calls the checks, and sets command and input.

load ../lib/tools

teardown() {
    [[ -z $(ls -A scratch) ]]
}

# with_signal NAME DEFAULT|IGNORE COMMAND...: a shell cannot reset a signal that it found ignored.
with_signal() {
    # shellcheck disable=SC2016
    exec perl -e '($signal, $action, @command) = @ARGV; $SIG{$signal} = $action; exec @command' "$@"
}

# Under each limit in turn, until one is enough for the right answer.
short_of_memory() {
    local kilobytes status threads=2
    # clang's libomp recurses without end if memory runs out while one of its threads starts.
    [[ $(ldd "$(command -v "${command[0]}")") != *libomp* ]] || threads=1
    for kilobytes in 7000 10000 14000 24000 60000 120000 200000 300000 500000 2000000; do
        status=0
        (ulimit -v "$kilobytes" && exec timeout -s KILL 100 "${command[@]}" -q -t "$threads" "$input") > out 2> said || status=$?
        ((status != 0)) || break
        echo "$kilobytes kB: status $status, $(< said)"
        # The loader, libgomp, gnuplot and neato have their own words for it.
        [[ $status == 1 && $(< said) =~ 'out of memory'|'Thread creation failed'|(gnuplot|neato)' failed: '. ||
            $status == 127 && $(< said) == *'error while loading shared libraries'* ]]
    done
    cmp "expected/${command[0]}" out
}

@test "short of memory, a tool says so, and neither hangs nor crashes" {
    [[ -z ${SANITIZED:-} ]] || skip "ASan maps terabytes"
    OPENBLAS_NUM_THREADS=1 each short_of_memory
}

@test "a limit that leaves no room for the threads of OpenBLAS is reported, with the remedy" {
    [[ -z ${SANITIZED:-} ]] || skip "ASan maps terabytes"
    need swc-spectral
    (($(nproc) > 1)) || skip "OpenBLAS starts no threads on one CPU"
    limited() { (ulimit -v 150000 && OPENBLAS_NUM_THREADS=2 exec timeout -s KILL 100 "$@"); }
    ends 1 'swc-spectral: out of memory: *OPENBLAS_NUM_THREADS=1' limited swc-spectral --version
}

@test "memory that runs out in the middle of the work is reported" {
    [[ -z ${SANITIZED:-} ]] || skip "ASan maps terabytes"
    limited() { (ulimit -v 20000 && exec "$@"); }
    ends 1 'swc-simulate: out of memory' limited swc-simulate -t 1 --proteins 1000000 large
    seq 700000 | sed 's/.*/A&\tB&/' > large.tsv
    for tool in swc-{adjustcd,clusterone,cmc,coach,ensemble,haco,ipca,mcl,merge,rnsc}; do
        ends 1 "$tool: out of memory" limited "$tool" -t 1 large.tsv
    done
}

@test "a full disk is an error" {
    onto_full_disk() { "$@" > /dev/full; }
    check() {
        ends 1 '*: No space left on device' onto_full_disk "${command[@]}" -q "$input"
        ends 1 '*: No space left on device' onto_full_disk "${command[0]}" --help
    }
    each check
    ends 1 '*/dev/full: No space left on device' swc-map -a aliases.tsv --unmapped /dev/full network.tsv
    mkdir full
    ln -s /dev/full full/known.tsv
    ends 1 '*known.tsv: No space left on device' swc-simulate --proteins 100 full
}

@test "only swc-predict needs TMPDIR, and says when it is missing or full" {
    ! has gnuplot || TMPDIR=$PWD/absent swc-plot curves.tsv | cmp expected/swc-plot -
    TMPDIR=$PWD/absent ends 1 '*absent*No such file or directory*' swc-predict -r known.tsv composite.tsv
    # A limit on the size of files stands in for a disk that fills up.
    cramped() { (trap '' XFSZ && ulimit -f 4 && exec "$@"); }
    ends 1 '*File too large*' cramped swc-predict -r known.tsv composite.tsv
    ends 1 '*File too large*' cramped swc-predict -r known.tsv < composite.tsv
}

@test "into a closed pipe a tool ends quietly, even if SIGPIPE is ignored" {
    mkfifo pipe
    # shellcheck disable=SC2094 # The reading end is open only to let the other one be opened.
    exec {reading}<> pipe {closed}> pipe
    exec {reading}<&-
    into_closed_pipe() { (with_signal PIPE "$@" 1>&"$closed"); }
    check() {
        ends 141 '' into_closed_pipe DEFAULT "${command[@]}" -q "$input"
        ends '1*' '' into_closed_pipe IGNORE "${command[@]}" -q "$input"
    }
    each check
}

@test "gzip data that is cut off is an error, in any input" {
    check() {
        local word words=("${command[@]}" "$input")
        for word in "${words[@]}"; do
            [[ -f $word ]] || continue
            gzip -c "$word" | head -c -9 > cut.gz
            ends 1 '*cut.gz: the gzip data is cut off*' "${words[@]/#"$word"/cut.gz}" -q
        done
    }
    each check
}

@test "a model that is cut off is refused by all that read models" {
    head -n -1 model.tsv > cut.tsv
    check() {
        ends 1 '*cut.tsv: the model should have * the file is cut off*' "${command[@]}" "$input"
    }
    each check 'swc-average cut.tsv' 'swc-plot cut.tsv' 'swc-'{weight,predict}' -m cut.tsv composite.tsv' \
        'swc-'{explain,report}' -m cut.tsv -c composite.tsv predicted.tsv'
}

# interrupt SIGNAL COMMAND...: once the command, or a program that it runs, has opened the pipe
# "stalled", sends the signal to the command alone. It must die of that, in silence.
interrupt() {
    local process pipe status=0
    with_signal "$1" DEFAULT "${@:2}" > out 2> said &
    process=$!
    exec {pipe}> stalled
    kill -s "$1" "$process"
    wait "$process" || status=$?
    [[ $status == $((128 + $(kill -l "$1"))) && ! -s out && ! -s said ]] ||
        { echo "$1: status $status, $(< said)" && false; }
    # Writing fails as soon as no reader is left.
    timeout 60 sh -c 'trap "" PIPE; while echo; do sleep 0.05; done' 1>&"$pipe" 2> /dev/null
    exec {pipe}>&-
}

@test "interrupted while it reads, a tool dies of the signal" {
    mkfifo stalled
    check() {
        interrupt INT "${command[@]}" stalled
        interrupt TERM "${command[@]}" stalled
    }
    each check
}

@test "an interrupted tool stops the programs that it runs" {
    mkfifo stalled
    check() {
        local stage=${command[0]}
        mkdir "$stage"
        printf '#!/bin/sh\nexec sleep 300 < "%s"\n' "$PWD/stalled" > "$stage/$stage"
        chmod +x "$stage/$stage"
        PATH=$PWD/$stage:$PATH interrupt INT "${command[@]:1}" -q "$input"
        PATH=$PWD/$stage:$PATH interrupt TERM "${command[@]:1}" -q "$input"
    }
    each check 'gnuplot swc-plot curves.tsv'
    for stage in "sleep 300 < '$PWD/stalled'" "swc mcl '$PWD/stalled' | swc vote" "start mcl '$PWD/stalled'; finish"; do
        echo "$stage" > recipe.sh
        for signal in INT TERM HUP; do
            interrupt "$signal" swc-predict --recipe recipe.sh composite.tsv
        done
    done
}
