// The playground, as its visitor uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import {
  assertFitsAcross,
  download,
  exported,
  markup,
  open,
  phone,
  read,
  sample,
  shows,
  typein,
  visitor,
  write,
} from "./harness.ts";

const playground = exported("--playground");
const damaged = '10 BORDER 1\n20 FOR n=1 T0 3\n30 PRlNT "row ";n\n40 NEXT n\n';
const mended = damaged.replace("T0", "TO").replace("PRlNT", "PRINT");

const press = (page: Page, name: string) => page.getByRole("button", { name }).first().click();
const listingIn = (page: Page) => page.locator("#text").inputValue();

async function tabTo(page: Page, selector: string): Promise<void> {
  for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
    assert.ok(presses < 60, `Tab does not reach ${selector}`);
    await page.keyboard.press("Tab");
  }
}

async function drop(page: Page, name: string, content: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes, (byte) => byte.charCodeAt(0))], file.name));
      return transfer;
    },
    { name, bytes: content.toString("latin1") },
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

test("by keyboard alone: paste, mend, run, go back, download and pick a game", async () => {
  const page = await open(playground);
  await tabTo(page, "#text");
  await page.keyboard.insertText(damaged);
  await shows(page, "Spectrum: 2 errors", "#verdict");
  assert.deepEqual(await page.locator("#marks u").allTextContents(), ["0", "l"]);
  await assertFitsAcross(page, "playground");

  await tabTo(page, ".reading");
  await page.keyboard.press("Enter");
  await shows(page, "1 error", "#verdict");
  await page.keyboard.press("Enter");
  assert.equal(await listingIn(page), mended);
  await page.keyboard.press("Control+Enter");
  await shows(page, "row 3");

  await page.keyboard.press("F10");
  await tabTo(page, "#save-native");
  const { name, content } = await download(page, () => page.keyboard.press("Enter"));
  typein("convert", write("listing.bas", mended), "-o", name);
  assert.deepEqual([name, content], ["listing.tap", read("listing.tap")]);

  await tabTo(page, "#games button:nth-child(2)");
  await page.keyboard.press("Enter");
  await shows(page, "DENSITY");
});

test("on a phone: a damaged scan is refused, mended, unmended and run", async () => {
  const page = await open(playground, await visitor(phone));
  await press(page, "A damaged scan");
  await press(page, "Run");
  await shows(page, "It cannot run yet", "#message");
  await assertFitsAcross(page, "playground-phone");
  await press(page, "Mend all");
  await press(page, "Undo");
  assert.match(await listingIn(page), /PRlNT/);
  await press(page, "Mend all");
  await press(page, "Run");
  await shows(page, "GOOD NIGHT");
});

test("every example is sound, and every example and game starts", async () => {
  const page = await open(playground);
  for (const card of await page.locator("#examples button, #games button").all()) {
    if ((await card.innerText()).includes("damaged")) continue;
    await card.click();
    await page.locator("[data-state=running] #screen:focus").waitFor();
    await shows(page, "no faults found", "#verdict");
    assert.equal(await page.locator("#message").innerText(), "");
  }
});

test("a dropped file is listed and run, in any form", async () => {
  const page = await open(playground);
  const say = (word: string) => `10 PRINT "${word}";6*7\r\n`;
  for (const [machine, name] of Object.entries({ zx81: "a.p", spectrum: "b.tap", c64: "c.d64", atari: "d.lst" })) {
    typein("convert", write("in.bas", say(machine.toUpperCase())), "--machine", machine, "-o", name);
    await drop(page, name, read(name));
    await shows(page, new RegExp(`${machine.toUpperCase()} ?42`));
    assert.match(await listingIn(page), /6\*7/);
    assert.equal(await page.locator("#dialect").inputValue(), machine);
  }
  for (const encoding of ["utf8", "utf16le", "latin1"] as const) {
    await drop(page, "e.txt", Buffer.from((encoding === "latin1" ? "" : "\uFEFF") + say(`£${encoding}`), encoding));
    await shows(page, `£${encoding}42`);
  }
});

test("of many findings the first hundred are shown, and all are counted and mended", async () => {
  const page = await open(playground);
  await page.selectOption("#dialect", "spectrum");
  await page.fill("#text", Array.from({ length: 101 }, (_, index) => `${String(index + 1)} PRlNT 1\n`).join(""));
  await shows(page, "101 errors", "#verdict");
  assert.equal(await page.locator("#findings li").count(), 100);
  await press(page, "Mend all");
  await shows(page, "no faults", "#verdict");
});

test("a machine and a name that are chosen first are kept", async () => {
  const page = await open(playground);
  await page.selectOption("#dialect", "turbo");
  await page.fill("#name", "first");
  await page.fill("#text", "10 PRINT 1");
  await shows(page, "Turbo-BASIC XL: no faults", "#verdict");
  assert.equal((await download(page, () => press(page, "Download text"))).name, "first.bas");
});

test("a file that is refused changes nothing", async () => {
  const page = await open(playground);
  await page.fill("#text", mended);
  await drop(page, "photo.jpg", Buffer.alloc(100, 1));
  await shows(page, "neither text nor a program file", "#message");
  await page.setInputFiles("#file", write("large.bas", "\n".repeat(1_000_001)));
  await shows(page, "limit of 1 MB", "#message");
  assert.equal(await listingIn(page), mended);
});

test("a link carries the program to someone else, as text", async () => {
  const listing = `10 PRINT "£";6*7\n20 REM ${markup}\n`;
  const page = await open(playground);
  await page.fill("#text", listing);
  await page.fill("#name", markup);
  await press(page, "Share");
  await page.locator("#link").waitFor();
  await shows(page, markup, "#drafts");

  const other = await open(await page.locator("#link").inputValue());
  await shows(other, "£42");
  assert.equal(await listingIn(other), listing);
  assert.equal(await other.locator("#name").inputValue(), markup);
  assert.equal((await page.locator("img").count()) + (await other.locator("img").count()), 0);
});

test("a link of version 1 opens, and one that cannot says why", async () => {
  const fragment = sample("link-1.txt").trim();
  const page = await open(playground + fragment);
  await shows(page, "SHARED £ 42");
  const large = gzipSync("\n".repeat(1_000_001)).toString("base64url");
  for (const [link, reason] of [
    [fragment.slice(0, 40), "cut short"],
    [fragment.replace("v=1", "v=2"), "later version"],
    [fragment.replace("listing=H4sI", "listing=AAAA"), "damaged"],
    [`#listing=${large}&v=1`, "limit of 1 MB"],
  ] as const) {
    await page.goto(playground + link);
    await shows(page, reason, "#message");
  }
});

test("edits outlast a reload and an example, and two tabs lose neither's", async () => {
  const context = await visitor();
  const page = await open(playground, context);
  await page.fill("#text", mended);
  await press(page, "Floe");
  await page.reload();
  await shows(page, "Spectrum", "#verdict");
  assert.equal(await listingIn(page), mended);

  const other = await open(playground, context);
  await other.fill("#text", "10 REM ONE");
  await page.bringToFront();
  await page.fill("#text", "10 REM TWO");
  await shows(page, /TWO.*ONE/, "#drafts");
});

test("a listing and its file stored by version 1 open", async () => {
  const page = await open(playground);
  await page.evaluate((json) => Object.assign(localStorage, JSON.parse(json)) as unknown, sample("storage-1.json"));
  await page.reload();
  await shows(page, "Atari", "#verdict");
  await press(page, "Run");
  await shows(page, "KEPT SINCE VERSION 1");
});
