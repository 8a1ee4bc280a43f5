// The shows that notable results get. Each is drawn from the time alone, and none flashes: it swells once and dies away.

import { burst, mix, ramp, scatter } from "#easing";
import { trace } from "#geometry";
import { fillEdged, stroke, strokeEdged } from "#marks";

/** @typedef {import("#geometry").Pixel} Pixel */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {Exclude<import("./protocol.js").Spectacle, "Off">} Spectacle */
/**
 * @typedef {object} Setting
 * @property {Pen} under What it draws is behind the dice and the plate.
 * @property {Pen} over
 * @property {Pixel} centre The middle of the dice that it plays around.
 * @property {number} unit The length that it is measured in, in pixels.
 * @property {number} seconds Since it began.
 */

/** As `MOMENT_SECONDS` in the referee's `reveal.rs`. */
export const MOMENT_SECONDS = 1.8;
const TURN = 2 * Math.PI;

/** @type {(from: Pixel, turns: number, reach: number) => Pixel} */
const around = ([x, y], turns, reach) => [x + Math.cos(TURN * turns) * reach, y + Math.sin(TURN * turns) * reach];

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

/** Swells from 0 to 1 as a spectacle begins, and dies away at its end. @param {number} seconds */
const strength = (seconds) => ramp(0, 0.2, seconds) * ramp(MOMENT_SECONDS, 1.1, seconds);

/** `rgb` is three numbers. @type {(pen: Pen, centre: Pixel, radius: number, rgb: string, alpha: number) => CanvasGradient} */
function fading(pen, [x, y], radius, rgb, alpha) {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  [1, 0.75, 0.25, 0].forEach((share, stop) => gradient.addColorStop(stop / 3, `rgb(${rgb} / ${alpha * share})`));
  return gradient;
}

/** @type {(pen: Pen, centre: Pixel, radius: number, rgb: string, alpha: number) => void} */
function glow(pen, centre, radius, rgb, alpha) {
  pen.fillStyle = fading(pen, centre, radius, rgb, alpha);
  pen.fillRect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius);
}

/** @type {(pen: Pen, centre: Pixel, radius: number, colour: string, width: number) => void} */
function ring(pen, centre, radius, colour, width) {
  pen.beginPath();
  pen.arc(...centre, radius, 0, TURN);
  stroke(pen, colour, width);
}

/** @type {(pen: Pen, centre: Pixel, radius: number, colour: string) => void} */
function star(pen, centre, radius, colour) {
  trace(pen, upTo(8).map((point) => around(centre, point / 8, point % 2 ? radius / 3.5 : radius)));
  fillEdged(pen, colour, 0.04 * radius);
}

/** Three shells burst, one after another, and their sparks droop. @param {Setting} setting */
function fireworks({ under, centre, unit, seconds }) {
  /** @type {[number, number, string, string][]} */
  const shells = [[0, -0.3, "#ffd75e", "255 200 80"], [-2.6, -0.5, "#ff8fd0", "255 110 190"], [2.6, -0.6, "#8fe6ff", "90 200 255"]];
  shells.forEach(([right, down, colour, rgb], shell) => {
    const age = seconds - 0.36 * shell;
    if (age < 0) return;
    /** @type {Pixel} */
    const middle = [centre[0] + right * unit, centre[1] + down * unit];
    under.globalAlpha = ramp(1.08, 0.6, age);
    glow(under, middle, 2.4 * unit, rgb, 0.45 * ramp(0, 0.12, age));
    for (const spark of upTo(54)) {
      /** @type {(time: number) => Pixel} */
      const at = (time) => {
        const [x, y] = around(middle, (spark + scatter(spark, shell)) / 54, unit * (shell ? 2 : 3) * (0.45 + 0.55 * scatter(spark, 7)) * burst(0, 1, time));
        return [x, y + 0.5 * unit * Math.max(time, 0) ** 2];
      };
      under.beginPath();
      [0.24, 0.12, 0].forEach((ago) => under.lineTo(...at(age - ago)));
      stroke(under, colour, 0.03 * unit);
      star(under, at(age), unit * (0.07 + 0.08 * scatter(spark, 3)), spark % 3 ? colour : "#ffffff");
    }
  });
}

