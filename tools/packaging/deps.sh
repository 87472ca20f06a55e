#!/usr/bin/env bash
# Usage: deps.sh PACKAGE...
# Installs those of the Debian packages that are missing.
set -euo pipefail

if ! command -v apt-get > /dev/null; then
    echo "make deps needs apt-get; install your system's equivalents of: $*" >&2
    exit 1
fi

# A bare name would also match the package of another architecture.
is_installed() {
    local names=("$1")
    [[ $1 == *:* ]] || names=("$1:$native" "$1:all")
    [[ $(dpkg-query --show --showformat '${db:Status-Abbrev}' "${names[@]}" 2> /dev/null) == *[ih]i* ]]
}

native=$(dpkg --print-architecture)
missing=()
for package; do
    is_installed "$package" || missing+=("$package")
done
((${#missing[@]})) || exit 0

apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet)
if (($(id -u))); then
    command -v sudo > /dev/null ||
        { echo "there is no sudo; as root, run: apt-get install ${missing[*]}" >&2 && exit 1; }
    apt=(sudo "${apt[@]}")
fi
echo "Installing ${missing[*]}"
# Somebody else's broken source fails the update, but need not stop us.
"${apt[@]}" update || true
"${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
