// A static host that serves the built page under a sub-path, and a real browser to visit it.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export async function host() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const file = path.startsWith(FOLDER) && (path.slice(FOLDER.length) || "index.html");
    const body = file && (await readFile(join(WEB, "dist", file)).catch(() => undefined));
    response
      .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file || "")] ?? "text/plain" })
      .end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ??
    places.find(existsSync) ??
    assert.fail("Install Chromium, or set CHROMIUM to its path.")
  );
}

const browser = await chromium.launch({ executablePath: findChromium() });
after(() => browser.close());

/** A test with a fresh profile and host. It fails on a page error or a request to anywhere else. */
export function pageTest(name, options, body) {
  test(name, async () => {
    const site = await host();
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(15_000);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) => request.url().startsWith(site.address) || faults.push(request.url()),
    );
    const page = await context.newPage();
    const visit = async (rest = "", tab = page) => {
      await tab.goto(site.address + rest);
      await tab.locator("#view section").waitFor();
    };
    try {
      await body({ page, visit, context, site });
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      site.stop();
    }
  });
}

export async function guess(page, code) {
  await page.keyboard.type(code);
  await page.keyboard.press("Enter");
}

export function sees(page, text) {
  return page.getByText(text).first().waitFor();
}

let program;

/** The last JSON line of the native program. */
export function native(...args) {
  program ??= execFileSync("cargo", ["build", "--message-format=json"], {
    cwd: join(WEB, ".."),
    encoding: "utf8",
    maxBuffer: 1 << 26,
  })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .find((message) => message.executable).executable;
  const { stdout } = spawnSync(program, [...args, "--json"], { encoding: "utf8", input: "" });
  return JSON.parse(stdout.trim().split("\n").at(-1));
}