/** The ground darkens and cracks, with fire in the cracks. @param {Setting} setting */
function quake({ under, over, centre, unit, seconds }) {
  glow(under, centre, 4.4 * unit, "40 0 6", 0.95 * strength(seconds));
  under.globalAlpha = over.globalAlpha = strength(seconds);
  for (const crack of upTo(11)) {
    const length = 9 * burst(0, 0.55, seconds);
    const corners = upTo(10).map((corner) => {
      const turns = crack / 11 + (scatter(corner, crack) - 0.5) * (0.16 / (1 + corner / 2));
      const [x, y] = around([0, 0], turns, corner * unit * (0.24 + 0.16 * scatter(crack, 1)));
      return /** @type {Pixel} */ ([centre[0] + 1.35 * x, centre[1] + 0.7 * y]);
    });
    for (const [colour, width] of /** @type {[string, number][]} */ ([["#12030a", 0.24], ["#e8281e", 0.12], ["#ffb040", 0.035]])) {
      for (const piece of upTo(Math.floor(length))) {
        trace(under, corners.slice(piece, piece + 2));
        stroke(under, colour, width * unit * (1 - piece / 9.5));
      }
    }
  }
  for (const chip of upTo(22)) {
    const [right, rise] = [8 * (scatter(chip, 4) - 0.5), 2 + 3 * scatter(chip, 5)];
    /** @type {Pixel} */
    const place = [centre[0] + unit * right * (0.4 + 0.5 * seconds), centre[1] + unit * (0.6 + seconds * (4.5 * seconds - rise))];
    trace(over, upTo(4).map((corner) => around(place, corner / 4 + seconds * right * 0.3, unit * (0.04 + 0.08 * scatter(chip, corner)))));
    over.globalAlpha = ramp(1.1, 0.7, seconds);
    fillEdged(over, chip % 3 ? "#5a2a28" : "#ff7a3e", 0.012 * unit);
  }
}

/** A wheel of golden rays opens behind the die, and turns. @param {Setting} setting */
function sunburst({ under, over, centre, unit, seconds }) {
  const reach = 4.6 * unit * (0.3 + 0.7 * burst(0, 0.6, seconds));
  under.fillStyle = fading(under, centre, reach, "255 214 96", strength(seconds));
  for (const ray of upTo(24)) {
    const [turns, half] = [ray / 24 + 0.035 * seconds, ray % 2 ? 0.004 : 0.012];
    trace(under, [centre, around(centre, turns - half, reach), around(centre, turns + half, reach)]);
    under.fill();
  }
  glow(under, centre, 2.3 * unit, "255 246 208", strength(seconds));
  under.globalAlpha = ramp(0.9, 0.1, seconds);
  ring(under, centre, unit * (1 + 3 * burst(0, 0.9, seconds)), "#fff6d0", 0.09 * unit);
  for (const spark of upTo(16)) {
    const life = ramp(0, 0.3, seconds - 0.03 * spark) * ramp(MOMENT_SECONDS, 1, seconds);
    star(over, around(centre, scatter(spark, 2), unit * (1.5 + 1.3 * scatter(spark, 6) + 0.35 * seconds)), unit * life * (0.1 + 0.14 * scatter(spark, 8)), "#fff6d0");
  }
}

/** A fountain of spinning coins. @param {Setting} setting */
function coins({ under, over, centre, unit, seconds }) {
  glow(under, centre, 2.8 * unit, "120 240 170", 0.6 * strength(seconds));
  for (const coin of upTo(34)) {
    const age = seconds - 0.018 * coin;
    if (age < 0) continue;
    // They rise from behind the dice, and fall in front.
    const pen = age < 0.45 ? under : over;
    const [right, rise] = [8 * (scatter(coin, 1) - 0.5), 3.5 + 4 * scatter(coin, 2)];
    pen.save();
    pen.globalAlpha = ramp(1.18, 0.95, age);
    pen.translate(centre[0] + unit * (right + Math.sign(right) * 1.6) * age, centre[1] + unit * age * (7.5 * age - rise));
    pen.rotate(right * age);
    pen.scale(1, 0.25 + 0.75 * Math.abs(Math.cos(coin + 4 * age)));
    pen.beginPath();
    pen.arc(0, 0, 0.23 * unit, 0, TURN);
    fillEdged(pen, "#f2c14e", 0.012 * unit);
    ring(pen, [0, 0], 0.175 * unit, "#a8741a", 0.02 * unit);
    star(pen, [0, 0], 0.13 * unit, "#fff0b8");
    pen.restore();
  }
}

