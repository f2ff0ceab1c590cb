# shellcheck shell=bash
# What every script starts from. It suits bash 3.2, which is what macOS has.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
builds=${PONG_BUILDS:-$root/build}
cores=$(getconf _NPROCESSORS_ONLN)
export PONG_CACHE=${PONG_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pong}

say() { printf '%s\n' "$*" >&2; }
fail() { say "${0##*/}: $*"; exit 1; }
have() { command -v "$1" >/dev/null; }

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { say "$output"; fail "this failed: $*"; }
}

# configure NAME [CMAKE OPTION...] sets up $builds/NAME. NAME is a preset, or PRESET-VARIANT.
configure() {
    ! have ninja || export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} # much quicker than make
    quietly cmake -S "$root" -B "$builds/$1" --preset "${1%%-*}" "${@:2}"
}

# build NAME [CMAKE OPTION...]
build() {
    say "Building in $builds/$1"
    configure "$@"
    quietly cmake --build "$builds/$1" --parallel "$cores"
}

# run_tests NAME [CTEST OPTION...] runs one more at a time than there are cores, as some only wait.
run_tests() {
    ctest --test-dir "$builds/$1" --parallel "$((cores + 1))" --output-on-failure \
        --no-tests=error --timeout 1200 "${@:2}"
}

# shellcheck source=scripts/lib/install.sh
source "$root/scripts/lib/install.sh"
