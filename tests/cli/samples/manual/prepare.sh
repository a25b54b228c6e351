#!/usr/bin/env bash
# prepare.sh SOURCE: in a copy of this folder, adds those of the manual's files that are made from others.
set -e
mkdir -p scripts robots cases tests/conformance/zx81
ln -s ../bin/typein scripts/run
cp "$1"/examples/robots/{bomber,lurker}.BOT robots
cp "$1"/examples/robots/flanker.BOT MINE.BOT
cp "$1"/tests/conformance/zx81/format-p81.* tests/conformance/zx81
cp tests/conformance/zx81/* cases
"$PROGRAM" convert game.bas --machine zx81 -o maze.p
"$PROGRAM" convert game.bas --machine c64 -o quest.prg
