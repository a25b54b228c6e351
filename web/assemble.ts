// node assemble.ts FOLDER: makes FOLDER/runtime, for `typein export`, from the module and the bundles in FOLDER.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const folder = process.argv[2] ?? ".";
const source = (name: string) => readFileSync(join(import.meta.dirname, `${name}.html`), "utf8").trim();
const built = (name: string) => readFileSync(join(folder, name), "utf8");
const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

function pageFor(name: string): string {
  const script = built(`${name}-page.js`);
  const style = built(`${name}.css`);
  // Nothing runs but our own script, and nothing is fetched or sent.
  const policy =
    `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; ` +
    "img-src data:; base-uri 'none'; form-action 'none'";
  const parts: Record<string, string> = { script, style, policy };
  const expand = (html: string): string =>
    html.replace(/\{\{(\w+)\}\}/g, (_, part: string) => parts[part] ?? expand(source(part)));
  return `${expand(source(name))}\n`;
}

mkdirSync(join(folder, "runtime"), { recursive: true });
const write = (name: string, text: string) => {
  writeFileSync(join(folder, "runtime", name), text);
};
write("player.html", pageFor("player"));
write("playground.html", pageFor("playground"));
write("module.txt", gzipSync(readFileSync(join(folder, "typein.wasm")), { level: 9 }).toString("base64"));
