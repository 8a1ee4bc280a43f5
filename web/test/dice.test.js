// The dice, as they are drawn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, picture, restingDice, roll } from "./setup.js";

/** The dark spots on a d6's top face, counted in the page's own pixels. */
function pips({ at }, { top: [x, y], size }) {
  const reach = Math.round(0.4 * size);
  const dark = new Set();
  for (let down = -reach; down <= reach; down++) {
    for (let right = -reach; right <= reach; right++) {
      if (Math.hypot(right, down / 0.9) < reach && at(x + right, y + down)[1] < 90) dark.add(1000 * down + right);
    }
  }
  let spots = 0;
  for (const start of dark) {
    let area = 0;
    for (const edge = [start]; edge.length > 0; ) {
      const pixel = edge.pop();
      if (dark.delete(pixel) && ++area) edge.push(pixel + 1, pixel - 1, pixel + 1000, pixel - 1000);
    }
    if (area > 0.003 * size ** 2) spots++;
  }
  return spots;
}

test("the pips that are drawn up are the result's, with soft shadows on a transparent background", async (context) => {
  const page = await open(context, "seconds=600");
  assert.equal((await picture(page)).drawn.length, 0);
  let faces = [];
  while (new Set(faces).size < 6) ({ faces } = (await roll("16d6! dc=70")).sides[0]);
  const [dice, seen] = [await restingDice(page), await picture(page)];
  assert.deepEqual(dice.map((die) => pips(seen, die)), faces);
  assert.ok(seen.drawn.filter(({ alpha }) => alpha < 130).length > 5000, "soft shadows");
  assert.ok(seen.drawn.length < 0.7 * 1280 * 720, "and nothing else");
});

test("every solid lies on the face that was read, and the die that is dropped is dimmed", async (context) => {
  const page = await open(context, "seconds=600");
  const { faces, dice } = (await roll("4d20dl1+2d12+2d10+2d8+2d4")).sides[0];
  const drawn = await restingDice(page);
  assert.deepEqual(drawn.map(({ face }) => face), faces);
  assert.deepEqual(drawn.map(({ dimmed }) => !dimmed), dice.map(({ kept }) => kept));
});

test("ten dice of any solid are at least 110 pixels wide at 1080p", async (context) => {
  const page = await open(context, "seconds=600", [1920, 1080]);
  await roll("2d4+2d6+2d8+2d10+d12+d20");
  const widths = (await restingDice(page)).map(({ bounds }) => bounds[2] - bounds[0]);
  assert.ok(widths.length === 10 && Math.min(...widths) >= 110, `${widths}`);
});

for (const [options, canvas, check] of [
  ["scale=2&odds=on&recent=3", [1920, 1080], "6d6 dc=20"],
  ["scale=4&recent=10&position=top-right", [1280, 720], "4d20 vs 4d6 vs 4d4"],
  ["scale=2&odds=on&recent=3", [608, 1080], "30d6"],
  ["region=90,95,50,20", [1280, 720], "10d12"],
]) {
  test(`no die is lost or hidden with ${options} on ${canvas.join("×")}`, async (context) => {
    const page = await open(context, `${options}&seconds=600`, canvas);
    const thrown = (await roll(check)).sides.flatMap(({ faces }) => faces);
    const [dice, { at }, words] = [await restingDice(page), await picture(page), await page.locator("#words").boundingBox()];
    assert.equal(dice.length, thrown.length);
    assert.ok(words.x >= 0 && words.y >= 0 && words.x + words.width <= canvas[0] && words.y + words.height <= canvas[1]);
    for (const die of dice) {
      const [left, top, right, bottom] = die.bounds;
      assert.ok(left >= 0 && top >= 0 && right <= canvas[0] && bottom <= canvas[1] && at(...die.centre)[3] === 255, `${die.bounds}`);
      assert.ok(bottom <= words.y || top >= words.y + words.height, "under the card");
      const gaps = dice.filter((other) => other !== die).map(({ centre: [x, y] }) => Math.hypot(x - die.centre[0], y - die.centre[1]));
      assert.ok(Math.min(...gaps) > 1.2 * die.size, "under another die");
    }
  });
}
