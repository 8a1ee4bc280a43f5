// Shows each check: its throws, then its result, and then nothing.
//
// What is seen follows from the clock alone. So a source that OBS hides, which gets no animation frames, is never
// behind when it comes back.

import { fetchArt } from "#art";
import { showCard } from "#card";
import { Flight } from "#flight";
import { element, share } from "#layout";
import { clamp, options } from "#options";
import { play } from "#sound";
import { REVEAL_SECONDS, clearTable, drawTable } from "#table";

/** @typedef {import("./protocol.js").DressedThrow} Throw */
/** @typedef {import("./protocol.js").DressedResult} Result */
/** @typedef {import("./protocol.js").ResultView} ResultView */

/**
 * Times are in milliseconds, by `performance.now()`.
 * @typedef {object} Timed
 * @property {Throw} footage
 * @property {(import("#art").Art | null)[]} arts
 * @property {number} starts
 * @property {number} ends
 * @property {Flight} [flight]
 */
/**
 * @typedef {object} Check
 * @property {string} id
 * @property {Timed[]} throws
 * @property {Result | null} result
 * @property {string} odds
 * @property {number} revealed When its result is first shown.
 * @property {number} fades
 * @property {Promise<(() => void) | void>[]} sounds
 */

const FADE_MS = 600;
/** Dice whose result never comes are cleared after this. */
const PATIENCE_MS = 15_000;
/** Between updates while something moves, if no animation frame comes sooner. */
const SLOWEST_STEP_MS = 250;

/** As many as the server's view keeps. */
const MOST_RECENT = 11;

/** @type {Check | null} */
let check = null;
/** @type {ResultView[]} The results that stand, newest first. The one on show is among them. */
let recent = [];
/** What the card and the canvas hold, so that neither is made again for nothing. */
let [cardShown, diceShown] = [/** @type {unknown[]} */ ([]), /** @type {unknown[]} */ ([])];
let [timer, animationFrame] = [0, 0];
/** Events are taken in order, though a throw waits for its dice's art. */
let inTurn = Promise.resolve();

/** Takes the check on show off the page at once. */
function clear() {
  check?.sounds.forEach((sound) => void sound.then((silence) => silence?.()));
  clearTable();
  check = null;
}

/** Makes this the check on show, cutting another short. @param {string} id */
function turnTo(id) {
  if (check?.id === id) return check;
  clear();
  return (check = { id, throws: [], result: null, odds: "", revealed: Infinity, fades: Infinity, sounds: [] });
}

/** @param {Throw} footage */
const millisecondsOf = ({ view: { motion } }) => (motion.frames.length - 1) * motion.step * 1000;

/** @param {Throw} footage */
const artsOf = async (footage) => (options.dice ? await fetchArt(footage.looks) : []);

/** @type {(footage: Throw, arrived: number) => Promise<void>} */
async function onThrow(footage, arrived) {
  const arts = await artsOf(footage);
  const shown = turnTo(footage.view.id);
  const waited = document.hidden ? 0 : performance.now();
  const starts = Math.max(Math.max(arrived, shown.throws.at(-1)?.ends ?? 0) + footage.view.motion.lead * 1000, waited);
  const ends = starts + millisecondsOf(footage);
  shown.throws.push({ footage, arts, starts, ends });
  Object.assign(shown, { result: null, revealed: Infinity, fades: ends + PATIENCE_MS });
  if (options.sound) shown.sounds.push(play(footage.sound, starts).catch(console.error));
}

/** @type {(result: Result, arrived: number) => void} */
function onResult(result, arrived) {
  const { id, is_repeat, card } = result.view;
  const shown = turnTo(id);
  const due = Math.max(arrived, shown.throws.at(-1)?.ends ?? 0);
  // One that only says that the thrower has let it stand is not counted in again.
  if (!is_repeat || !shown.result) shown.revealed = due;
  shown.result = result;
  shown.fades = card.pending ? Infinity : due + options.seconds * 1000;
  recent = [result.view, ...recent.filter((earlier) => earlier.id !== id)].slice(0, MOST_RECENT);
}

/** @type {(result: Result, arrived: number) => void} */
function onRevised(result, arrived) {
  if (check?.id === result.view.id) onResult(result, arrived);
  else recent = recent.map((earlier) => (earlier.id === result.view.id ? result.view : earlier));
}

/**
 * The page has just connected. If a check is still going on, its dice are shown as they lie.
 * @type {(snapshot: import("./protocol.js").PageSnapshot, arrived: number) => Promise<void>}
 */
