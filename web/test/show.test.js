// The card, the passing of time, and the sources that stay on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { changing, open, picture, pipfall, restart, restingDice, roll, save } from "./setup.js";

const RESULT = ".title";
// The scene has no height of its own, so to Playwright it always looks hidden.
const gone = (page, options) => page.waitForSelector("#scene[hidden]", { state: "attached", ...options });

test("the card gives the stakes while the dice fly, then the result, and then all fades", async (context) => {
  const page = await open(context, "seconds=1&odds=on&sound=on");
  await page.evaluate(() => {
    const card = document.getElementById("card");
    [globalThis.seen, globalThis.loudest] = [[], []];
    const words = ".who .name, .subject, .goal, .band, .title, .odds";
    const note = () => globalThis.seen.push([...card.querySelectorAll(words)].map((part) => part.textContent).join("|"));
    new MutationObserver(note).observe(card, { childList: true });
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      globalThis.loudest.push(this.buffer.getChannelData(0).reduce((loudest, sample) => Math.max(loudest, sample)));
      start.apply(this, when);
    };
  });
  const result = await roll("traits trait=3 dc=10 name=Ana label=Climb");
  await page.waitForSelector(RESULT, { state: "attached" });
  await gone(page);
  const [seen, loudest] = await page.evaluate(() => [globalThis.seen, globalThis.loudest]);
  assert.ok(seen.includes("Ana|Climb|Needs10|Journeyman|58.3% to succeed"), `${seen}`);
  assert.equal(seen.at(-1), `Ana|Climb|against10|Journeyman|${result.sides[0].success ? "Success" : "Failure"}`);
  // The blows, a note for each die and for the trait, and the verdict's chord.
  assert.ok(loudest.length >= 5 && loudest.every((peak) => peak > 0.02 && peak <= 1), `${loudest}`);
  assert.equal((await picture(page)).drawn.length, 0);
});

test("names and labels stay text, and the options place and colour a card alone", async (context) => {
  // A page starts with the server's recent results, and this one is to list only its own.
  await restart(() => {});
  const page = await open(context, "show=card&position=top-left&scale=0.5&recent=2&seconds=600&theme=paper&accent=ff0080");
  const label = "<img src=x onerror=alert(1)><b>x</b>";
  await roll(`traits name=<i>Ana</i> label="${label}"`);
  await roll("d6 private=on label=Secret");
  await roll(`traits name=<u>A</u> vs name=B label="${label}"`);
  await page.waitForSelector(".rank:nth-child(2) .face");
  assert.equal(await page.textContent(".subject"), label);
  assert.deepEqual(await page.locator(".name").allTextContents(), ["<u>A</u>", "B"]);
  assert.match(await page.textContent("#recent"), /^<i>Ana<\/i> · <img[^:]*: Total \d+$/);
  assert.equal(await page.locator("#scene img, #scene i, #scene u").count(), 0);
  assert.ok((await picture(page)).drawn.every(({ x, y }) => x < 520 && y < 220));
  const colours = await page.$eval(".plate", (card) => ["backgroundColor", "borderTopColor"].map((name) => getComputedStyle(card)[name]));
  assert.deepEqual(colours, ["rgb(246, 239, 223)", "rgb(255, 0, 128)"]);
});

test("a result that is withdrawn leaves the card and the list of recent results", async (context) => {
  // Only the window can strike an entry out, so its event is added to what the server sends.
  const ids = {};
  const striking = changing((name, data) => {
    if (name === "card") ids[data.view.card.subject] = data.view.id;
    const struck = name === "card" && { Third: "First", Fourth: "Fourth" }[data.view.card.subject];
    return struck ? [[name, data], ["withdrawn", { id: ids[struck] }]] : [[name, data]];
  });
  const page = await open(context, "seconds=600&show=card&recent=2", undefined, striking);
  for (const label of ["First", "Second", "Third"]) await roll(`d1 label=${label}`);
  await page.waitForSelector(`#card:has(.subject:text('Third')) ${RESULT}`);
  const recent = await page.textContent("#recent");
  assert.ok(recent.startsWith("Second: Total 1") && !recent.includes("First"), recent);
  await roll("d1 label=Fourth");
  await gone(page, { timeout: 10_000 });
});

