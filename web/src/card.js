// The card, and the list of recent results.

import { element, fit, make } from "#layout";
import { badge } from "#marks";
import { options } from "#options";

/** @typedef {import("./protocol.js").Card} Card */
/** @typedef {import("./protocol.js").SidePaints} SidePaints */

/** A table's result may be a whole paragraph. */
const LONGEST = { headline: 32, long: 110 };

/**
 * @param {{ card: Card, paints: SidePaints[], odds: string, recent: Card[] }} contents
 * @param {import("#options").Box} box
 */
export function showCard({ card, paints, odds, recent }, box) {
  const { subject, title, total, clock, pending } = card;
  for (const [id, text] of Object.entries({ subject, title, total, odds, clock, pending })) element(id).textContent = text;
  const length = title.length > LONGEST.long ? "paragraph" : "long";
  toned(element("headline"), card.tone).dataset.length = title.length > LONGEST.headline ? length : "";
  element("lines").replaceChildren(...card.sides.map((own, place) => side(own, paints[place])));
  element("card").hidden = !options.card;
  element("recent").replaceChildren(...recent.map(earlier));
  fit(element("band"), box);
}

/** @type {(coloured: HTMLElement, tone: string | null) => HTMLElement} */
export function toned(coloured, tone) {
  coloured.style.setProperty("--tone", tone && `var(--${tone})`);
  return coloured;
}

/** @type {(coloured: HTMLElement, paint: import("./protocol.js").Paint) => HTMLElement} */
function painted(coloured, { body, ink }) {
  coloured.style.setProperty("--body", body);
  coloured.style.setProperty("--ink", ink);
  return coloured;
}

/** @param {Card} card */
const earlier = (card) => toned(make("li", "panel", `${card.subject}: `, make("b", "", card.title)), card.tone);

/** A revealed entry has only words, and so no paints. @type {(side: import("./protocol.js").CardSide, paints: SidePaints) => HTMLElement} */
function side({ name, faces, line }, paints) {
  const tag = name ? [painted(make("span", "name", name), paints.name)] : [];
  const chips = faces.flatMap((own) => face(own, paints.groups[own.group]));
  return make("div", "side", ...tag, ...chips, ...(line ? [make("span", "line", line)] : []));
}

/** @type {(face: import("./protocol.js").CardFace, paint: import("./protocol.js").Paint) => HTMLElement[]} */
function face({ kind, face, symbol, kept, mark, times }, paint) {
  const chip = painted(make("span", kept ? "face" : "face dropped", make("b", "", symbol ?? `${face}`)), paint);
  chip.dataset.sides = `${kind}`;
  if (kept && mark) chip.append(badgePicture(mark));
  return times > 1 ? [chip, make("span", "times", `×${times}`)] : [chip];
}

/** @param {import("./protocol.js").Mark} mark */
function badgePicture(mark) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64, className: mark });
  badge(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), [32, 34], 22, mark);
  return canvas;
}
