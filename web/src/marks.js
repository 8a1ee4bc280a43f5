// What is drawn over the dice, as on the table: which of them count, whose they are, and the flourish.

import { distance, outline, project, ramp, trace, turned } from "#geometry";
import { zoom } from "#layout";
import { clamp } from "#options";

/** @typedef {import("#table").Placed} Placed */
/** @typedef {import("#geometry").Pixel} Pixel */
/** @typedef {CanvasRenderingContext2D} Pen */

const [DARK, LIGHT] = ["#0b0a0c", "#eeeae2"];
const LONGEST_NAME = 20;

const theme = getComputedStyle(document.documentElement);

/** One of the variables that `crates/server/src/page.rs` sets. @param {string} name */
export const themeColour = (name) => theme.getPropertyValue(`--${name}`);

/** @type {(pen: Pen, colour: string, width: number) => void} */
function stroke(pen, colour, width) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round", lineCap: "round" });
  pen.stroke();
}

/** With a dark edge, so that it shows on any picture. @type {(pen: Pen, colour: string, width: number) => void} */
function strokeEdged(pen, colour, width) {
  stroke(pen, DARK, 1.7 * width);
  stroke(pen, colour, width);
}

/** @type {(pen: Pen, colour: string, edge: number) => void} */
function fillEdged(pen, colour, edge) {
  stroke(pen, DARK, 2 * edge);
  pen.fillStyle = colour;
  pen.fill();
}

/** @type {(pen: Pen, text: string, at: Pixel, colour: string) => void} */
function write(pen, text, [x, y], colour) {
  Object.assign(pen, { fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, x, y);
}

/** A success is a tick in a disc, and a setback a cross in a triangle. @type {(pen: Pen, centre: Pixel, radius: number, mark: import("./protocol.js").Mark) => void} */
export function badge(pen, [x, y], radius, mark) {
  /** @type {(points: number[][]) => Pixel[]} */
  const placed = (points) => points.map(([right, down]) => [x + right * radius, y + down * radius]);
  const isSuccess = mark === "success";
  pen.beginPath();
  if (isSuccess) pen.arc(x, y, radius, 0, 2 * Math.PI);
  else trace(pen, placed([[0, -1.3], [1.3, 0.9], [-1.3, 0.9]]));
  fillEdged(pen, themeColour(isSuccess ? "Good-mark" : "Dire-mark"), 0.12 * radius);
  const tick = [[[-0.48, 0.02], [-0.14, 0.38], [0.48, -0.34]]];
  const cross = [[[-0.32, -0.1], [0.32, 0.56]], [[0.32, -0.1], [-0.32, 0.56]]];
  for (const line of isSuccess ? tick : cross) {
    pen.beginPath();
    placed(line).forEach((point) => pen.lineTo(...point));
    stroke(pen, DARK, 0.24 * radius);
  }
}

/** @type {(pen: Pen, die: Placed) => void} */
export function mark(pen, die) {
  const { judged, counted, size, centre } = die;
  if (!judged) return;
  pen.globalAlpha = counted;
  pickOutTop(pen, die, judged.kept ? themeColour("accent") : LIGHT);
  pen.globalAlpha = 1;
  if (!judged.kept) {
    trace(pen, [[centre[0] - 0.45 * size, centre[1] + 0.45 * size], [centre[0] + 0.45 * size, centre[1] - 0.45 * size]]);
    strokeEdged(pen, LIGHT, 0.045 * size);
  } else if (judged.mark && counted > 0) {
    // At the top right corner, where it covers no pip.
    const corners = outline(die.look.corners.map((corner) => project(die, turned(die.turn, corner))));
    const [x, y] = corners.reduce((best, corner) => (corner[0] - corner[1] > best[0] - best[1] ? corner : best));
    const beyond = 0.06 * size;
    badge(pen, [x + beyond, Math.max(y, 2 * beyond)], 0.2 * size * ramp(0, 0.4, counted), judged.mark);
  }
}

/** A d20 shows ten faces from above, and a d4's numerals are on steep ones. @type {(pen: Pen, die: Placed, colour: string) => void} */
function pickOutTop(pen, die, colour) {
  const { frame, numeral } = die.top;
  if (frame) {
    trace(pen, frame.map((corner) => project(die, turned(die.turn, corner))));
    stroke(pen, colour, 0.035 * die.size);
  } else if (numeral) {
    const tip = project(die, [0, Math.hypot(...die.look.corners[0]), 0]);
    pen.beginPath();
    pen.arc(...tip, 0.24 * die.size, 0, 2 * Math.PI);
    fillEdged(pen, LIGHT, 0.02 * die.size);
    pen.font = `750 ${0.38 * die.size}px Inter`;
    write(pen, numeral, [tip[0], tip[1] + 0.02 * die.size], DARK);
  }
}

/**
 * Each side's name, in its own colour, at the die of its own that has most room below it.
 * @type {(pen: Pen, dice: Placed[], sides: { name: string | null, paint: import("./protocol.js").Paint }[], width: number, height: number) => void}
 */
export function nameSides(pen, dice, sides, width, height) {
  const type = Math.min(30 * zoom(), 0.4 * dice[0].size);
  pen.font = `700 ${type}px Inter`;
  /** @type {Pixel[]} */
  const taken = [];
  sides.forEach(({ name, paint }, side) => {
    const own = dice.filter((die) => die.side === side);
    if (!name || own.length === 0) return;
    const text = [...name].slice(0, LONGEST_NAME).join("");
    const [halfWidth, halfHeight] = [pen.measureText(text).width / 2 + 0.45 * type, 0.7 * type];
    /** @type {Pixel[]} */
    const places = own.flatMap(({ centre, size }) =>
      [1, -1].map((way) => /** @type {Pixel} */ ([
        clamp(centre[0], halfWidth + 2, width - halfWidth - 2),
        clamp(centre[1] + way * (0.72 * size + halfHeight), halfHeight + 2, height - halfHeight - 2),
      ])),
    );
    // Other sides' dice count double, so that a name is never taken for theirs.
    /** @param {Pixel} place */
    const room = (place) =>
      Math.min(...dice.map((die) => distance(die.centre, place) / (die.side === side ? 1 : 2)), ...taken.map((other) => distance(other, place) / 2));
    const [x, y] = places.reduce((best, place) => (room(place) > room(best) + 1 ? place : best));
    taken.push([x, y]);
    pen.beginPath();
    pen.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, halfHeight);
    stroke(pen, LIGHT, 0.26 * type);
    fillEdged(pen, paint.body, 0.06 * type);
    write(pen, text, [x, y + 0.04 * type], paint.ink);
  });
}