test("a page that connects during an offer shows its dice and its card", async (context) => {
  // Only the window's throws have offers, so a real throw's events are made into the snapshot that one would give.
  const seen = {};
  await open(context, "show=card", undefined, changing((name, data) => ((seen[name] = data), [[name, data]])));
  await roll("3d6 label=Pending");
  while (!seen.card) await new Promise((resolve) => setTimeout(resolve, 20));
  seen.card.view.card.pending = "Deciding…";
  const during = changing((name, data) => [[name, name === "snapshot" ? { ...data, throw: seen.throw, result: seen.card } : data]]);
  const page = await open(context, "seconds=1", undefined, during);
  assert.equal((await restingDice(page)).length, 3);
  assert.deepEqual([await page.textContent(".pending"), await page.locator("#scene[hidden]").count()], ["Deciding…", 0]);
});

test("a viewer's throw is marked as chat's, and a dropped die's slash needs no CSS that OBS 28 lacks", async (context) => {
  await restart(() => {});
  const page = await open(context, "seconds=600&show=card");
  await roll("2d20kh1 to insult the host", "mia_7");
  await page.waitForSelector(".dropped");
  assert.deepEqual(await page.locator(".who .name, .subject").allTextContents(), ["mia_7 (chat)", "2d20kh1"]);
  const slash = await page.$eval(".dropped", (face) => ["rotate", "transform"].map((name) => getComputedStyle(face, "::after")[name]));
  assert.ok(slash[0] === "none" && slash[1].startsWith("matrix(0.707"), `${slash}`);
});

test("a source that gets no animation frames has nothing stale to show when it returns", async (context) => {
  const page = await open(context, "seconds=2");
  await page.evaluate(() => (globalThis.requestAnimationFrame = () => 0));
  await roll("3d6");
  const has = (selector) => page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 100 });
  await has(RESULT);
  await has("#scene[hidden]");
  assert.equal((await picture(page)).drawn.length, 0);
});

test("twenty pages in one browser all show the result", async (context) => {
  const pages = [];
  while (pages.length < 20) pages.push(await open(context, "seconds=600", [240, 240]));
  await roll("d6 label=Everywhere");
  for (const page of pages) {
    const hasDice = () => document.querySelector(".title") && document.getElementById("dice").getContext("2d").getImageData(0, 0, 240, 130).data.includes(255);
    await page.waitForFunction(hasDice, null, { polling: 200 });
  }
});

test("only the chosen clocks and meters are on show, and the tally leaves out what is private", async (context) => {
  ["clock set Alarm 6", "clock set Betrayal 4", "character set Bo traits wounds=1/4 guilt=2/5"].forEach(pipfall);
  const [clocks, tally] = [await open(context, "show=clocks"), await open(context, "show=tally")];
  const rows = (page) => page.locator(".row").allTextContents();
  await tally.waitForSelector(".row");
  assert.equal((await picture(clocks)).drawn.length, 0);

  await restart(() => save("settings.ron", `(format: 1, on_show: (clocks: ["Alarm"], meters: ["Bo: wounds"]))`));
  await clocks.waitForSelector(".pie");
  pipfall("clock tick Alarm 2");
  await clocks.waitForSelector("b:text('2/6')");
  assert.deepEqual(await rows(clocks), ["Alarm2/6", "Wounds1/4"]);

  for (const check of ["d1 dc=1 name=Cy", "d1 dc=1 name=Cy private=on", "d1 dc=2 name=Cy"]) await roll(check);
  await tally.waitForSelector("b:text('1 of 2')");
  assert.ok((await rows(tally)).includes("Cy1 of 2"));
});

test("the page recovers when the server restarts", async (context) => {
  const page = await open(context);
  await restart(() => page.waitForSelector("body[data-connected=no]", { state: "attached" }));
  await page.waitForSelector("body[data-connected=yes]", { state: "attached" });
  await roll("d6 label=Back");
  await page.waitForSelector(".subject:text('Back')");
});
