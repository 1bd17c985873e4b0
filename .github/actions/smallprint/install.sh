#!/usr/bin/env bash
# Gets the smallprint binary for action.yml: from the archive at $ARCHIVE, or else from the source around this file.
#
# usage: install.sh name      gives the cache's key and folder as outputs, and puts the folder on the PATH
#        install.sh install   puts the binary in that folder
#        install.sh typst     puts version $TYPST of Typst on the PATH
set -euo pipefail
source_folder=$(cd "$(dirname "$0")/../../.." && pwd)
folder=$RUNNER_TEMP/smallprint-bin

fail() {
    echo "::error title=smallprint::$1"
    exit 2
}

# The checksum may be pasted in capitals, or with the file name that follows it in a .sha256 file.
checksum() {
    [[ ${SHA256:-} =~ ^[[:space:]]*([0-9a-fA-F]{64})([[:space:]]|$) ]] && echo "${BASH_REMATCH[1],,}"
}

# A compiled binary depends on its sources and on the system that it was compiled on.
source_digest() {
    cd "$source_folder"
    {
        find Makefile Package.swift Sources Templates .packaging -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum
        getconf GNU_LIBC_VERSION
        uname -m
    } | sha256sum | cut -d ' ' -f 1
}

name() {
    local digest
    [ "$(uname -s)" = Linux ] || fail "This action needs a Linux runner."
    if [ -n "${ARCHIVE:-}" ]; then
        digest=$(checksum) || fail "With 'archive', set 'sha256' to the 64 digits in the archive's .sha256 file."
    else
        digest=$(source_digest)
    fi
    printf 'key=smallprint-%s\nfolder=%s\n' "$digest" "$folder" >>"$GITHUB_OUTPUT"
    echo "$folder" >>"$GITHUB_PATH"
}

download() {
    local archive=$RUNNER_TEMP/smallprint.tar.gz
    curl --fail --silent --show-error --location --retry 3 --output "$archive" --url "$ARCHIVE" ||
        fail "The archive could not be downloaded. Check the address in 'archive'."
    echo "$(checksum)  $archive" | sha256sum --check --status ||
        fail "The archive does not have the checksum in 'sha256'. Check that both are of the same release."
    tar -xzf "$archive" -C "$folder" --strip-components 1 --no-same-owner
}

compile() {
    command -v swift >/dev/null ||
        fail "This runner has no Swift. Run on ubuntu-24.04, or set 'archive' and 'sha256' to a ready binary."
    make -C "$source_folder"
    # Only the binary is cached, and the next job will not have the libraries that make has just installed.
    "$source_folder/.packaging/check-libraries" "$source_folder/.build/bin/smallprint"
    cp "$source_folder/.build/bin/smallprint" "$folder"
}

typst() {
    local folder=$RUNNER_TEMP/smallprint-typst
    [[ ${TYPST:-} =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "Set 'typst' to a version such as 0.15.1."
    mkdir -p "$folder"
    curl --fail --silent --show-error --location --retry 3 \
        --url "https://github.com/typst/typst/releases/download/v$TYPST/typst-$(uname -m)-unknown-linux-musl.tar.xz" |
        tar -xJ -C "$folder" --strip-components 1 --no-same-owner ||
        fail "Typst $TYPST could not be downloaded. Check the version in 'typst'."
    echo "$folder" >>"$GITHUB_PATH"
}

case ${1:-} in
typst) typst ;;
name) name ;;
install)
    mkdir -p "$folder"
    if [ -n "${ARCHIVE:-}" ]; then download; else compile; fi
    "$folder/smallprint" --version
    ;;
*) fail "usage: install.sh name|install|typst" ;;
esac
