# shellcheck shell=bash
# What the run scripts of the engines share.
# shellcheck source=../scripts/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/tools.sh"

# demo_or_check USAGE ARGUMENT...: lets through no argument, or --check.
demo_or_check() {
    case "${*:2}" in
    "" | --check) ;;
    --help | -h) echo "$1" && exit ;;
    *) fail "$1" ;;
    esac
}

# copy_library FOLDER: builds the shared library and puts it there.
copy_library() {
    local file=libknight.so
    [ "$(uname)" != Darwin ] || file=libknight.dylib
    (cd "$root" && cargo build --quiet --release --target-dir target) || fail "could not build the library"
    mkdir -p "$1"
    cp -f "$root/target/release/$file" "$1"
}
