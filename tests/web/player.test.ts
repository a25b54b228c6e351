// An exported page, as its visitor uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  assertFitsAcross,
  download,
  exported,
  markup,
  open,
  phone,
  reaches,
  sample,
  shows,
  textOf,
  visitor,
  write,
} from "./harness.ts";

const pageFor = (machine: string, listing: string, ...options: string[]) =>
  exported(write("game.bas", listing), "--machine", machine, ...options);
const frames = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  });

const joystickWatcher = "10 J=PEEK(56320):IF J<>127 THEN PRINT 127-J\n20 GOTO 10";

for (const machine of ["zx81", "spectrum", "c64", "atari", "turbo"])
  test(`${machine}: keys reach the program, and then the prompt`, async () => {
    const page = await open(pageFor(machine, '10 PRINT "NUMBER"\n20 INPUT N\n30 PRINT N*N'));
    await shows(page, "NUMBER");
    await frames(page);
    await page.keyboard.type("12\n");
    await shows(page, "144");
    await shows(page, "The program has ended", "#status");
    await frames(page);
    await page.keyboard.type("print 6*7\n");
    await shows(page, "42");
  });

test("pause, help, restart and full screen", async () => {
  const page = await open(pageFor("c64", '10 PRINT "START"\n20 GET A$:IF A$="" THEN 20\n30 N=N+1:PRINT "N";N:GOTO 30'));
  await shows(page, "START");
  await page.keyboard.press("x");
  await shows(page, /N \d\d/);
  await page.getByLabel("Pause").click();
  await reaches(page, "paused");
  const still = await textOf(page);
  await frames(page);
  assert.equal(await textOf(page), still);
  await page.keyboard.press("F2");
  await reaches(page, "running");

  await page.keyboard.press("F1");
  await reaches(page, "paused");
  await shows(page, "RUN/STOP", "#help");
  await assertFitsAcross(page, "help");
  await page.keyboard.press("Escape");
  await reaches(page, "running");

  await page.keyboard.press("F5");
  await shows(page, /^START\s*$/);
  await page.keyboard.press("F8");
  await page.locator("#machine:fullscreen").waitFor();
  await page.keyboard.press("F10");
  await page.locator("#pause:focus").waitFor();
});

test("the picture's pixels are whole and fill the screen", async () => {
  const page = await open(exported("pearl-diver", "--speed", "max"));
  await shows(page, "Bring pearls");
  await assertFitsAcross(page, "listing");
  const { zoom, spare, sea } = await page.locator("#canvas").evaluate((canvas: HTMLCanvasElement) => ({
    sea: canvas
      .getContext("2d")
      ?.getImageData(20, canvas.height / 2, 1, 1)
      .data.join(),
    zoom: canvas.clientWidth / canvas.width,
    spare: canvas.clientWidth - (canvas.parentElement?.clientWidth ?? 0),
  }));
  assert.equal(sea, "0,0,255,255");
  assert.equal(zoom, 3);
  assert.ok(spare >= 0 && spare < zoom);
});

test("it waits to be started if motion is unwanted, and takes a paste", async () => {
  const context = await visitor({ reducedMotion: "reduce", permissions: ["clipboard-write"] });
  const page = await open(pageFor("c64", "10 END"), context);
  await reaches(page, "paused");
  await page.getByText("Play on").click();
  await reaches(page, "ended");
  await page.evaluate(() => navigator.clipboard.writeText("PRINT 11*11\r\n"));
  await page.keyboard.press("Control+v");
  await shows(page, "121");
});

test("sound starts after the first key", async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      if (this.buffer?.getChannelData(0).some((level) => Math.abs(level) > 0.05)) document.body.dataset.heard = "";
    };
  });
  const page = await open(pageFor("spectrum", "10 BEEP 1,0: GO TO 10"), context);
  await frames(page);
  assert.equal(await page.locator("[data-heard]").count(), 0);
  await page.keyboard.press("x");
  await page.locator("[data-heard]").waitFor();
});

test("a game pad is the joystick", async () => {
  const context = await visitor();
  await context.addInitScript(() => {
    navigator.getGamepads = () => [null, { axes: [1, 0], buttons: [{ pressed: true }] } as unknown as Gamepad];
  });
  await shows(await open(pageFor("c64", joystickWatcher), context), "24");
});

