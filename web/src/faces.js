// The faces of a side's dice, as small pictures among words.

import { make, painted } from "#dom";
import { badge } from "#marks";

/** @type {(side: import("./protocol.js").CardSide, paints: import("./protocol.js").SidePaints) => HTMLElement[]} */
export const faces = (side, paints) => side.faces.flatMap((own) => face(own, paints.groups[own.group]));

/** @type {(face: import("./protocol.js").CardFace, paint: import("./protocol.js").Paint) => HTMLElement[]} */
function face({ kind, face, symbol, kept, mark, times }, paint) {
  const chip = painted(make("span", kept ? "face" : "face dropped", make("b", "", symbol ?? `${face}`)), paint);
  chip.dataset.sides = `${kind}`;
  if (kept && mark) chip.append(badgePicture(mark));
  return times > 1 ? [chip, make("span", "times", `×${times}`)] : [chip];
}

/** @param {import("./protocol.js").Mark} mark */
function badgePicture(mark) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64, className: mark });
  badge(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), [32, 34], 22, mark);
  return canvas;
}
