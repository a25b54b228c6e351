// The same seed and input give the same screen in a page as in the native program.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { download, exported, open, reaches, read, textOf, typein, write } from "./harness.ts";

const root = join(import.meta.dirname, "../..");

// Enough to start each example and move about in it.
const keys = write(
  "play.keys",
  [8, 16, 24, 32].map((time) => `${String(time)} type 0pq85wd\\n\n${String(time + 3)} type aop67sa\n`).join("") +
    "20 down JOY-FIRE\n21 up JOY-FIRE\n22 down JOY-LEFT\n23 up JOY-LEFT\n",
);

async function pixelsOf(page: Page, png: Buffer): Promise<string> {
  return page.evaluate(async (base64) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return canvas.toDataURL();
  }, png.toString("base64"));
}

async function assertSame(command: string[], exhibit: string[], input: string, seconds: string): Promise<void> {
  const options = ["--seed", "18446744073709551557", "--input", input, "--seconds", seconds];
  const result = typein(...command, ...options, "--json", "--screenshot", "native.png");
  const { status, screen } = JSON.parse(result) as { status: string; screen: string[] };
  assert.equal(status, "running");

  const page = await open(exported(...exhibit, ...options, "--speed", "max"));
  await reaches(page, "done");
  assert.equal(await textOf(page), screen.join("\n"));
  const { content } = await download(page, () => page.keyboard.press("F6"));
  assert.ok((await pixelsOf(page, content)) === (await pixelsOf(page, read("native.png"))), "the pictures differ");
}

for (const machine of ["zx81", "spectrum", "c64", "atari", "turbo"])
  for (const { name } of readdirSync(join(root, "examples", machine)).map(parse))
    test(`${machine}: ${name}`, () => assertSame(["run", name], [name], keys, "40"));

for (const game of ["alpha", "minotaur", "sightlines"])
  test(game, () => assertSame(["play", game, "--demo"], [game, "--demo"], write("none.keys", ""), "9"));

test("maze", () => {
  const maze = ["maze", "--pattern", "weave", "--bias", "0.3"];
  return assertSame(maze, maze, keys, "12");
});

test("arena", () => {
  const robots = [join(root, "examples/robots/bomber.BOT"), join(root, "examples/robots/lurker.BOT")];
  return assertSame(["arena", "watch", ...robots], robots, write("none.keys", ""), "3");
});
