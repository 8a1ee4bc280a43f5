// The steps of a score in flight: each success, setback or number goes from its die to its place on the plate.

import { figure } from "#dom";
import { mix, ramp } from "#easing";
import { LIGHT, DARK, badge, fillEdged, stroke, themeColour, write } from "#marks";

/** @typedef {import("#geometry").Pixel} Pixel */
/** @typedef {{ die: number, side: number, centre: Pixel, size: number }} DieOnPage */

/** A step's trail shows where it was for this share of its way. */
const TRAIL = 0.3;
/** The radius of a step in flight is at most this many pixels, however large its die. */
const LARGEST = 30;

/** @type {(pen: CanvasRenderingContext2D, reveal: import("./protocol.js").Reveal, seconds: number, dice: DieOnPage[], scores: import("#score").Score[]) => void} */
export function drawSteps(pen, reveal, seconds, dice, scores) {
  scores.forEach((score, side) => {
    for (const step of reveal.rows[side].steps.filter(({ starts_at, lands_at }) => starts_at <= seconds && seconds < lands_at)) {
      const source = dice.find(({ die }) => step.dice.includes(die));
      const { x, y, width, height } = score.targetOf(step).getBoundingClientRect();
      if (source) drawStep(pen, step, (seconds - step.starts_at) / (step.lands_at - step.starts_at), source, [x + width / 2, y + height / 2]);
    }
  });
}

/** @type {(pen: CanvasRenderingContext2D, step: import("./protocol.js").Step, share: number, source: DieOnPage, target: Pixel) => void} */
function drawStep(pen, { kind, amount }, share, { centre, size }, target) {
  /** It rises from the die, and falls onto the plate. @type {(share: number) => Pixel} */
  const along = (share) => [mix(centre[0], target[0], ramp(0, 1, share)), mix(centre[1], target[1], share ** 2) - 1.6 * size * share * (1 - share)];
  const colour = themeColour({ success: "Good-mark", setback: "Dire-mark" }[/** @type {string} */ (kind)] ?? "accent");
  const radius = Math.min(0.24 * size, LARGEST) * (0.6 + 0.4 * ramp(0, 0.3, share));
  for (let piece = 0; piece < 8; piece++) {
    pen.beginPath();
    for (const end of [piece, piece + 1]) pen.lineTo(...along(Math.max(share - (TRAIL * end) / 8, 0)));
    pen.globalAlpha = 0.5 * (1 - piece / 8);
    stroke(pen, colour, 1.3 * radius * (1 - piece / 9));
  }
  pen.globalAlpha = 1;
  if (kind === "success" || kind === "setback") return badge(pen, along(share), radius, kind);
  pen.beginPath();
  pen.arc(...along(share), 1.15 * radius, 0, 2 * Math.PI);
  fillEdged(pen, LIGHT, 0.1 * radius);
  pen.font = `750 ${(figure(amount).length > 2 ? 1 : 1.35) * radius}px Inter`;
  write(pen, figure(amount), along(share), DARK);
}
