# shellcheck shell=bash
# shellcheck disable=SC2034  # the scripts that source this use its variables
# What ./play, ./test and the tools share. It is sourced, and everything it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/duskwheel
jobs=${DUSKWHEEL_JOBS:-$(nproc)}

# Each line is a Debian package, then what shows on any system that it is there: a program, a <header> or a
# file's name under /usr/share/fonts. With nothing after it, only dpkg can tell.
play_packages='
g++ g++
cmake cmake
ninja-build ninja
pkg-config pkg-config
ccache
mold
libboost1.81-dev <boost/describe.hpp>
libcli11-dev <CLI/CLI.hpp>
libfmt-dev <fmt/format.h>
libglm-dev <glm/glm.hpp>
libpugixml-dev <pugixml.hpp>
libqrcodegencpp-dev <qrcodegen/qrcodegen.hpp>
libstb-dev <stb/stb_image.h>
libtomlplusplus-dev <toml++/toml.h>
libxxhash-dev <xxhash.h>
libzstd-dev <zstd.h>
nlohmann-json3-dev <nlohmann/json.hpp>
zlib1g-dev <zlib.h>
libsqlite3-dev <sqlite3.h>
libpq-dev pg_config
libsdl2-dev <SDL2/SDL.h>
libgles-dev <GLES3/gl3.h>
libegl-dev <EGL/egl.h>
libegl-mesa0
libgl1-mesa-dri
libopenal-dev <AL/al.h>
libenet-dev <enet/enet.h>
libssl-dev <openssl/ssl.h>
ca-certificates
fonts-quicksand Quicksand-Bold.ttf
fonts-noto-core NotoSans-Bold.ttf'

bench_packages='libbenchmark-dev <benchmark/benchmark.h>
librecast-dev <recastnavigation/DetourCrowd.h>
libbox2d-dev <box2d/box2d.h>'

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 1
}

has() { command -v "$1" >/dev/null; }

has_package() { dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null; }

# The source is no pipe: a compiler that stopped reading early would fail the writer, and with it the check.
preprocesses() { g++ -E -x c++ - <<<"$1" >/dev/null 2>&1; }

has_header() { preprocesses "#if !__has_include($1)"$'\n#error\n#endif'; }

has_recent_boost() { preprocesses $'#include <boost/version.hpp>\n#if BOOST_VERSION < 108100\n#error\n#endif'; }

# is_present PACKAGE SIGN
is_present() {
  if [[ $1 == libboost* ]]; then
    has_recent_boost
  elif has apt-get; then
    has_package "$1"
  else
    case $2 in
      '') true ;;
      '<'*) has_header "$2" ;;
      *.ttf) [[ -n $(find /usr/share/fonts -name "$2" -print -quit 2>/dev/null) ]] ;;
      *) has "$2" ;;
    esac
  fi
}

explain_boost_conflict() {
  local old
  old=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' 'libboost1.*-dev' 2>/dev/null |
    sed -n 's/^installed //p')
  [[ -n $old ]] || return 0
  say "Duskwheel needs Boost 1.81 or later, whose headers cannot be installed beside those of $old."
  say "Nothing has been removed. To replace them, run: sudo apt-get install libboost1.81-dev"
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

install_packages() {
  say "Installing: $*"
  ((EUID == 0)) || has sudo || fail "There is no sudo here. As root, run: apt-get install $*"
  as_root apt-get update >&2 </dev/null || say "Could not refresh the package lists; trying those we have."
  if ! as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-remove --no-install-recommends "$@" >&2 </dev/null; then
    if [[ " $* " == *" libboost"* ]]; then explain_boost_conflict; fi
    fail "Could not install: $*"
  fi
}

# Takes lists like $play_packages. Installs what is missing or, without apt, names it and stops.
need_packages() {
  local package sign missing=() described=()
  while read -r package sign; do
    if [[ -n $package ]] && ! is_present "$package" "$sign"; then
      missing+=("$package")
      described+=("  $sign (on Debian, $package)")
    fi
  done < <(printf '%s\n' "$@")
  ((${#missing[@]} > 0)) || return 0
  if has apt-get; then
    install_packages "${missing[@]}"
  else
    say "These are missing, and there is no apt here to install them:"
    fail "$(printf '%s\n' "${described[@]}")"
  fi
}

# The linter, the type checker and the browser's driver, as package-lock.json has them.
need_node_modules() {
  has node || need_packages 'nodejs node'
  has npm || need_packages 'npm npm'
  local installed=$root/node_modules/.package-lock.json
  [[ $installed -nt $root/package-lock.json ]] || npm ci --prefix "$root" --ignore-scripts >&2
}

need_browser() {
  need_node_modules
  [[ -n ${DUSKWHEEL_CHROMIUM:-} ]] || need_packages 'chromium chromium'
}

# configure NAME [-DKEY=VALUE]...: prepares build/NAME, unless it already has these settings.
configure() {
  local folder=$root/build/$1 setting value ready=true
  shift
  for setting in "$@"; do
    setting=${setting#-D}
    value=${setting#*=}
    grep -qsE "^${setting%%=*}:[A-Z]+=(.*/)?${value//+/[+]}\$" "$folder/CMakeCache.txt" || ready=false
  done
  if ! $ready || [[ ! -f $folder/build.ninja ]]; then
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" >&2
  fi
}

# build NAME [TARGET]...: one job per core, or as many as DUSKWHEEL_JOBS says.
build() {
  ninja -C "$root/build/$1" -j "$jobs" "${@:2}" >&2
}
