// Paints a die's faces, and builds its mesh, both from the look that it is sent.

import { BufferGeometry, CanvasTexture, Float32BufferAttribute, Mesh, MeshStandardMaterial, Quaternion, SRGBColorSpace, Vector3 } from "#three";

/** @typedef {import("./events.js").Look} Look */
/** @typedef {import("./events.js").Stamp} Stamp */
/** @typedef {Mesh<BufferGeometry, MeshStandardMaterial>} Die */

/** Pixels along one face's picture. The faces lie side by side in one texture. */
const SIZE = 128;
const NUMBERS_A_POINT = 8;
const MOST_LOOKS = 64;

/** @type {Map<string, { geometry: BufferGeometry, map: CanvasTexture }>} */
const stock = new Map();

/** @type {(pen: CanvasRenderingContext2D, stamp: Stamp) => void} */
function print(pen, { text, pips, underlined, centre, angle, size }) {
  const em = size * SIZE;
  pen.save();
  pen.translate(centre[0] * SIZE, centre[1] * SIZE);
  pen.rotate(angle);
  for (const [x, y] of pips) {
    pen.beginPath();
    pen.arc(x * SIZE * 0.245, y * SIZE * 0.245, SIZE * (pips.length === 1 ? 0.125 : 0.095), 0, 2 * Math.PI);
    pen.fill();
  }
  pen.font = `700 ${em}px Inter, sans-serif`;
  pen.textAlign = "center";
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(text);
  pen.fillText(text, 0, (above - below) / 2 - (underlined ? 0.08 * em : 0));
  if (underlined) pen.fillRect(-0.24 * em, 0.37 * em, 0.48 * em, 0.09 * em);
  pen.restore();
}

/** @type {(look: Look) => CanvasTexture} */
function paint(look) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE * look.faces.length, height: SIZE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = look.body;
  pen.fillRect(0, 0, canvas.width, SIZE);
  Object.assign(pen, { fillStyle: look.ink, strokeStyle: look.edge ?? look.body, lineWidth: SIZE * 0.13 });
  for (const { stamps } of look.faces) {
    pen.beginPath();
    for (const [x, y] of look.outline) pen.lineTo(x * SIZE, y * SIZE);
    pen.closePath();
    pen.stroke();
    for (const stamp of stamps) print(pen, stamp);
    pen.translate(SIZE, 0);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4, flipY: false });
}

/** @type {(look: Look) => BufferGeometry} */
function shape({ patch: { columns, points }, faces }) {
  const [positions, normals, uvs, indices] = /** @type {number[][]} */ ([[], [], [], []]);
  faces.forEach(({ turn }, face) => {
    const rotation = new Quaternion().fromArray(turn).normalize();
    const turned = (/** @type {number} */ at) => new Vector3().fromArray(points, at).applyQuaternion(rotation);
    for (let point = 0; point < points.length / NUMBERS_A_POINT; point++) {
      const [at, here] = [point * NUMBERS_A_POINT, positions.length / 3];
      positions.push(...turned(at));
      normals.push(...turned(at + 3));
      uvs.push((face + points[at + 6]) / faces.length, points[at + 7]);
      const [left, above] = [here - 1, here - columns];
      if (point >= columns && point % columns > 0) indices.push(above - 1, left, here, above - 1, here, above);
    }
  });
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setAttribute("uv", new Float32BufferAttribute(uvs, 2))
    .setIndex(indices);
}

/** Gives a function that makes dice of this look. @type {(look: Look) => () => Die} */
export function mould(look) {
  const key = JSON.stringify(look);
  const { geometry, map } = stock.get(key) ?? { geometry: shape(look), map: paint(look) };
  stock.set(key, { geometry, map });
  // There is no room here to mirror, so metal is only hinted at.
  const finish = { roughness: Math.max(look.roughness, 0.3), metalness: look.metallic * 0.35 };
  return () => Object.assign(new Mesh(geometry, new MeshStandardMaterial({ map, ...finish })), { castShadow: true });
}

/** @param {Die[]} dice */
export function discard(dice) {
  for (const die of dice) {
    die.removeFromParent();
    die.material.dispose();
  }
  if (stock.size > MOST_LOOKS) {
    for (const part of [...stock.values()].flatMap(({ geometry, map }) => [geometry, map])) part.dispose();
    stock.clear();
  }
}
