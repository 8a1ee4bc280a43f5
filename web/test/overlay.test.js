// The real page in headless Chromium, against a real `pipfall serve`. `scripts/test` sets PIPFALL to the program.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const home = mkdtempSync(join(tmpdir(), "pipfall-"));
let browser, server, address;

async function serve(port) {
  assert.ok(process.env.PIPFALL, "set PIPFALL to the built program, or run scripts/test");
  const env = { ...process.env, PIPFALL_HOME: home };
  server = spawn(process.env.PIPFALL, ["serve", "--listen", port, "--seed", "1"], { env, stdio: ["ignore", "ignore", "pipe"] });
  const [line] = await once(createInterface(server.stderr), "line");
  return new URL(line.match(/http\S+/)[0]);
}

before(async () => {
  address = await serve("0");
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]).toString().trim();
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--autoplay-policy=no-user-gesture-required"];
  browser = await chromium.launch({ executablePath, args });
});

after(async () => {
  server?.kill();
  await browser?.close();
  rmSync(home, { recursive: true });
});

async function open(context, options = "") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const trouble = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url().startsWith(address.origin) || trouble.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(`${address}&${options}`);
  await page.waitForSelector("body[data-connected=yes]");
  return page;
}

async function roll(check) {
  const response = await fetch(`${address.origin}/roll${address.search}&check=${encodeURIComponent(check)}`, { headers: { connection: "close" } });
  assert.equal(response.status, 200);
  return response.json();
}

/** Each pixel that is not wholly transparent. */
async function drawn(page) {
  const { data, width } = PNG.sync.read(await page.screenshot({ omitBackground: true }));
  const pixels = [];
  for (let at = 0; at < data.length / 4; at++) {
    if (data[4 * at + 3] > 0) pixels.push({ x: at % width, y: Math.floor(at / width), alpha: data[4 * at + 3] });
  }
  return pixels;
}

/** Runs in the page: for each die, the blots in its picture where it is most level, and all the text printed there. */
async function topFaces() {
  const { table } = await import("#main");
  return table.dice.map((die) => {
    const { normal, uv } = die.geometry.attributes;
    const upness = (vertex) => die.position.clone().fromBufferAttribute(normal, vertex).applyQuaternion(die.quaternion).y;
    const level = [...Array(normal.count).keys()].filter((vertex) => upness(vertex) > 0.998);
    const canvas = die.material.map.image;
    const width = canvas.height;
    const cell = Math.floor((uv.getX(level[0]) * canvas.width) / width);
    const { data } = canvas.getContext("2d").getImageData(cell * width, 0, width, width);
    const dark = new Set([...Array(data.length / 4).keys()].filter((at) => data[4 * at] < 100));
    let blots = 0;
    for (const start of dark) {
      blots++;
      for (const edge = [start]; edge.length > 0; ) {
        const at = edge.pop();
        if (dark.delete(at)) edge.push(at + 1, at - 1, at + width, at - width);
      }
    }
    return { blots, text: canvas.printed?.[cell], dimmed: die.material.color.r < 0.5 };
  });
}

/** Runs in the page: has each canvas remember what was written in each of its cells. */
function notePrinting() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    (this.canvas.printed ??= [])[Math.floor(this.getTransform().e / this.canvas.height)] = text;
    fillText.call(this, text, ...place);
  };
}

test("every solid shows the number that was read, and the die that is dropped is dimmed", async (context) => {
  const page = await open(context, "seconds=600");
  await page.evaluate(notePrinting);
  const { faces, dice } = (await roll("6d20dl1+4d12+4d10+4d8+d100")).sides[0];
  await page.waitForSelector("#title:not(:empty)");
  const tops = await page.evaluate(topFaces);
  const shown = tops.map(({ text }) => Number(text));
  assert.deepEqual([...shown.slice(0, -2), shown.at(-2) + shown.at(-1) || 100], faces);
  assert.deepEqual(tops.slice(0, -1).map(({ dimmed }) => !dimmed), dice.map(({ kept }) => kept));
});

test("the faces drawn up are the result's, on a transparent background", async (context) => {
  const page = await open(context, "seconds=600");
  assert.equal((await drawn(page)).length, 0);
  const { faces } = (await roll("20d6! dc=70")).sides[0];
  await page.waitForSelector("#title:not(:empty)");
  assert.equal(new Set(faces).size, 6);
  assert.deepEqual((await page.evaluate(topFaces)).map(({ blots }) => blots), faces);

  const box = await page.locator("#dice").boundingBox();
  const overDice = (await drawn(page)).filter(({ y }) => y < box.y + box.height - 30);
  assert.ok(overDice.filter(({ alpha }) => alpha === 255).length > 5000, "dice");
  assert.ok(overDice.filter(({ alpha }) => alpha < 130).length > 2000, "soft shadows");
  assert.ok(overDice.length < 0.2 * box.width * box.height, "and nothing else");
});

test("the card waits for the dice, then all fades and nothing is drawn", async (context) => {
  const page = await open(context, "seconds=1&odds=on&sound=on");
  await page.evaluate(async () => {
    const { table } = await import("#main");
    const pose = table.pose.bind(table);
    const title = document.getElementById("title");
    globalThis.seen = [];
    table.pose = (footage, frame) => {
      globalThis.seen.push({ left: footage.frames.length - 1 - frame, title: title.textContent, words: document.getElementById("lines").textContent });
      pose(footage, frame);
    };
    // Time runs slowly here, so the server's result arrives while the dice still fly.
    const now = performance.now.bind(performance);
    performance.now = () => now() / 3;
  });
  const result = await roll("traits trait=3 dc=10");
  await page.waitForSelector("#title:not(:empty)", { state: "attached" });
  const seen = await page.evaluate(() => globalThis.seen);
  assert.ok(seen.length > 1 && seen.every(({ title }) => title === "") && seen.at(-1).left === 0);
  assert.equal(seen.at(-1).words, "58.3% to succeed");
  assert.equal(await page.textContent("#lines"), result.sides[0].arithmetic);

  await page.waitForFunction(() => getComputedStyle(document.getElementById("scene")).opacity === "0");
  assert.equal((await drawn(page)).length, 0);
  assert.equal(await page.evaluate(() => globalThis.seen.length), seen.length);
});

test("names and labels stay text, and the options place a card alone", async (context) => {
  const page = await open(context, "show=card&position=top-left&scale=0.5&recent=2&seconds=600");
  const label = "<img src=x onerror=alert(1)><b>x</b>";
  await roll(`traits name=<i>Ana</i> label="${label}"`);
  await roll("d6 private=on label=Secret");
  await roll(`traits name=<u>A</u> vs name=B label="${label}"`);
  await page.waitForSelector("#lines div:nth-child(2)");
  assert.equal(await page.textContent("#subject"), label);
  assert.match(await page.textContent("#recent"), /^<i>Ana<\/i> · <img[^:]*: Total \d+$/);
  assert.equal(await page.locator("#scene img, #scene i, #scene u").count(), 0);
  const pixels = await drawn(page);
  assert.ok(pixels.length > 0 && pixels.every(({ x, y }) => x < 400 && y < 200));
});

test("the page recovers when the server restarts", async (context) => {
  const page = await open(context);
  server.kill();
  await once(server, "exit");
  await page.waitForSelector("body[data-connected=no]");
  assert.equal(`${await serve(address.port)}`, `${address}`);
  await page.waitForSelector("body[data-connected=yes]");
  await roll("d6 label=Back");
  await page.waitForSelector("#subject:text('Back')");
});
