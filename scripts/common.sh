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
    advice="Typein needs your system's equivalents of these Debian packages: ${wanted[*]}"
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

has_setting() { grep -qsxF -- "$1" "$root/build/CMakeCache.txt"; }

configure() {
  [[ -z $advice ]] || say "$advice"
  cmake -S "$root" --preset release --log-level=WARNING "$@" >&2
}

# build TARGET: brings it up to date in build/, in silence if it already is. Every target but typein is among the
# tests, which once configured stay so: the program's own objects are the same either way.
build() {
  mkdir -p "$root/build"
  (
    if command -v flock >/dev/null; then flock 9; fi # Two runs may start at once.
    if [[ ! -f $root/build/build.ninja ]] || ! has_setting "CMAKE_HOME_DIRECTORY:INTERNAL=$root"; then
      configure --fresh || exit
    fi
    if [[ $1 != typein ]] && ! has_setting TYPEIN_TESTS:BOOL=ON; then configure -DTYPEIN_TESTS=ON || exit; fi
    cmake --build "$root/build" --target "$1" | while IFS= read -r line; do
      [[ $line == *"Re-checking globbed directories"* || $line == "ninja: no work to do." ]] || say "$line"
    done
  ) </dev/null 9>"$root/build/.lock" || die "Typein could not be built."
}

cores() { getconf _NPROCESSORS_ONLN; }
