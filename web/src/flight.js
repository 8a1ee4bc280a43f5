// Lays a throw out in the picture.
//
// The tray is seldom the shape of the region, and all of it would make the dice small. So each die keeps its own
// rotation and height, while the floor is stretched or squeezed to fit, and dice that would then overlap ease apart.

import { clamp, ramp } from "#easing";
import { distance, poseAt, viewFrom } from "#geometry";

/** @typedef {import("#geometry").Pixel} Pixel */
/** @typedef {import("#geometry").Point} Point */

/** A d6's width on a 1080p canvas, for a few dice and for more. */
const WIDTHS = { few: 156, many: 126 };
const FEW = 4;
/** The share of the picture that the squares around the dice may take. With more they could not all be eased apart. */
const MOST_CROWDED = 0.6;
/** Around a die, for its keyline and its badge, in d6 widths. */
const ELBOW_ROOM = 0.1;
/** How much larger a die seems for each width of height, and at most. */
const [NEARER, NEAREST] = [0.05, 1.25];

/** Low enough to show that a die is solid, and steep enough that its top face is the plainest. @param {number} faces */
const pitchFor = (faces) => ({ 4: 1.2, 6: 1.12 })[faces] ?? 1.45;

export class Flight {
  /**
   * @param {import("./protocol.js").DressedThrow} footage
   * @param {{ width: number, height: number }} picture
   * @param {number} zoom The size of the dice, which is 1 on a 1080p canvas.
   * @param {Flight} [before] The same check's throw before this one, some of whose dice may still lie there.
   */
  constructor(footage, { width, height }, zoom, before) {
    this.footage = footage;
    this.motion = footage.view.motion;
    this.picture = [width, height];
    this.last = this.motion.frames.length - 1;
    /** The tray's long side follows the picture's. */
    this.isTurned = height > width;
    const reaches = footage.dice.map(({ look }) => Math.max(...footage.looks[look].corners.map((corner) => Math.hypot(...corner))));
    /** Of each die, in d6 widths. */
    this.radii = reaches.map((reach) => 0.92 * reach + ELBOW_ROOM);
    /** A d6's width in pixels. */
    this.size = Math.min(
      (footage.dice.length > FEW ? WIDTHS.many : WIDTHS.few) * zoom,
      Math.sqrt((MOST_CROWDED * width * height) / this.radii.reduce((sum, radius) => sum + 4 * radius ** 2, 0)),
      Math.min(width, height) / (2 * NEAREST * Math.max(...this.radii)),
    );
    this.travelled = footage.dice.map((_, die) => this.#travel(die));
    /** @type {Pixel[]} How far each die is eased from its place, at the start and at rest. */
    this.shiftsBefore = footage.dice.map(({ id }, die) => (this.#stays(die) && before?.shiftOf(id)) || [0, 0]);
    this.shifts = this.#easeApart();
  }

  /** @param {number} id */
  shiftOf(id) {
    return this.shifts[this.footage.dice.findIndex((die) => die.id === id)];
  }

  /** @param {number} die @param {number} frame */
  at(die, frame) {
    const { position, turn } = poseAt(this.motion, die, frame);
    const path = this.travelled[die];
    // A die is eased only while it moves, unless it never does and another needs its room.
    const share = this.#stays(die) ? ramp(0.3, 1, frame / (this.last || 1)) : path[Math.round(frame)] / path[this.last];
    const [from, to] = [this.shiftsBefore[die], this.shifts[die]];
    const [x, y] = this.#onFloor(die, position).map((place, axis) => place + from[axis] + (to[axis] - from[axis]) * share);
    const lift = Math.max(position[1] - this.motion.frames[this.last][7 * die + 1] / this.motion.unit, 0);
    const size = this.size * Math.min(1 + NEARER * lift, NEAREST);
    return {
      centre: this.#inside([x, y - 0.3 * lift * this.size], this.radii[die] * size),
      /** @type {Pixel} */
      floor: [x, y],
      lift,
      size,
      radius: this.radii[die],
      turn: /** @type {import("#geometry").Turn} */ (turn.map((axis) => this.#facing(axis))),
      view: viewFrom(pitchFor(this.footage.looks[this.footage.dice[die].look].faces)),
    };
  }

  /** How far it has come by each frame. @param {number} die */
  #travel(die) {
    let sum = 0;
    return this.motion.frames.map((frame, index, frames) => {
      const earlier = frames[Math.max(index - 1, 0)];
      return (sum += Math.hypot(...[0, 2].map((axis) => frame[7 * die + axis] - earlier[7 * die + axis])) / this.motion.unit);
    });
  }

  /** @param {number} die */
  #stays(die) {
    return this.travelled[die][this.last] < 1;
  }

  /** @type {(point: Point) => Point} */
  #facing([x, y, z]) {
    return this.isTurned ? [z, y, -x] : [x, y, z];
  }

  /** @type {(die: number, position: Point) => Pixel} */
  #onFloor(die, [x, y, z]) {
    const [halfWidth, halfDepth] = this.motion.tray;
    const [across, , down] = this.#facing([x / (halfWidth - 0.5), y, z / (halfDepth - 0.5)]);
    const [width, height] = this.picture;
    const radius = this.radii[die] * this.size;
    return [width / 2 + across * (width / 2 - radius), height / 2 + down * (height / 2 - radius)];
  }

  /** @type {(place: Pixel, radius: number) => Pixel} */
  #inside([x, y], radius) {
    const [width, height] = this.picture;
    return [clamp(x, radius, width - radius), clamp(y, radius, height - radius)];
  }

  /** @returns {Pixel[]} */
  #easeApart() {
    const rests = this.footage.dice.map((_, die) => this.#onFloor(die, poseAt(this.motion, die, this.last).position));
    /** @type {Pixel[]} */
    const places = rests.map(([x, y], die) => [x + this.shiftsBefore[die][0], y + this.shiftsBefore[die][1]]);
    for (let pass = 0; pass < 200 && this.#pushApart(places); pass++);
    return places.map(([x, y], die) => [x - rests[die][0], y - rests[die][1]]);
  }

  /** Says whether any two overlapped. @param {Pixel[]} places */
  #pushApart(places) {
    let overlapped = false;
    for (let one = 0; one < places.length; one++) {
      for (let other = 0; other < one; other++) {
        const overlap = (this.radii[one] + this.radii[other]) * this.size - distance(places[one], places[other]);
        if (overlap < 0.5) continue;
        overlapped = true;
        // A little askew, or dice in a line across a narrow picture could never pass each other.
        const angle = Math.atan2(places[one][1] - places[other][1], places[one][0] - places[other][0]) + 0.05;
        for (const [die, push] of [[one, overlap / 2], [other, -overlap / 2]]) {
          const [x, y] = places[die];
          places[die] = this.#inside([x + Math.cos(angle) * push, y + Math.sin(angle) * push], this.radii[die] * this.size);
        }
      }
    }
    return overlapped;
  }
}
