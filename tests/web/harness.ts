// What the browser tests share: the program in a home of its own, and Chromium with its pages.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const phone: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** Text that would be markup, a script or one of the page's own slots, if it were not kept as text. */
export const markup = "</title></pre></script><!--<img src=x onerror=alert(1)>&amp;{{slot:module}}";

const home = mkdtempSync(join(tmpdir(), "typein-web-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
const complaints: string[] = [];

// No test may make a page log an error, which a breach of its policy does, or ask anything of the network.
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(complaints.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(home, { recursive: true });
});

export const read = (name: string) => readFileSync(join(home, name));
export const sample = (name: string) => readFileSync(join(import.meta.dirname, "samples", name), "utf8");

/** Returns the file's path. */
export function write(name: string, content: string | Buffer): string {
  writeFileSync(join(home, name), content);
  return join(home, name);
}

/** Returns what it prints. Throws if it fails. */
export function typein(...words: string[]): string {
  const options = { cwd: home, env: { HOME: home }, stdio: "pipe", encoding: "utf8", maxBuffer: 2e6 } as const;
  return execFileSync(process.env.TYPEIN ?? "typein", words, options);
}

/** Returns the page's URL. */
export function exported(...words: string[]): string {
  return pathToFileURL(write("page.html", typein("export", ...words, "-o", "-"))).href;
}

/** A browser of someone's own, with nothing stored. */
export async function visitor(options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  context.setDefaultTimeout(120_000); // Only a failing test waits this out.
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || complaints.push(request.url()));
  return context;
}

/** Returns once its machine runs. */
export async function open(url: string, context?: BrowserContext): Promise<Page> {
  const page = await (context ?? (await visitor())).newPage();
  await page.goto(url);
  await page.locator("#machine[data-state]").waitFor();
  return page;
}

/** Waits for the element to have the text. */
export async function shows(page: Page, text: string | RegExp, selector = "#screen-text"): Promise<void> {
  try {
    await page.locator(selector, { hasText: text }).waitFor({ state: "attached" });
  } catch {
    assert.fail(`no ${String(text)} in:\n${await textOf(page, selector)}`);
  }
}

export async function reaches(page: Page, state: string): Promise<void> {
  await page.locator(`#machine[data-state=${state}]`).waitFor();
}

export async function textOf(page: Page, selector = "#screen-text"): Promise<string> {
  return (await page.locator(selector).textContent()) ?? "";
}

export async function download(page: Page, start: () => Promise<void>): Promise<{ name: string; content: Buffer }> {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

/** Also leaves a picture of it, if SCREENSHOTS names a folder. */
export async function assertFitsAcross(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true, scale: "css" });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width);
}
