#!/usr/bin/env bash
# Checks that each folder of common/ includes only what lies on its own floor or below,
# and that no two types share a name.
set -euo pipefail
cd "$(dirname "$0")/../common"

methods='score|learn|cluster|judge'
declare -A may_include=(
    [base]='base' [core]='base|core' [io]='base|core|io' [formats]='base|core|io|formats'
)
status=0
for folder in */; do
    folder=${folder%/}
    if grep -rn '^#include "' "$folder" | grep -vE "\"(${may_include[$folder]:-base|core|$methods})/"; then
        echo "common/$folder: these includes reach another floor" >&2
        status=1
    fi
    if [[ $folder =~ ^(core|$methods)$ ]] && grep -rnE '^#include <(stdio|unistd|fcntl|zlib|csv)\.h>' "$folder"; then
        echo "common/$folder: methods do no I/O" >&2
        status=1
    fi
done
if grep -hoE '^(struct|enum) swc_[a-z_]+ \{' ./*/*.h | cut -d ' ' -f 2 | sort | uniq -d | grep .; then
    echo "common: each of these names stands for two types" >&2
    status=1
fi
exit "$status"