async function onSnapshot(snapshot, arrived) {
  const { throw: footage, result } = snapshot;
  const arts = footage ? await artsOf(footage) : [];
  clear();
  recent = snapshot.recent;
  if (footage) {
    const shown = turnTo(footage.view.id);
    shown.throws.push({ footage, arts, starts: arrived - millisecondsOf(footage), ends: arrived });
    shown.fades = arrived + PATIENCE_MS;
  }
  if (result) onResult(result, arrived);
}

/** @param {{ id: string, line: string }} odds */
function onOdds({ id, line }) {
  if (options.odds && check?.id === id) check.odds = line;
}

/** The check was struck out, or failed after its throw. @param {{ id: string }} withdrawn */
function onWithdrawn({ id }) {
  if (check?.id === id) clear();
  recent = recent.filter((earlier) => earlier.id !== id);
}

/** @type {<T>(handle: (data: T, arrived: number) => Promise<void> | void) => (data: T) => void} */
const queued = (handle) => (data) => {
  const arrived = performance.now();
  inTurn = inTurn.then(() => handle(data, arrived)).then(update).catch(console.error);
};

/** @type {import("#connection").Handlers} */
export const events = {
  snapshot: queued(onSnapshot),
  throw: queued(onThrow),
  card: queued(onResult),
  revised: queued(onRevised),
  odds: queued(onOdds),
  withdrawn: queued(onWithdrawn),
};

/** With the server gone, a check that is still open may never be settled, so it fades. */
export function onLost() {
  if (check && (!check.result || check.result.view.card.pending)) check.fades = Math.min(check.fades, performance.now());
  update();
}

function update() {
  clearTimeout(timer);
  cancelAnimationFrame(animationFrame);
  const now = performance.now();
  const opacity = check ? clamp(1 - (now - check.fades) / FADE_MS, 0, 1) : 0;
  Object.assign(element("scene"), { hidden: opacity === 0 }).style.opacity = `${opacity}`;
  if (!check || opacity === 0) return;

  const isMoving = draw(check, now) || opacity < 1;
  if (isMoving) animationFrame = requestAnimationFrame(update);
  const wait = isMoving ? SLOWEST_STEP_MS : check.fades - now;
  if (wait < Infinity) timer = window.setTimeout(update, wait);
}

/** @type {(one: unknown[], other: unknown[]) => boolean} */
const differ = (one, other) => one.some((part, at) => part !== other[at]);

/** Says whether the next moment will look different. @type {(check: Check, now: number) => boolean} */
function draw({ id, throws, result, odds, revealed }, now) {
  const shown = now >= revealed ? result : null;
  const latest = throws.findLast(({ starts }) => starts <= now);
  const onCard = shown ?? (throws.find(({ ends }) => ends > now) ?? latest)?.footage;
  if (!onCard) return true;
  const { card } = onCard.view;
  const boxes = share(card.sides.length);
  const chance = shown || throws.length > 1 ? "" : odds;
  if (differ([card, chance, recent], cardShown)) {
    const earlier = recent.filter((other) => other.id !== id).slice(0, options.recent);
    showCard({ card, paints: onCard.paints, odds: chance, recent: earlier.map((other) => other.card) }, boxes.words);
  }
  cardShown = [card, chance, recent];

  const seconds = Math.min((now - revealed) / 1000, REVEAL_SECONDS);
  if (options.dice && latest) {
    const flight = flightOf(throws, throws.indexOf(latest), boxes.dice);
    const frame = Math.min((now - latest.starts) / 1000 / latest.footage.view.motion.step, flight.last);
    const moment = [flight, frame, shown, shown && seconds];
    if (differ(moment, diceShown)) drawTable(flight, latest.arts, frame, boxes.dice, shown && { view: shown.view, seconds });
    diceShown = moment;
  }
  return shown ? seconds < REVEAL_SECONDS : throws.some(({ ends }) => ends > now) || result !== null;
}

/** @type {(throws: Timed[], index: number, box: import("#options").Box) => Flight} */
function flightOf(throws, index, box) {
  return (throws[index].flight ??= new Flight(throws[index].footage, box, index > 0 ? flightOf(throws, index - 1, box) : undefined));
}

document.addEventListener("visibilitychange", update);
addEventListener("resize", () => {
  check?.throws.forEach((timed) => delete timed.flight);
  cardShown = [];
  update();
});
