// Draws recorded poses in 3D over a transparent floor that only catches shadows.

import * as three from "#three";
import { discard, mould } from "#faces";

/** @typedef {import("./events.js").Footage} Footage */

const NUMBERS_A_POSE = 7;
const FIELD_OF_VIEW = 26;
/** Radians above the horizon. On any solid but a cube, a side face would seem to be the top one from the lower. */
const PITCH = { cubes: 1.2, others: 1.48 };
/** The camera closes in on the dice over a throw's last frames, but shows at least this many die widths above and below. */
const CLOSING_FRAMES = 36;
const LEAST_SHOWN = 3;

export class Table {
  scene = new three.Scene();
  /** @type {import("#faces").Die[]} */
  dice = [];
  #camera = new three.PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 300);
  #lamp = new three.DirectionalLight(0xfff5e6, 2.3);
  #renderer;
  #wide = new three.Vector3();
  #close = new three.Vector3();

  /** @param {HTMLCanvasElement} canvas @param {number} scale */
  constructor(canvas, scale) {
    this.#renderer = new three.WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.#renderer.setPixelRatio(devicePixelRatio * scale);
    this.#renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    this.#renderer.shadowMap.enabled = true;
    this.#camera.aspect = canvas.clientWidth / canvas.clientHeight;
    this.#camera.updateProjectionMatrix();

    this.#lamp.position.set(-20, 40, -11);
    this.#lamp.castShadow = true;
    this.#lamp.shadow.radius = 4;
    const floor = new three.Mesh(new three.PlaneGeometry(200, 200), new three.ShadowMaterial({ opacity: 0.45 }));
    floor.rotation.x = -Math.PI / 2;
    floor.receiveShadow = true;
    this.scene.add(this.#lamp, floor, new three.HemisphereLight(0xffffff, 0x444444, 1.3));
  }

  /** @param {Footage | null} footage The throw whose dice to set out, or none. */
  set(footage) {
    discard(this.dice);
    const moulds = footage?.looks.map(mould) ?? [];
    this.dice = footage?.dice.map(({ die, look }) => Object.assign(moulds[look](), { userData: { die } })) ?? [];
    if (!footage) return this.#draw();
    for (const die of this.dice) this.scene.add(die);
    this.#camera.rotation.x = -(footage.looks.every(({ faces }) => faces.length === 6) ? PITCH.cubes : PITCH.others);
    const [width, depth] = footage.tray.map((half) => half + 0.5);
    this.#wide = this.#framing(new three.Box3(new three.Vector3(-width, 0, -depth), new three.Vector3(width, 2, depth)));
    const settled = new three.Box3();
    for (const frame of footage.frames.slice(-CLOSING_FRAMES)) {
      for (let at = 0; at < frame.length; at += NUMBERS_A_POSE) settled.expandByPoint(new three.Vector3().fromArray(frame, at).divideScalar(footage.unit));
    }
    const close = this.#framing(settled.expandByScalar(1.4));
    this.#close = close.y < this.#wide.y ? close : this.#wide;
    const reach = Math.hypot(width, depth);
    Object.assign(this.#lamp.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach }).updateProjectionMatrix();
  }

  /** Where the camera stands to see all of a box. @param {three.Box3} box */
  #framing(box) {
    const pitch = -this.#camera.rotation.x;
    const half = box.getSize(new three.Vector3()).divideScalar(2);
    const tall = Math.max(half.z * Math.sin(pitch) + half.y * Math.cos(pitch), LEAST_SHOWN);
    const distance = Math.max(half.x / this.#camera.aspect, tall) / Math.tan((FIELD_OF_VIEW * Math.PI) / 360) + half.z * Math.cos(pitch);
    return box.getCenter(new three.Vector3()).addScaledVector(new three.Vector3(0, Math.sin(pitch), Math.cos(pitch)), distance);
  }

  /** @param {Footage} footage @param {number} frame May lie between two frames. */
  pose({ frames, unit }, frame) {
    const [before, after] = [Math.floor(frame), Math.ceil(frame)].map((index) => frames[index]);
    this.dice.forEach((die, index) => {
      const at = index * NUMBERS_A_POSE;
      const [from, to] = [before, after].map((numbers) => new three.Quaternion().fromArray(numbers, at + 3).normalize());
      die.position.fromArray(before, at).lerp(new three.Vector3().fromArray(after, at), frame % 1).divideScalar(unit);
      die.quaternion.slerpQuaternions(from, to, frame % 1);
    });
    const closing = Math.max(0, 1 - (frames.length - 1 - frame) / CLOSING_FRAMES);
    this.#camera.position.lerpVectors(this.#wide, this.#close, closing * closing * (3 - 2 * closing));
    this.#draw();
  }

  /** @param {number[]} ids */
  dim(ids) {
    for (const { material } of this.dice.filter(({ userData }) => ids.includes(userData.die))) material.color.setScalar(0.16);
    this.#draw();
  }

  #draw() {
    this.#renderer.render(this.scene, this.#camera);
  }
}
