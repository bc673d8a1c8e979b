// Drives the page that `run` serves, in Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const run = fileURLToPath(new URL("../run", import.meta.url));
const server = spawn(run, ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => server.kill());
const [greeting] = await once(createInterface(server.stdout), "line");
const [address] = greeting.match(/http:\S+\//);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });

after(async () => {
  server.kill();
  await browser.close();
});

/** The loaded page. The test fails if it logs an error or asks another server for anything. */
async function open(t, device) {
  const page = await browser.newPage(device);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  await page.getByRole("status").getByText("moves").waitFor();
  return page;
}

const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));

async function text(page, selector) {
  await drawn(page);
  return page.textContent(selector);
}

/** Clears the board, and returns a function from a cell to its centre on the screen. */
async function emptyBoard(page, width) {
  await page.getByRole("button", { name: "Clear walls" }).click();
  await page.locator("#board").scrollIntoViewIfNeeded();
  const box = await page.locator("#board").boundingBox();
  const side = box.width / width;
  return (x, y) => ({ x: box.x + (x + 0.5) * side, y: box.y + (y + 0.5) * side });
}

/** The colour near a corner of a cell, where no number is drawn. */
async function colourOf(page, x, y, width) {
  await drawn(page);
  return page.locator("canvas").evaluate(
    (canvas, [x, y, width]) => {
      const side = canvas.width / width;
      return canvas
        .getContext("2d")
        .getImageData((x + 0.15) * side, (y + 0.15) * side, 1, 1)
        .data.join();
    },
    [x, y, width],
  );
}

async function dragMouse(page, from, to = from) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

async function dragFinger(page, from, to) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the server listens on loopback", () => assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/));

test("the mouse drags the ends, paints and erases", async (t) => {
  const page = await open(t, DESKTOP);
  const cell = await emptyBoard(page, 24);
  await dragMouse(page, cell(2, 2), { x: 1, y: 1 }); // Past the edge.
  await dragMouse(page, cell(21, 12), cell(22, 11));
  assert.equal(await text(page, "#moves"), "11 moves");
  assert.match(await text(page, "#route"), /^\(0, 0\) → \(2, 1\) → .* → \(22, 11\)$/);

  await dragMouse(page, cell(10, 0), cell(10, 14));
  await dragMouse(page, cell(11, 14), cell(11, 0));
  assert.equal(await text(page, "#moves"), "No route");
  await dragMouse(page, cell(10, 5));
  assert.equal(await text(page, "#moves"), "11 moves");
});

test("the piece, the field, the size and the scatter all show", async (t) => {
  const page = await open(t, DESKTOP);
  const cell = await emptyBoard(page, 24);
  await page.getByRole("radio", { name: "Goal" }).check();
  await dragMouse(page, cell(4, 3));
  await page.getByRole("radio", { name: "Wall" }).check();
  await dragMouse(page, cell(3, 2));
  for (const [piece, moves] of Object.entries({ camel: "No route", horse: "3 moves", knight: "1 move" })) {
    await page.getByLabel("Piece").selectOption(piece);
    assert.equal(await text(page, "#moves"), moves);
  }

  assert.notEqual(await colourOf(page, 0, 1, 24), await colourOf(page, 23, 14, 24));
  await page.getByLabel("Show the distance field").uncheck();
  assert.equal(await colourOf(page, 0, 1, 24), await colourOf(page, 23, 14, 24));
  assert.notEqual(await colourOf(page, 0, 1, 24), await colourOf(page, 3, 2, 24));

  await page.locator("#size").selectOption("256x160");
  await emptyBoard(page, 256);
  const openRoute = await text(page, "#route");
  assert.match(openRoute, /^\(21, 21\) .* \(234, 138\)$/);
  await page.getByRole("button", { name: "Scatter walls" }).click();
  assert.notEqual(await text(page, "#route"), openRoute);
  for (const time of ["#route-time", "#field-time"]) assert.match(await text(page, time), /^[\d.]+ [µm]s$/);
});

test("a finger drags the ends and paints, on a page that fits a phone", async (t) => {
  const page = await open(t, PHONE);
  const cell = await emptyBoard(page, 12);
  await dragFinger(page, cell(10, 9), cell(9, 5));
  assert.equal(await text(page, "#moves"), "4 moves");
  for (const x of [5, 6]) await dragFinger(page, cell(x, 10), cell(x, 0));
  assert.equal(await text(page, "#moves"), "No route");
  await page.touchscreen.tap(cell(5, 3).x, cell(5, 3).y);
  assert.equal(await text(page, "#route"), "(1, 1) → (3, 2) → (5, 3) → (7, 4) → (9, 5)");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("the keyboard does it all, and each cell is announced", async (t) => {
  const page = await open(t, DESKTOP);
  await press(page, "Tab");
  assert.equal(await text(page, "#cursor"), "(2, 2): start, 0 moves");
  await press(page, "Shift+ArrowUp", "Shift+ArrowLeft", "s", "ArrowRight", "ArrowRight", "ArrowDown", "g");
  assert.equal(await text(page, "#route"), "(0, 0) → (2, 1)");
  await press(page, "ArrowLeft", "ArrowUp", "Space");
  assert.equal(await text(page, "#cursor"), "(1, 0): wall");
  await press(page, "Tab", "Tab", "ArrowDown"); // The horse, whose leg that wall blocks.
  assert.equal(await text(page, "#moves"), "3 moves");
  await press(page, "Shift+Tab", "Shift+Tab", "Enter");
  assert.equal(await text(page, "#moves"), "1 move");
});

test("the README's example prints what it says", async (t) => {
  const [, example] = readFileSync(new URL("../README.md", import.meta.url), "utf8").match(/```js\n(.*?)```/s);
  const promised = Array.from(example.matchAll(/^console\.log.* \/\/ (.*)/gm), (match) => match[1]);
  const page = await open(t, DESKTOP);
  const content = `const printed = [], console = { log: (value) => printed.push(JSON.stringify(value)) };
    ${example}
    globalThis.printed = printed;`;
  await page.addScriptTag({ type: "module", content });
  const printed = await (await page.waitForFunction(() => globalThis.printed)).jsonValue();
  assert.ok(promised.length > 0);
  assert.deepEqual(
    printed.map((value) => value.replaceAll('"', "")),
    promised.map((value) => value.replaceAll(" ", "")),
  );
});

test("axe finds no barrier", async (t) => {
  for (const device of [DESKTOP, PHONE]) {
    const page = await open(t, device);
    await page.getByText("The route as text").click();
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(violations, []);
    assert.ok(passes.length > 10);
  }
});

test("a missing library is reported on the page", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.route("**/knight.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(address);
  await page.getByText("did not load").waitFor();
  assert.match(await text(page, "#moves"), /knight\.wasm: HTTP 404/);
});
