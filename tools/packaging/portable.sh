#!/usr/bin/env bash
# Usage: portable.sh FOLDER TARBALL
# Packs the static programs that are installed in FOLDER, with what the licences of the libraries
# in them ask for: their notices, and the means to link the programs with other versions.
set -euo pipefail

folder=$1 tarball=$2
licences=$folder/share/swc/licences
mkdir "$licences"

# The files of the linked libraries lead to their Debian packages. Those of the C compiler itself ask
# for nothing, by the GCC Runtime Library Exception.
files=(/usr/include/uthash.h)
libraries=(c csv z)
if [[ -e $folder/bin/swc-spectral ]]; then
    libraries+=(arpack lapacke openblas)
    files+=("$(realpath "$(gfortran -print-file-name=libgfortran.a)")")
fi
for library in "${libraries[@]}"; do
    files+=("$(realpath "$(${CC:-cc} -print-file-name="lib$library.a")")")
done

for package in $(dpkg-query --search "${files[@]}" | cut -d ' ' -f 1 | sed 's/:$//' | sort -u); do
    cp "/usr/share/doc/${package%:*}/copyright" "$licences/${package%:*}"
    dpkg-query --show --showformat '${source:Package}=${source:Version}\n' "$package"
done | sort -u > "$licences/sources.txt"
# The notices refer to these for the full texts.
cp /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2,LGPL-2.1,LGPL-3} "$licences"

tar -czf "$folder/share/swc/source.tar.gz" --exclude node_modules --exclude 'examples/*/results' \
    Makefile ./*.md common examples man tests tools
cp tools/packaging/portable.txt "$folder/README"
chmod -R a+rX "$folder"
tar -czf "$tarball" --owner 0 --group 0 -C "${folder%/*}" "${folder##*/}"
echo "Made $tarball"
