// The WebAssembly module, without a browser, against the native program on every conformance case. It is made by
// another compiler, with another C++ library and pointers of another size.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Engine, type Exhibit } from "../../web/engine.ts";
import { Store } from "../../web/store.ts";

interface Case {
  machine?: string;
  program?: string;
  seconds: number;
}

interface Result {
  status: string;
  elapsed: number;
  screen: string[];
}

const disks = mkdtempSync(join(tmpdir(), "typein-web-"));
after(() => {
  rmSync(disks, { recursive: true });
});

const typein = (...words: string[]) =>
  spawnSync(process.env.TYPEIN ?? "typein", words, { encoding: "utf8", maxBuffer: 2e6 }).stdout;
const scriptIn = (page: string, id: string) => new RegExp(`id="${id}">([^<]*)`).exec(page)?.[1] ?? "";

const module = gunzipSync(Buffer.from(scriptIn(typein("export", "maze", "-o", "-"), "module"), "base64"));
Object.defineProperty(globalThis, "localStorage", { value: undefined }); // Node.js has one of its own.
const engine = await Engine.load(module, new Store());

function play(exhibit: Exhibit): { status: string; screen: string } {
  engine.call("start", { exhibit, entropy: 0 });
  for (;;) {
    const { done, status } = engine.call("frame", { width: 1, height: 1, fine: false, pads: [] });
    if (done) return { status, screen: engine.call("text") };
  }
}

function assertSame(folder: string, name: string, folderMachine: string): void {
  const record = JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8")) as Case;
  const { machine = folderMachine, program = `${name}.bas`, seconds } = record;
  const keys = join(folder, `${name}.keys`);
  const words = [join(folder, program), "--machine", machine, "--seed", "1"];
  if (existsSync(keys)) words.push("--input", keys);

  const disk = `${machine}-${name}`;
  const json = typein(
    "run",
    ...words,
    "--seconds",
    String(seconds),
    "--disk",
    join(disks, disk),
    "--headless",
    "--json",
  );
  const { status, screen, elapsed } = JSON.parse(json) as Result;
  // A page goes on to the prompt, where a headless run ends.
  const limit = status === "running" ? seconds : elapsed + 1e-6;
  const page = typein("export", ...words, "--seconds", String(limit), "--speed", "max", "-o", "-");
  const played =
    page === "" ? { status: "error", screen: "" } : play({ ...(JSON.parse(scriptIn(page, "data")) as Exhibit), disk });
  assert.deepEqual({ name, ...played }, { name, status, screen: screen.join("\n") });
}

for (const machine of ["zx81", "spectrum", "c64", "atari", "turbo"])
  test(machine, () => {
    const folder = join(import.meta.dirname, "../conformance", machine);
    const records = readdirSync(folder).filter((file) => file.endsWith(".json"));
    assert.notEqual(records.length, 0);
    for (const record of records) assertSame(folder, record.replace(/\.json$/, ""), machine);
  });
