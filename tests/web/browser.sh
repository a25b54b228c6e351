#!/usr/bin/env bash
# browser.sh TYPEIN PART: runs PART.test.ts on that program's pages. With SCREENSHOTS=DIR, leaves pictures there.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../scripts/common.sh"

if ! has_web || [[ ! -d $root/node_modules/playwright-core ]] || ! CHROMIUM=$(type -P "${CHROMIUM-chromium}"); then
  say "Left out: this needs Emscripten, playwright-core and Chromium, which scripts/test gets. See docs/sharing.md."
  exit 77
fi
export CHROMIUM
TYPEIN=$(realpath -- "$1") with_web_tools node --test-reporter=spec "${@:3}" "$root/tests/web/$2.test.ts"
