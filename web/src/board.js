// The sources that stay on screen: the chosen clocks and meters, or the evening's tally.

import { toned } from "#card";
import { element, fit, make, region } from "#layout";
import { clamp, options } from "#options";

/** @typedef {import("./protocol.js").Board} Board */
/** @typedef {import("./protocol.js").Gauge} Gauge */

/** With more, a gauge is drawn as one piece. */
const MOST_SEGMENTS = 24;
const MOST_PEOPLE = 6;

/** With no board there is no server, and what was shown may no longer be true. @param {Board | null} board */
export function showBoard(board) {
  const panels = options.board === "tally" ? tally : gauges;
  element("board").replaceChildren(...(board ? panels(board) : []));
  fitBoard();
}

const fitBoard = () => fit(element("wall"), region());
addEventListener("resize", fitBoard);

/** @type {(name: string, value: string | number) => HTMLElement} */
const row = (name, value) => make("div", "row", make("span", "", name), make("b", "", `${value}`.replace("-", "−")));

/** @param {Board} board */
function gauges({ clocks, characters }) {
  const panels = characters.map(([name, meters]) => make("div", "panel", make("h2", "", name), ...meters.map(gauge)));
  return clocks.length > 0 ? [make("div", "panel", ...clocks.map(gauge)), ...panels] : panels;
}

/** @param {Gauge} gauge */
function gauge({ name, value, min, max, is_pie }) {
  const size = max - min;
  const picture = make("div", is_pie ? "pie" : "bar");
  picture.style.setProperty("--share", `${clamp((value - min) / size, 0, 1)}`);
  picture.style.setProperty("--size", `${size > MOST_SEGMENTS ? 1 : size}`);
  const words = row(name, `${value}/${max}`);
  if (is_pie) words.prepend(picture);
  return is_pie ? words : make("div", "", words, picture);
}

/** @param {Board} board */
function tally({ evening }) {
  /** @type {[string, number, string][]} */
  const outcomes = [
    ["Successes", evening.successes, "Good"],
    ["Failures", evening.failures, "Bad"],
    ["Triumphs", evening.triumphs, "Triumph"],
    ["Disasters", evening.disasters, "Disaster"],
  ];
  const counts = outcomes.filter(([, count]) => count > 0).map(([name, count, tone]) => toned(row(name, count), tone));
  const people = evening.people.slice(0, MOST_PEOPLE).map(({ name, successes, checks }) => row(name, `${successes} of ${checks}`));
  people.forEach((person) => person.classList.add("person"));
  return [make("div", "panel", make("h2", "", "This evening"), row("Throws", evening.throws), ...counts, ...people)];
}
