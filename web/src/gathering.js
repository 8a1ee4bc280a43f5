// Where the dice go once they are read. One side's are brought closer, as by a camera. Several sides' gather by side.

import { clamp } from "#easing";

/** @typedef {import("#geometry").Pixel} Pixel */
/** @typedef {{ centre: Pixel, size: number, radius: number, side: number }} Resting `size` is a d6's width, and `radius` is in those. */
/** @typedef {{ side: number, centre: Pixel, type: number, room: number }} TagPlace */
/** @typedef {{ centres: Pixel[], size: number, tags: TagPlace[] }} Gathered */

/** How much larger the dice may become: one alone, and more. */
const CLOSEST = { alone: 1.7, more: 1.25 };
/** A name tag's type, as a share of a d6's width in flight, and the room for it in ems. */
const [TAG_TYPE, TAG_ROOM] = [0.27, 1.7];
/** Of a side's share of the picture. The rest keeps it apart from its neighbours. */
const FULLEST = 0.84;

/** @type {(dice: Resting[], hasSides: boolean, picture: { width: number, height: number }) => Gathered} */
export const gathered = (dice, hasSides, { width, height }) => (hasSides ? bySide : closeUp)(dice, width, height);

/** @type {(dice: Resting[], width: number, height: number) => Gathered} */
function closeUp(dice, width, height) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const ends = dice.flatMap(({ centre, radius, size }) => [centre[axis] - radius * size, centre[axis] + radius * size]);
    return [Math.min(...ends), Math.max(...ends)];
  });
  const closer = clamp(0.92 * Math.min(width / (right - left), height / (bottom - top)), 1, dice.length > 1 ? CLOSEST.more : CLOSEST.alone);
  /** @type {(die: Resting) => Pixel} */
  const moved = ({ centre: [x, y] }) => [width / 2 + (x - (left + right) / 2) * closer, height / 2 + (y - (top + bottom) / 2) * closer];
  return { centres: dice.map(moved), size: dice[0].size * closer, tags: [] };
}

/** Of the numbers from 1 to `most`, the largest with the highest `worth`. @type {(most: number, worth: (count: number) => number) => number} */
const best = (most, worth) => Array.from({ length: most }, (_, less) => most - less).reduce((one, other) => (worth(other) > worth(one) ? other : one));

/** @type {(dice: Resting[], width: number, height: number) => Gathered} */
function bySide(dice, width, height) {
  const acrossOf = (/** @type {Resting[]} */ own) => own.reduce((sum, { centre }) => sum + centre[0], 0) / own.length;
  const fromTheLeft = [...dice].sort((one, other) => one.centre[0] - other.centre[0]);
  const groups = [...new Set(dice.map(({ side }) => side))].map((side) => fromTheLeft.filter((die) => die.side === side));
  // Each side keeps to its own end, so that few dice cross.
  groups.sort((one, other) => acrossOf(one) - acrossOf(other));
  const [most, reach] = [Math.max(...groups.map((own) => own.length)), 2 * Math.max(...dice.map(({ radius }) => radius))];

  /** The layout with so many sides abreast. @param {number} abreast */
  const layout = (abreast) => {
    const [across, down] = [width / abreast, height / Math.ceil(groups.length / abreast)];
    const type = Math.min(TAG_TYPE * dice[0].size, down / 6, across / 6);
    /** @param {number} perRow */
    const pitchFor = (perRow) => Math.min((FULLEST * across) / perRow, (down - TAG_ROOM * type) / Math.ceil(most / perRow), reach * dice[0].size * CLOSEST.more);
    const perRow = best(most, pitchFor);
    return { across, down, type, perRow, pitch: pitchFor(perRow) };
  };
  const ranksDeep = Math.ceil(groups.length / best(groups.length, (count) => layout(count).pitch));
  const abreast = Math.ceil(groups.length / ranksDeep);
  const { across, down, type, perRow, pitch } = layout(abreast);
  const apart = Math.min(across, Math.max((perRow + 0.8) * pitch, 9 * type));
  const tall = Math.ceil(most / perRow) * pitch;

  /** How far from the middle of its row a thing is, in places. @type {(index: number, count: number, perRow: number) => number} */
  const offset = (index, count, perRow) => (index % perRow) - (Math.min(count - index + (index % perRow), perRow) - 1) / 2;
  /** @type {Pixel[]} */
  const centres = [];
  const tags = groups.map((own, group) => {
    const x = width / 2 + offset(group, groups.length, abreast) * apart;
    const foot = (Math.floor(group / abreast) + 0.5) * down + (tall - TAG_ROOM * type) / 2;
    own.forEach((die, index) => (centres[dice.indexOf(die)] = [x + offset(index, own.length, perRow) * pitch, foot - (Math.floor(index / perRow) + 0.5) * pitch]));
    return /** @type {TagPlace} */ ({ side: own[0].side, centre: [x, foot + (TAG_ROOM * type) / 2], type, room: 0.95 * apart });
  });
  return { centres, size: pitch / reach, tags };
}