/** A great dial fills up, and then tolls in widening rings. @param {Setting} setting */
function bell({ under, centre, unit, seconds }) {
  const radius = 2 * unit;
  glow(under, centre, 1.8 * radius, "24 14 70", 0.95 * strength(seconds));
  under.globalAlpha = strength(seconds);
  const filled = burst(0, 0.45, seconds);
  for (const hour of upTo(12)) {
    under.beginPath();
    under.arc(...centre, radius, TURN * ((hour + 0.14) / 12 - 0.25), TURN * ((hour + 0.86) / 12 - 0.25));
    strokeEdged(under, hour / 12 < filled ? "#cfc2ff" : "#4a3f80", 0.13 * unit);
  }
  trace(under, [centre, around(centre, filled - 0.25, 0.88 * radius)]);
  strokeEdged(under, "#ffffff", 0.07 * unit);
  for (const age of [0.35, 0.75].map((start) => seconds - start).filter((age) => age > 0)) {
    under.globalAlpha = ramp(1, 0.1, age);
    ring(under, centre, radius * (1.1 + 1.1 * burst(0, 1, age)), "#b8a4ff", 0.1 * unit);
  }
}

/** Two strokes of a blade cross, and splinters fly from them. @param {Setting} setting */
function slash({ under, over, centre, unit, seconds }) {
  glow(under, centre, 3.4 * unit, "150 8 20", 0.75 * strength(seconds));
  [0.075, 0.425].forEach((turns, cut) => {
    const age = seconds - 0.36 * cut;
    if (age < 0) return;
    const [from, to] = [-4, mix(-4, 4, burst(0, 0.2, age))];
    // It passes in front of the dice, and its scar lies behind them.
    for (const [pen, alpha] of /** @type {[Pen, number][]} */ ([[under, strength(seconds)], [over, ramp(0.45, 0.15, age)]])) {
      for (const [colour, width] of /** @type {[string, number][]} */ ([["#e81e32", 0.22], ["#ffffff", 0.08]])) {
        const belly = around(centre, turns, (unit * (from + to)) / 2);
        trace(pen, [around(centre, turns, from * unit), around(belly, turns + 0.25, width * unit), around(centre, turns, to * unit), around(belly, turns - 0.25, width * unit)]);
        Object.assign(pen, { globalAlpha: alpha, fillStyle: colour }).fill();
      }
    }
    over.globalAlpha = ramp(1, 0.5, age);
    for (const shard of upTo(18)) {
      const start = around(centre, turns, unit * 6 * (scatter(shard, cut) - 0.5));
      const [x, y] = around(start, turns + (shard % 2 ? 0.2 : -0.2), unit * 1.4 * scatter(shard, 9) * burst(0, 0.8, age));
      trace(over, upTo(3).map((corner) => around([x, y + unit * age ** 2], corner / 3 + shard + age, unit * (corner ? 0.05 : 0.14))));
      fillEdged(over, shard % 3 ? "#ff5a5a" : "#ffffff", 0.008 * unit);
    }
  });
}

/** @type {Record<Spectacle, (setting: Setting) => void>} */
const SPECTACLES = { Fireworks: fireworks, Quake: quake, Sunburst: sunburst, Coins: coins, Bell: bell, Slash: slash };

/** @type {(spectacle: Spectacle, setting: Setting) => void} */
export function drawSpectacle(spectacle, setting) {
  SPECTACLES[spectacle](setting);
  setting.under.globalAlpha = setting.over.globalAlpha = 1;
}

/** How far a spectacle shakes the whole picture, in its units. @type {(spectacle: Spectacle, seconds: number) => Pixel} */
export function shake(spectacle, seconds) {
  const violence = spectacle === "Quake" ? 0.07 * ramp(0.9, 0, seconds) : 0;
  return [violence * Math.sin(52 * seconds), violence * Math.sin(37 * seconds)];
}