/** A triumph throws sparks from its dice, and a disaster sends out jagged rings. @type {(pen: Pen, die: Placed, tone: string, share: number) => void} */
export function flourish(pen, { id, centre, size }, tone, share) {
  const spread = 1 - (1 - share) ** 3;
  /** @type {(from: Pixel, turns: number, reach: number) => Pixel} */
  const around = ([x, y], turns, reach) => [x + Math.cos(2 * Math.PI * turns) * reach * size, y + Math.sin(2 * Math.PI * turns) * reach * size];
  /** @type {(at: Pixel, points: number, outer: number, inner: number) => void} */
  const star = (at, points, outer, inner) =>
    trace(pen, Array.from({ length: 2 * points }, (_, step) => around(at, step / (2 * points), step % 2 ? inner : outer)));
  pen.globalAlpha = ramp(1, 0.35, share);
  if (tone === "Triumph") {
    for (let spark = 0; spark < 12; spark++) {
      const scatter = ((spark * 7 + id * 5) % 11) / 10;
      const long = (0.26 - 0.1 * scatter) * (1 - 0.6 * share);
      star(around(centre, spark / 12 + scatter / 14, 0.6 + spread * (0.7 + 1.3 * scatter)), 4, long, long / 3.5);
      fillEdged(pen, themeColour("Triumph-mark"), 0.012 * size);
    }
  } else {
    for (const reach of [0.9, 1.7]) {
      star(centre, 11, 0.9 + spread * reach, 0.84 * (0.9 + spread * reach));
      strokeEdged(pen, themeColour("Disaster-mark"), 0.06 * size * (1.2 - share));
    }
  }
  pen.globalAlpha = 1;
}
