// Makes the page's elements. Users' words only ever become text nodes.

import { address } from "#options";

/** @typedef {import("./protocol.js").Paint} Paint */

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Children that are `null`, `false` or empty are left out. @type {(tag: string, className: string, ...children: (Node | string | null | undefined | false)[]) => HTMLElement} */
export function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return made;
}

/** Sets variables for the style sheet. @type {(styled: HTMLElement, variables: Record<string, string | number | null>) => HTMLElement} */
export function withVariables(styled, variables) {
  for (const [name, value] of Object.entries(variables)) styled.style.setProperty(`--${name}`, `${value ?? ""}`);
  return styled;
}

/** @type {(coloured: HTMLElement, tone: string | null) => HTMLElement} */
export const toned = (coloured, tone) => withVariables(coloured, { tone: tone && `var(--${tone})` });

/** @type {(coloured: HTMLElement, paint: Paint | undefined) => HTMLElement} */
export const painted = (coloured, paint) => withVariables(coloured, { ...paint });

/** With a real minus sign. @param {number} amount */
export const figure = (amount) => `${amount}`.replace("-", "−");

/** A character's disc: their portrait, or their initial in their colour. @type {(name: string, likeness: import("./protocol.js").Likeness | undefined) => HTMLElement} */
export function avatar(name, likeness) {
  const [initial = ""] = name.replace(/^The /, "");
  const portrait = likeness?.portrait && Object.assign(new Image(), { src: address(`/portrait/${likeness.portrait}`), alt: "" });
  return painted(make("span", "avatar", portrait || make("b", "", initial.toUpperCase())), likeness?.paint);
}
