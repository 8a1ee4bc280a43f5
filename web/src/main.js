// Follows the table's events: plays each throw, then shows its card, then fades. Between checks it draws nothing.

import { clearCard, element, remember, showCard, showOdds } from "#card";
import { options } from "#options";
import { playBlows } from "#sound";
import { Table } from "#table";

/** @typedef {import("./events.js").Footage} Footage */
/** @typedef {Footage & { starts: number }} Timed A throw, with the time at which its dice move. */
/** @typedef {import("./events.js").Card} Card */

const RECONNECT_MS = 1000;

const scene = element("scene");
Object.assign(document.body.style, { justifyContent: options.across, alignItems: options.down });
scene.style.zoom = `${options.scale}`;
// Fetched now, so that the first numerals are painted in it.
void document.fonts.load("700 1em Inter");

/** With no WebGL there are still cards. */
function openTable() {
  try {
    return options.dice ? new Table(/** @type {HTMLCanvasElement} */ (element("dice")), options.scale) : null;
  } catch (error) {
    console.error(error);
    return null;
  }
}

export const table = openTable();
// Room is kept for the words, so that the dice do not jump when they come.
element("words").style.minHeight = `${(options.card ? 180 : 0) + options.recent * 34}px`;
element("dice").hidden = !table;
element("words").hidden = !options.card && options.recent === 0;

/** The check on show: its throws that are still to end, and its latest card. */
let check = { id: "", throws: /** @type {Timed[]} */ ([]), card: /** @type {Card | null} */ (null) };
let fadeTimer = 0;
let silence = () => {};

function fade() {
  scene.classList.remove("showing");
}

/** Makes this the check on show, cutting another short. @param {string} id */
function turnTo(id) {
  clearTimeout(fadeTimer);
  scene.classList.add("showing");
  if (check.id === id) return;
  if (check.card) remember(check.card);
  silence();
  check = { id, throws: [], card: null };
  table?.set(null);
  clearCard(id);
}

function playNext() {
  const playing = check;
  const [footage] = playing.throws;
  if (!footage) return reveal();
  const started = footage.starts;
  const last = footage.frames.length - 1;
  let isSet = false;
  if (options.sound) silence = playBlows(footage, Math.max(0, started - performance.now()) / 1000);
  const draw = () => {
    if (check !== playing) return;
    const frame = Math.min((performance.now() - started) / 1000 / footage.step, last);
    if (frame >= 0) {
      if (!isSet) table?.set(footage);
      isSet = true;
      table?.pose(footage, frame);
    }
    if (frame < last) return void requestAnimationFrame(draw);
    playing.throws.shift();
    playNext();
  };
  draw();
}

/** Shows the card, if it has come and the dice rest. */
function reveal() {
  const { card, throws } = check;
  if (!card || throws.length > 0) return;
  table?.dim(card.dropped);
  showCard(card);
  if (!card.pending) fadeTimer = window.setTimeout(fade, options.seconds * 1000);
}

/** @param {Footage} footage */
function onThrow(footage) {
  turnTo(footage.id);
  if (check.card) clearCard(footage.id);
  check.card = null;
  // Timed from its arrival, so that a slow page does not fall further behind with each round.
  const last = check.throws.at(-1);
  const free = last ? last.starts + (last.frames.length - 1) * last.step * 1000 : 0;
  const starts = Math.max(performance.now(), free) + footage.lead * 1000;
  if (check.throws.push({ ...footage, starts }) === 1) playNext();
}

/** The check failed after its throw, so no card will come. @param {{ id: string }} failed */
function onVoid({ id }) {
  if (id === check.id) fade();
}

/** @param {Card} card */
function onCard(card) {
  turnTo(card.id);
  check.card = card;
  reveal();
}

/** @param {{ id: string, line: string }} odds */
function onOdds({ id, line }) {
  if (options.odds && id === check.id && check.throws.length > 0) showOdds(check.throws[0].subject, line);
}

function connect() {
  const events = new EventSource(`/events?token=${encodeURIComponent(options.token)}`);
  events.addEventListener("open", () => (document.body.dataset.connected = "yes"));
  for (const [name, handle] of Object.entries({ throw: onThrow, card: onCard, odds: onOdds, void: onVoid })) {
    events.addEventListener(name, (event) => handle(JSON.parse(event.data)));
  }
  // A browser gives up by itself after some kinds of error, so always start afresh.
  events.addEventListener("error", () => {
    events.close();
    document.body.dataset.connected = "no";
    if (!check.card || check.card.pending) fade();
    setTimeout(connect, RECONNECT_MS);
  });
}

connect();
