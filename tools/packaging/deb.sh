#!/usr/bin/env bash
# Usage: deb.sh FOLDER VERSION
# Makes a package, beside FOLDER, of the tree that is installed in FOLDER/debian/swc.
set -euo pipefail
umask 022

if ! name=${DEBFULLNAME:-$(git config user.name)} || ! email=${DEBEMAIL:-$(git config user.email)}; then
    echo "a package needs a maintainer; set DEBFULLNAME and DEBEMAIL" >&2
    exit 1
fi

cd "$1"
tree=debian/swc
cat > debian/control << END
Source: swc
Section: science
Priority: optional
Maintainer: $name <$email>

Package: swc
Architecture: any
Depends: \${shlibs:Depends}
Recommends: graphviz, gnuplot-nox | gnuplot, make
Suggests: bash-completion, curl, unzip
Description: predict protein complexes from noisy interaction data
 Small filters over tab-separated tables that import and score interactions,
 learn weights from known complexes, cluster the weighted network and judge
 the result. See swc(7).
END
# dpkg-gencontrol takes the version from a changelog.
printf 'swc (%s) unstable; urgency=medium\n\n  * Built by make deb.\n\n -- %s <%s>  %s\n' \
    "$2" "$name" "$email" "$(date -R)" > debian/changelog

mapfile -t programs < <(grep -l $'^\x7fELF' "$tree"/usr/bin/*)
strip "${programs[@]}"
gzip -9n "$tree"/usr/share/man/*/*
mkdir "$tree/DEBIAN"
dpkg-shlibdeps "${programs[@]}"
dpkg-gencontrol -P"$tree"
(cd "$tree" && find usr -type f -exec md5sum {} + > DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$tree" ..
