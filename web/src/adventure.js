// An adventure's scene, with its choices and their chances.

import { make, toned } from "#dom";
import { gauge } from "#gauge";

/** @param {import("./protocol.js").SceneView} scene */
export function scenePanel({ adventure, hero, outcome, title, text, won, gauges, choices }) {
  const ending = won === null ? null : toned(make("div", "ending", won ? "The adventure is won" : "The adventure is lost"), won ? "Triumph" : "Dire");
  return make(
    "div",
    "panel adventure",
    make("div", "heading", `${adventure} · ${hero}`),
    outcome && make("p", "outcome", outcome),
    make("h2", "", title),
    make("p", "", text),
    ending,
    choices.length > 0 && make("ol", "", ...choices.map(choice)),
    make("div", "gauges", ...gauges.map(gauge)),
  );
}

/** @type {(choice: import("./protocol.js").ChoiceView, place: number) => HTMLElement} */
function choice({ text, detail, percent, is_open }, place) {
  const words = make("div", "", make("div", "text", text), detail && make("small", "", detail));
  return make("li", is_open ? "" : "closed", make("span", "number", `${place + 1}`), words, percent && make("b", "", percent));
}