test("a phone has a joystick and keys, upright and on its side", async () => {
  const listing = `1 INPUT A$:PRINT A$;A$\n${joystickWatcher}`;
  const page = await open(pageFor("c64", listing), await visitor(phone));
  await shows(page, "?");
  const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
  for (const name of ["Letters", "H", "I", "Signs", "!", "Return", "Letters"]) await tap(name);
  await shows(page, "HI!HI!");
  await assertFitsAcross(page, "phone-keys");

  await tap("Joystick");
  await tap("Fire");
  await shows(page, "16");
  await page.locator("#stick").tap({ position: { x: 150, y: 80 } });
  await shows(page, /^ 8$/m);
  await page.setViewportSize({ width: 740, height: 360 });
  await frames(page);
  await assertFitsAcross(page, "phone-on-its-side");
});

test("a title, a listing, a screen and a file's name stay text", async () => {
  const listing = `10 PRINT "<b>&lt;</b>": LPRINT 1\n20 REM ${markup}\n30 SAVE "<i>x": LOAD "<u>"\n`;
  const page = await open(pageFor("spectrum", listing, "--title", markup, "--speed", "max"));
  assert.equal(await page.title(), markup);
  assert.equal(await textOf(page, "h1"), markup);
  assert.equal(await textOf(page, "#listing"), listing);
  await shows(page, "<b>&lt;</b>");
  await shows(page, "Start tape");
  await page.keyboard.press("x");
  await shows(page, "<i>x.tap", "#file-list");
  await shows(page, "<u>", "#status");
  assert.equal(await page.locator("img, i, u, main b").count(), 0);
});

test("the page may fetch nothing", async () => {
  const page = await open(exported("maze"));
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  assert.match(policy ?? "", /^default-src 'none'; script-src 'sha256-/);
  assert.doesNotMatch(policy ?? "", /unsafe-inline|\*|http|connect-src/);
});

const counter = `10 TRAP 20:OPEN #1,4,0,"D:VISITS":INPUT #1,N
20 CLOSE #1:N=N+1:OPEN #1,8,0,"D:VISITS":PRINT #1;N:CLOSE #1:PRINT "VISIT ";N`;

test("a save outlasts a reload and a new version, and can be downloaded and deleted", async () => {
  const page = await open(pageFor("atari", counter, "--speed", "max"));
  await shows(page, "VISIT 1");
  await page.reload();
  await shows(page, "VISIT 2");
  pageFor("atari", `1 REM BETTER\n${counter}`, "--speed", "max");
  await page.reload();
  await shows(page, "VISIT 3");

  await page.getByText("Saved files").click();
  const { content } = await download(page, () => page.getByText("Download", { exact: true }).click());
  assert.deepEqual([...content], [0x33, 0x9b]);
  page.on("dialog", (dialog) => void dialog.accept());
  await page.getByText("Delete", { exact: true }).click();
  await page.reload();
  await shows(page, "VISIT 1");
});

test("with storage turned off, it plays on and says so", async () => {
  const context = await visitor();
  await context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  const page = await open(pageFor("atari", counter, "--speed", "max"), context);
  await shows(page, "storage is off", "#status");
  await page.keyboard.press("F5");
  await shows(page, "VISIT 2");
});

test("a level that is played with keys keeps its score", async () => {
  const page = await open(exported(write("mine.level", "sightlines 1\n@$X\n")));
  await shows(page, "Return plays");
  await page.keyboard.press("Enter");
  await frames(page);
  await page.keyboard.type("pp", { delay: 300 });
  await shows(page, "scores.txt", "#file-list");
  await page.reload();
  await shows(page, "Return plays");
  await page.keyboard.press("Enter");
  await shows(page, /best +2/i);
});

test("high scores stored by version 1 are read", async () => {
  const page = await open(exported("alpha"));
  await page.evaluate((json) => Object.assign(localStorage, JSON.parse(json)) as unknown, sample("storage-1.json"));
  await page.reload();
  await shows(page, /4321[^]*220/);
});
