# What the scripts in this folder share: installing packages and building. Sourced, not run.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

# need USE: installs the missing packages that packages.txt lists for that use.
need() {
    local wanted missing sudo=()
    wanted=$(awk -v use="$1" '!/^#/ { for (i = 2; i <= NF; i++) if ($i == use) print $1 }' \
        "$root/tools/packages.txt")
    if ! command -v apt-get >/dev/null; then
        [ -e "$root/build/build.ninja" ] ||
            echo "palmkvm needs your system's equivalents of these Debian packages:" $wanted >&2
        return
    fi
    missing=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' $wanted 2>/dev/null |
        sed -n 's/^installed //p' | grep -vxFf - <(echo "$wanted") || true)
    [ -n "$missing" ] || return 0
    echo "Installing" $missing >&2
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    # One unreachable source should not stop the packages that the others have.
    "${sudo[@]}" apt-get update -qq >&2 || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing >&2
}

# build PRESET [TARGET...]: brings a preset's folder up to date, and leaves its path in $build.
build() {
    local preset=$1 wrapper=()
    shift
    build=$root/build
    [ "$preset" = release ] || build+=-$preset
    [ "$preset" != web ] || wrapper=(emcmake)
    [ -e "$build/build.ninja" ] || "${wrapper[@]}" cmake -S "$root" --preset "$preset" --log-level=WARNING >&2
    if [ -t 2 ]; then
        ninja -C "$build" "$@" >&2
    else
        ninja -C "$build" --quiet "$@" | { grep -v '^ninja: \(no work\|Entering\)' || true; } >&2
    fi
}

# Installs Node and the packages of package.json.
need_script_tools() {
    command -v npm >/dev/null || need npm
    [ "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ] ||
        npm --prefix "$root" ci --no-audit --no-fund --loglevel=error >&2
}

# build_page [TARGET...]: as build, for the page's WebAssembly.
build_page() {
    need web
    # Debian's Emscripten needs Debian's Node modules, which a Node from elsewhere does not look for.
    NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs build web "$@"
}

# Adds the benchmarks to the release build.
enable_benchmarks() {
    need benchmark
    grep -qs '^PALMKVM_BENCHMARKS:BOOL=ON' "$root/build/CMakeCache.txt" ||
        cmake -S "$root" --preset release --log-level=WARNING -DPALMKVM_BENCHMARKS=ON >&2
}
