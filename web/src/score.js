// One side's score as it is built: gems in sockets where successes are counted, and otherwise the terms of a sum.

import { figure, make, withVariables } from "#dom";
import { clamp, jolt, ramp } from "#easing";

/** @typedef {import("./protocol.js").Step} Step */
/**
 * @typedef {object} Score
 * @property {HTMLElement} parts The gems, or the terms.
 * @property {HTMLElement} total
 * @property {(step: Step) => HTMLElement} targetOf Where a step lands.
 * @property {(seconds: number) => void} at Shows it as it is so long after the dice rest.
 */
/** @typedef {Omit<Score, "total" | "targetOf"> & { targetOf: (step: Step) => HTMLElement | undefined, totalFrom?: Step }} Parts */

/** With more, the total says the rest. */
const [MOST_GEMS, MOST_TERMS] = [12, 5];

/**
 * `sockets` is how many successes are needed. A score that is not `detailed` is only its total.
 * @type {(steps: Step[], look: { countsSuccesses: boolean, sockets: number, detailed: boolean }) => Score}
 */
export function score(steps, { countsSuccesses, sockets, detailed }) {
  const shown = detailed ? steps : [];
  const { parts, targetOf, at, totalFrom = steps[0] } = countsSuccesses ? gems(shown, sockets) : terms(shown);
  const total = make("b", "total");
  return {
    parts,
    total,
    targetOf: (step) => targetOf(step) ?? total,
    at(seconds) {
      at(seconds);
      const latest = steps.findLast(({ lands_at }) => lands_at <= seconds);
      total.textContent = figure(latest?.total ?? 0);
      const grown = totalFrom ? ramp(totalFrom.starts_at, totalFrom.lands_at, seconds) : ramp(0, 0.2, seconds);
      withVariables(total, { grown, jolt: latest ? jolt(latest.lands_at, seconds) : 0 });
    },
  };
}

/** @type {(steps: Step[], sockets: number) => Parts} */
function gems(steps, sockets) {
  const count = clamp(Math.max(sockets, ...steps.map(({ total }) => total)), 0, MOST_GEMS);
  const places = Array.from({ length: count }, (_, place) => make("span", place < sockets ? "socket" : "socket spare", make("i", "")));
  /** The steps that put a gem in this place, or knock it out. @param {number} place */
  const changesOf = (place) => steps.filter(({ total, amount }) => total > place !== total - amount > place);
  return {
    parts: make("span", "parts", ...places),
    targetOf: ({ total, amount }) => places[Math.max(total, total - amount) - 1],
    at(seconds) {
      places.forEach((socket, place) => {
        const changes = changesOf(place);
        const latest = changes.findLast(({ lands_at }) => lands_at <= seconds);
        socket.dataset.gem = latest ? (latest.amount > 0 ? "in" : "out") : "none";
        withVariables(socket, {
          grown: place < sockets ? 1 : ramp(changes[0].starts_at, changes[0].lands_at, seconds),
          jolt: latest ? jolt(latest.lands_at, seconds) : 0,
        });
      });
    },
  };
}

/** Neighbouring steps of one kind and source are one term. @param {Step[]} steps */
function grouped(steps) {
  /** @type {Step[][]} */
  const groups = [];
  steps.forEach((step, index) => {
    const before = steps[index - 1];
    if (before?.kind === step.kind && before.source === step.source) groups[groups.length - 1].push(step);
    else groups.push([step]);
  });
  return groups;
}

/** @type {(steps: Step[]) => Parts} */
function terms(steps) {
  const all = grouped(steps);
  // A lone term would only say the total again.
  const groups = all.length > 1 && all.length <= MOST_TERMS ? all : [];
  const amounts = groups.map(() => make("b", ""));
  const chips = groups.map(([{ kind, source }], term) => make("span", `term ${kind}`, amounts[term], source && make("small", "", source)));
  const equals = make("span", "equals", "=");
  return {
    parts: make("span", "parts", ...chips, groups.length > 0 && equals),
    totalFrom: groups[1]?.[0],
    targetOf: (step) => chips[groups.findIndex((group) => group.includes(step))],
    at(seconds) {
      groups.forEach((group, term) => {
        // A bonus shows its number as it comes. The dice carry theirs to the term.
        const landed = group.filter(({ dice, lands_at }) => dice.length === 0 || lands_at <= seconds);
        const amount = landed.reduce((sum, step) => sum + step.amount, 0);
        amounts[term].textContent = (term > 0 && amount >= 0 ? "+" : "") + figure(amount);
        amounts[term].style.visibility = landed.length > 0 ? "" : "hidden";
        const grown = ramp(group[0].starts_at, group[0].lands_at - 0.1, seconds);
        withVariables(chips[term], { grown, jolt: Math.max(...group.map(({ lands_at }) => jolt(lands_at, seconds))) });
        if (term === 1) withVariables(equals, { grown });
      });
    },
  };
}
