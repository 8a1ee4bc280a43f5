// What lies under the dice: their shadows, and the glow of those that count.

import { outline, project, trace, turned } from "#geometry";
import { stroke, themeColour } from "#marks";

/** @typedef {import("#table").Placed} Placed */

/** The patches are drawn with this many pixels to a d6's width, and then enlarged, which is most of their softness. */
const DETAIL = 14;

const small = document.createElement("canvas");
const softened = document.createElement("canvas");

/** @type {(pen: CanvasRenderingContext2D, dice: Placed[], size: number, width: number, height: number) => void} */
export function drawShadows(pen, dice, size, width, height) {
  const scale = Math.min(DETAIL / size, 1);
  // The patches reach past the dice, and so past their box.
  const border = 2 * DETAIL;
  const [sharp, soft] = [small, softened].map((canvas) => {
    Object.assign(canvas, { width: Math.ceil(width * scale) + 2 * border, height: Math.ceil(height * scale) + 2 * border });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  });
  sharp.translate(border, border);
  sharp.scale(scale, scale);
  dice.forEach((die) => cast(sharp, die));
  dice.filter(({ glow }) => glow > 0).forEach((die) => shine(sharp, die));
  soft.filter = "blur(1.2px)";
  soft.drawImage(small, 0, 0);
  pen.drawImage(softened, -border / scale, -border / scale, softened.width / scale, softened.height / scale);
}

/** @param {Placed} die */
const silhouette = (die) => outline(die.look.corners.map((corner) => project(die, turned(die.turn, corner))));

/** It falls away from the lamp, farther and fainter as the die rises. @type {(pen: CanvasRenderingContext2D, die: Placed) => void} */
function cast(pen, die) {
  const { floor, lift, size } = die;
  trace(pen, silhouette({ ...die, size: 0.94 * size, centre: [floor[0] + (0.12 + 0.2 * lift) * size, floor[1] + 0.13 * size] }));
  pen.fillStyle = `rgb(0 0 0 / ${0.55 / (1 + 0.5 * lift)})`;
  pen.fill();
}

/** @type {(pen: CanvasRenderingContext2D, die: Placed) => void} */
function shine(pen, die) {
  const mark = die.judged?.mark;
  trace(pen, silhouette({ ...die, size: 0.9 * die.size }));
  pen.globalAlpha = Math.min(2 * die.glow, 1);
  stroke(pen, themeColour(mark ? { success: "Good-mark", setback: "Dire-mark" }[mark] : "accent"), 0.24 * die.size);
  pen.globalAlpha = 1;
}
