#!/usr/bin/env bash
# package.sh FILE.deb: unpacks the package in an empty folder, and uses it there as someone who has no source would.
set -euo pipefail

package=$(realpath -- "$1")
checkout=$(realpath -- "$(dirname -- "${BASH_SOURCE[0]}")/..")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
dpkg-deb --extract "$package" .
export HOME=$folder PATH=$folder/usr/bin:$PATH
unset XDG_DATA_HOME

# expect TEXT COMMAND...: the command succeeds, and prints the text.
expect() {
  local output
  output=$("${@:2}") && [[ $output == *"$1"* ]] && return
  printf '%s\nExpected "%s" from: %s\n' "$output" "$1" "${*:2}" >&2
  exit 1
}

# What bash offers for the last word.
offers() {
  COMP_LINE="$*" bash -c 'source /usr/share/bash-completion/bash_completion
    source usr/share/bash-completion/completions/typein
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_POINT=${#COMP_LINE}
    _typein typein
    echo "${COMPREPLY[*]}"' - "$@"
}

# The name in the header of the WebAssembly that a page holds.
page_module() {
  grep --only-matching --perl-regexp 'id="module">\K[^<]+' "$1" | base64 --decode | gunzip >module.wasm
  head --bytes 4 module.wasm | tr --delete '\0'
}

echo '10 PRINT 6*7' >sum.bas
expect 42 typein run sum.bas --machine c64 --headless --screenshot sum.png --gif sum.gif --wav sum.wav
expect 'Night Shift' typein play sightlines --headless --demo --seconds 1
expect '"fights":100' typein arena fight sentry usr/share/doc/typein/examples/robots/bomber.BOT --fights 100 --json
typein export sum.bas --machine c64 -o sum.html
expect '10 PRINT 6*7' grep --only-matching '10 PRINT 6.7' sum.html
expect asm page_module sum.html

expect 'typein arena fight' man --local-file usr/share/man/man1/typein.1.gz
expect spectrum offers typein run sum.bas --machine sp
desktop-file-validate usr/share/applications/typein.desktop

# Every library that the program names is depended on, even if it is loaded only on first use.
depends=$(dpkg-deb --field "$package" Depends)
grep --text --only-matching --perl-regexp '\blib[\w.-]+\.so\.\d+' usr/bin/typein | while read -r library; do
  owner=$(dpkg-query --search "*/$library" | sed -n "s/:$(dpkg --print-architecture): .*//p")
  expect " ${owner:?no package has $library} (" echo " $depends"
done

if grep --quiet --fixed-strings "$checkout/" usr/bin/typein; then
  echo "The program names a file in $checkout." >&2
  exit 1
fi
echo 'The package works.'
