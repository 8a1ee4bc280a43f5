// Numbers that change smoothly with time. Everything that moves is worked out from the time alone, with these.

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** 0 up to `from`, 1 from `to` on, and smooth between. @type {(from: number, to: number, at: number) => number} */
export function ramp(from, to, at) {
  const share = clamp((at - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Like `ramp`, but it starts at full speed. @type {(from: number, to: number, at: number) => number} */
export const burst = (from, to, at) => 1 - (1 - clamp((at - from) / (to - from), 0, 1)) ** 3;

/** 1 at the time `when`, 0 before it, and dying away quickly after it. @type {(when: number, at: number) => number} */
export const jolt = (when, at) => (at < when ? 0 : 1 - burst(when, when + 0.25, at));

/** A number from 0 to 1 that looks random, and is always the same for the same two. @type {(index: number, salt: number) => number} */
export const scatter = (index, salt) => Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
