# shellcheck shell=bash
# shellcheck disable=SC2154 # run.sh sets here.
# The grid of Yong et al. 2012: five weightings, six clusterers and their vote, two k, ten rounds.

in_yardsticks 'the yeast grid on 2 cores' '<= 400' "
    rm -rf results
    MAKEFLAGS= make -j 2 -f '$here/../../examples/yong2012/Makefile' DATA='$DATA' grid"
