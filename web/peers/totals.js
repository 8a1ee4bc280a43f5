// The lowest and highest total of each expression in @dice-roller/rpg-dice-roller: node peers/totals.js FILE
// FILE holds a JSON list of expressions. Prints a list of [lowest, highest], with null for one that the roller refuses.

import { readFileSync } from "node:fs";
import process from "node:process";

import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";

const MOST_DICE = 5;

/**
 * Every total that can follow these faces, trying each die's two lowest and two highest.
 * @type {(expression: string, script: number[]) => number[]}
 */
function totals(expression, script) {
  const faces = [...script];
  /** @type {number[]} */
  let choices = [];
  NumberGenerator.generator.integer = (/** @type {number} */ low, /** @type {number} */ high) => {
    const face = faces.shift();
    if (face !== undefined) return face;
    choices = [...new Set([low, low + 1, high - 1, high])].filter((face) => face >= low && face <= high);
    throw new RangeError("the script has run out");
  };
  try {
    return [new DiceRoll(expression).total];
  } catch {
    // With no choices, it was the roller that refused.
    return script.length < MOST_DICE ? choices.flatMap((face) => totals(expression, [...script, face])) : [];
  }
}

/** @type {string[]} */
const expressions = JSON.parse(readFileSync(process.argv[2], "utf8"));
const extremes = (/** @type {number[]} */ found) => (found.length > 0 ? [Math.min(...found), Math.max(...found)] : null);
console.log(JSON.stringify(expressions.map((expression) => extremes(totals(expression, [])))));
