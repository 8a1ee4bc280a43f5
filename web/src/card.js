// The result card and the list of recent rolls. Users' words only ever become text nodes.

import { options } from "#options";

/** @typedef {import("./events.js").Card} Card */

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(tag: string, text: string) => HTMLElement} */
const withText = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/** @type {Card[]} Newest first. */
let recent = [];

/** @param {Omit<Card, "id" | "dropped">} card */
function fill({ subject, title, tone, lines, pending }) {
  element("subject").textContent = subject;
  element("title").textContent = title;
  element("title").dataset.tone = tone ?? "";
  element("lines").replaceChildren(...lines.map((line) => withText("div", line)));
  element("pending").textContent = pending;
  element("card").hidden = !options.card;
}

/** @param {string} currentId */
function listRecent(currentId) {
  const items = recent.filter((card) => card.id !== currentId).slice(0, options.recent).map((card) => {
    const item = withText("li", `${card.subject}: `);
    item.dataset.tone = card.tone ?? "";
    item.append(withText("b", card.title));
    return item;
  });
  element("recent").replaceChildren(...items);
}

/** @param {string} currentId */
export function clearCard(currentId) {
  fill({ subject: "", title: "", tone: null, lines: [], pending: null });
  element("card").hidden = true;
  listRecent(currentId);
}

/** @type {(subject: string, line: string) => void} */
export function showOdds(subject, line) {
  fill({ subject, title: "", tone: null, lines: [line], pending: null });
}

/** @param {Card} card */
export function remember(card) {
  recent = [card, ...recent.filter((earlier) => earlier.id !== card.id)].slice(0, options.recent + 1);
}

/** @param {Card} card */
export function showCard(card) {
  fill(card);
  listRecent(card.id);
}
