// Draws recorded poses in 3D over a transparent floor that only catches shadows.

import * as three from "#three";
import { discard, makeDie } from "#faces";

/** @typedef {import("./events.js").Footage} Footage */

const NUMBERS_A_POSE = 7;
const FIELD_OF_VIEW = 26;
/** Radians above the horizon. */
const PITCH = 1.2;

export class Table {
  scene = new three.Scene();
  /** @type {import("#faces").Die[]} */
  dice = [];
  #camera = new three.PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 300);
  #lamp = new three.DirectionalLight(0xfff5e6, 2.0);
  #renderer;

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
    this.dice = footage?.dice.map(({ id, look }) => Object.assign(makeDie(look, footage.normals), { name: `${id}` })) ?? [];
    if (!footage) return this.#draw();
    for (const die of this.dice) this.scene.add(die);
    const [width, depth] = footage.tray.map((half) => half + 0.5);
    const slope = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    const distance = Math.max(width / this.#camera.aspect, depth * Math.sin(PITCH)) / slope + depth * Math.cos(PITCH) + 2;
    this.#camera.position.set(0, Math.sin(PITCH), Math.cos(PITCH)).multiplyScalar(distance);
    this.#camera.lookAt(0, 0, 0);
    const reach = Math.hypot(width, depth);
    Object.assign(this.#lamp.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach }).updateProjectionMatrix();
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
    this.#draw();
  }

  /** @param {number[]} ids */
  dim(ids) {
    for (const die of this.dice.filter(({ name }) => ids.includes(Number(name)))) {
      for (const material of die.material) material.color.setScalar(0.16);
    }
    this.#draw();
  }

  #draw() {
    this.#renderer.render(this.scene, this.#camera);
  }
}
