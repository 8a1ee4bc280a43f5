// A clock or a meter, as a pie, a bar, or a count of coins.

import { figure, make, withVariables } from "#dom";
import { clamp } from "#easing";

/** With more, a gauge is drawn as one piece. */
const MOST_SEGMENTS = 24;
const MOST_COINS = 12;

/** @type {(name: string, value: string) => HTMLElement} */
export const row = (name, value) => make("div", "row", make("span", "", name), make("b", "", value));

/** @type {(kind: "pie" | "bar", filled: number, size: number) => HTMLElement} */
export const dial = (kind, filled, size) =>
  withVariables(make("div", kind), { share: clamp(filled / size, 0, 1), size: size > MOST_SEGMENTS ? 1 : size });

/** @param {import("./protocol.js").Gauge} gauge */
export function gauge({ name, value, min, max, is_pie, is_health }) {
  if (max === null) {
    const coins = Array.from({ length: clamp(value, 0, MOST_COINS) }, () => make("i", ""));
    return make("div", "", row(name, figure(value)), make("div", "coins", ...coins));
  }
  const [words, picture] = [row(name, `${figure(value)}/${figure(max)}`), dial(is_pie ? "pie" : "bar", value - min, max - min)];
  picture.classList.toggle("health", is_health);
  if (is_pie) words.prepend(picture);
  return is_pie ? words : make("div", "", words, picture);
}
