// Draws one moment of a throw on the page's canvas: shadows, dice, and then marks.

import { ramp } from "#geometry";
import { element, place } from "#layout";
import { flourish, mark, nameSides } from "#marks";
import { clamp } from "#options";
import { Renderer } from "#renderer";
import { drawShadows } from "#shadows";

/**
 * @typedef {object} Dressed
 * @property {import("./protocol.js").BodyLook} look
 * @property {import("#art").Art | null} art
 * @property {import("./protocol.js").Judged | null} judged
 * @property {number} counted From 0 to 1 as the tally reaches it.
 * @property {number} light 1 as usual.
 * @property {number} glow
 */
/** @typedef {Omit<import("./protocol.js").PageBody, "look"> & ReturnType<import("#flight").Flight["at"]> & Dressed} Placed */

/** From the dice resting until nothing moves. */
export const REVEAL_SECONDS = 1.5;
/** The dice that count light up this far apart, or closer if all of them would take longer than the second figure. */
const [SECONDS_A_DIE, COUNT_SECONDS] = [0.14, 0.7];
const DROPPED_LIGHT = 0.3;

const canvas = /** @type {HTMLCanvasElement} */ (element("dice"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {Renderer | null | undefined} `null` if it could not be made, until the next check. */
let renderer;

/** @type {Placed[]} The dice as they were last drawn. */
export let placed = [];

/** A browser keeps only so many contexts, and takes the oldest back. The picture is on another canvas, so it stays. */
export function liveRenderer() {
  try {
    if (renderer === undefined || renderer?.gl.isContextLost()) renderer = new Renderer();
  } catch (error) {
    console.error(error);
    renderer = null;
  }
  return renderer;
}

export function clearTable() {
  placed = [];
  renderer ??= undefined;
  pen.reset();
}

/**
 * @param {import("#flight").Flight} flight
 * @param {(import("#art").Art | null)[]} arts For each of its looks.
 * @param {number} frame
 * @param {import("#options").Box} box
 * @param {{ view: import("./protocol.js").ResultView, seconds: number } | null} result With the time since it was first shown.
 */
export function drawTable(flight, arts, frame, box, result) {
  const { footage, size } = flight;
  const { width, height } = box;
  pen.reset();
  placed = footage.dice.map((body, die) => {
    const judged = result?.view.judged[body.id] ?? null;
    const light = judged?.kept === false ? DROPPED_LIGHT : 1;
    return { ...body, ...flight.at(die, frame), look: footage.looks[body.look], art: arts[body.look], judged, counted: 1, light, glow: 0 };
  });
  if (result) countIn(placed, result.seconds);
  const dice = placed.length > 0 && liveRenderer();
  if (!dice) return;

  // Flourishes and shadows may reach past the dice's own box, so the canvas is the whole page.
  const [columns, rows] = [innerWidth, innerHeight].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  place(canvas, { left: 0, top: 0, width: innerWidth, height: innerHeight });
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(box.left, box.top);

  drawShadows(pen, placed, size, width, height);
  const nearness = (/** @type {Placed} */ die) => die.floor[1] + 3 * die.lift * size;
  dice.draw([...placed].sort((one, other) => nearness(one) - nearness(other)), width, height, devicePixelRatio);
  pen.drawImage(dice.canvas, 0, 0, width, height);
  if (result) markResult(result.view, footage.paints, result.seconds / REVEAL_SECONDS, box);
}

/** Gives each die that counts its turn, from left to right. It flares, and then stays lit. @type {(dice: Placed[], seconds: number) => void} */
function countIn(dice, seconds) {
  const inTurn = dice.filter(({ judged }) => judged?.counts).sort((one, other) => one.centre[0] - other.centre[0]);
  const gap = Math.min(SECONDS_A_DIE, COUNT_SECONDS / inTurn.length);
  inTurn.forEach((die, turn) => {
    die.counted = clamp((seconds - gap * turn) / 0.45, 0, 1);
    die.glow = ramp(0, 0.3, die.counted) - 0.55 * ramp(0.4, 1, die.counted);
  });
}

/** @type {(result: import("./protocol.js").ResultView, paints: import("./protocol.js").SidePaints[], share: number, box: import("#options").Box) => void} */
function markResult({ card, flourishes }, paints, share, { width, height }) {
  placed.forEach((die) => mark(pen, die));
  nameSides(pen, placed, card.sides.map(({ name }, side) => ({ name, paint: paints[side].name })), width, height);
  for (const die of placed) {
    const tone = flourishes[die.side];
    if (tone && share < 1 && die.judged?.counts) flourish(pen, die, tone, share);
  }
}
