# shellcheck shell=bash
# What the scripts share. Nothing here writes to standard output, reads standard input or changes directory, since
# those belong to the program that a script goes on to run.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
readonly root

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 2
}

# packages_for JOB...: the packages that scripts/packages.txt gives those jobs, one a line.
packages_for() {
  local job names
  while read -r job names; do
    if [[ -n $job && " $* " == *" $job "* ]]; then tr -s ' ' '\n' <<<"$names"; fi
  done <"$root/scripts/packages.txt"
}

# Set where packages cannot be installed. It is said when a build is first set up, which is when they are looked for.
advice=

# install_packages JOB...
install_packages() {
  local wanted installed package missing=() as_root=()
  mapfile -t wanted < <(packages_for "$@")
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    advice="${advice:-Typein needs these Debian packages, or their like on your system:} ${wanted[*]}"
    return
  fi
  # shellcheck disable=SC2016 # The fields are dpkg-query's.
  installed=$(dpkg-query --show --showformat='[${Package} ${db:Status-Status}]' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    [[ $installed == *"[$package installed]"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local by_hand="As root, run: apt-get update && apt-get install ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "Packages are missing, and there is no sudo to install them with. $by_hand"
    as_root=(sudo)
  fi
  say "Installing${as_root[*]:+ with sudo}: ${missing[*]}"
  {
    # One broken source in the user's list fails the update, but need not stop the install.
    "${as_root[@]}" apt-get -q update || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qy --no-install-recommends install "${missing[@]}"
  } </dev/null >&2 || die "The packages could not be installed. $by_hand"
}

# has_setting FOLDER LINE: whether the build in that folder has that line in its cache.
has_setting() { grep -qsxF -- "$2" "$root/$1/CMakeCache.txt"; }

is_configured() { [[ -f $root/$1/build.ninja ]] && has_setting "$1" "CMAKE_HOME_DIRECTORY:INTERNAL=$root"; }

configure() {
  [[ -z $advice ]] || say "$advice"
  cmake -S "$root" --preset release --log-level=WARNING "$@" >&2
}

# update FOLDER TARGET: in silence if it is up to date.
update() {
  cmake --build "$root/$1" --target "$2" | while IFS= read -r line; do
    [[ $line == *"Re-checking globbed directories"* || $line == "ninja: no work to do." ]] || say "$line"
  done
}

# alone COMMAND...: two runs may start at once.
alone() {
  mkdir -p "$root/build"
  (
    if command -v flock >/dev/null; then flock 9; fi
    "$@"
  ) </dev/null 9>"$root/build/.lock"
}

readonly emscripten_version=3.1.58
readonly web_tools=$root/build/emscripten

with_web_tools() { PATH=$web_tools/bin:$PATH "$@"; }

can_update_web() { is_configured build/web && with_web_tools type emcc &>/dev/null; }

has_web() { can_update_web && [[ -f $root/build/web/runtime/module.txt ]]; }

# The user's own tools serve, if that Emscripten is among them.
get_web_tools() {
  local report conda
  report=$(with_web_tools emcc --check 2>&1) && [[ $report == *" $emscripten_version"* ]] &&
    with_web_tools type esbuild node &>/dev/null && return
  if ! conda=$(type -P micromamba || type -P conda); then
    say "There is no Emscripten $emscripten_version, and no micromamba or conda to get it with."
    return 1
  fi
  say "Getting Emscripten $emscripten_version from conda-forge, for typein export. It takes 2 GB in $web_tools."
  rm -rf "$web_tools"
  "$conda" create --yes --quiet --prefix "$web_tools" --override-channels --channel conda-forge \
    "emscripten=$emscripten_version" 'nodejs>=24' esbuild >&2
}

build_web() {
  if ! can_update_web; then
    get_web_tools && with_web_tools emcmake cmake -S "$root" --preset web --fresh --log-level=WARNING >&2 || return
  fi
  with_web_tools update build/web all
}

# want_web: builds the pages of `typein export`, which every later build keeps up to date. Fails, and says so, if not.
want_web() {
  alone build_web && return
  say "Left out: typein export, and its tests. See docs/sharing.md."
  return 1
}

build_alone() {
  if has_web; then build_web || return; fi
  is_configured build || configure --fresh || return
  if [[ $1 != typein ]] && ! has_setting build TYPEIN_TESTS:BOOL=ON; then configure -DTYPEIN_TESTS=ON || return; fi
  update build "$1"
}

# build TARGET: brings it up to date in build/. Every target but typein is among the tests, which once configured stay
# so: the program's own objects are the same either way.
build() { alone build_alone "$1" || die "Typein could not be built."; }

# The tools of package.json, which check and test the pages.
install_node_packages() {
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    with_web_tools npm --prefix "$root" ci --ignore-scripts --no-audit --no-fund </dev/null >&2
}

cores() { getconf _NPROCESSORS_ONLN; }
