// Paints a die's faces, and builds its mesh.

import { CanvasTexture, Mesh, MeshStandardMaterial, RoundedBoxGeometry, SRGBColorSpace } from "#three";

/** @typedef {import("./events.js").Look} Look */
/** @typedef {Mesh<RoundedBoxGeometry, MeshStandardMaterial[]>} Die */

const SIZE = 128;
/** The directions of a box's sides, in the order of its materials. */
const BOX_SIDES = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];
const MOST_LOOKS = 64;

/** @type {Map<string, { geometry: RoundedBoxGeometry, textures: CanvasTexture[] }>} */
const stock = new Map();

/** @type {(look: Look, face: number) => CanvasTexture} */
function paint(look, face) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = look.edge ?? look.body;
  pen.fillRect(0, 0, SIZE, SIZE);
  pen.fillStyle = look.body;
  pen.fillRect(SIZE * 0.08, SIZE * 0.08, SIZE * 0.84, SIZE * 0.84);
  pen.fillStyle = look.ink;
  pen.translate(SIZE / 2, SIZE / 2);
  const symbol = look.symbols?.[face - 1];
  if (symbol === undefined) {
    const pairs = [[1, -1], [1, 1], [1, 0]].slice(0, Math.floor(face / 2)).flatMap(([x, y]) => [[x, y], [-x, -y]]);
    for (const [x, y] of face % 2 === 1 ? [[0, 0], ...pairs] : pairs) {
      pen.beginPath();
      pen.arc(x * SIZE * 0.245, y * SIZE * 0.245, SIZE * (face === 1 ? 0.125 : 0.095), 0, 2 * Math.PI);
      pen.fill();
    }
  } else {
    pen.font = `700 ${(SIZE * (/\p{L}|\p{N}/u.test(symbol) ? 0.76 : 1.1)) / Math.max(1, symbol.length * 0.75)}px Inter, sans-serif`;
    pen.textAlign = "center";
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(symbol);
    pen.fillText(symbol, 0, (above - below) / 2);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

/** @type {(look: Look, normals: number[][]) => Die} */
export function makeDie(look, normals) {
  const key = JSON.stringify(look);
  const faceAt = (/** @type {number[]} */ side) => 1 + normals.findIndex((normal) => normal.every((part, axis) => part === side[axis]));
  const { geometry, textures } = stock.get(key) ?? {
    geometry: new RoundedBoxGeometry(1, 1, 1, 3, look.bevel),
    textures: BOX_SIDES.map((side) => paint(look, faceAt(side))),
  };
  stock.set(key, { geometry, textures });
  // There is no room here to mirror, so metal is only hinted at.
  const finish = { roughness: Math.max(look.roughness, 0.3), metalness: look.metallic * 0.35 };
  const die = new Mesh(geometry, textures.map((map) => new MeshStandardMaterial({ map, ...finish })));
  die.castShadow = true;
  return die;
}

/** @param {Die[]} dice */
export function discard(dice) {
  for (const die of dice) {
    die.removeFromParent();
    for (const material of die.material) material.dispose();
  }
  if (stock.size > MOST_LOOKS) {
    for (const part of [...stock.values()].flatMap(({ geometry, textures }) => [geometry, ...textures])) part.dispose();
    stock.clear();
  }
}
