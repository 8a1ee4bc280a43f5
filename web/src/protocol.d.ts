// Generated from the Rust types by the test in `crates/server/src/protocol.rs`. Do not edit it.

/**
 * It holds only what the seat that asked may see.
 */
export type Answer = { "result": ResultView } | { "blind": BlindView } | { "clock": Gauge } | "done";

/**
 * A blind throw, for its thrower. It holds only what was settled before the dice fell.
 */
export type BlindView = { id: string, label: string | null,
/**
 * The number of sides of each die of the first throw, to be drawn with blank faces.
 */
dice: Array<number>, };

/**
 * The clocks and meters that the host has put on show, at their public values, and the evening's tally.
 */
export type Board = { clocks: Array<Gauge>,
/**
 * Each character's name, and its meters.
 */
characters: Array<[string, Array<Gauge>]>, evening: Evening, };

export type BodyLook = {
/**
 * The id under which its mesh and textures are served.
 */
art: string, colour: [number, number, number],
/**
 * How many its solid has.
 */
faces: number, corners: Array<[number, number, number]>, };

export type Card = {
/**
 * Who throws, and for what.
 */
subject: string,
/**
 * What is needed, and then the outcome.
 */
title: string, tone: Tone | null,
/**
 * Where there is one side, and its total says something.
 */
total: string | null, sides: Array<CardSide>,
/**
 * What it does to a clock.
 */
clock: string | null,
/**
 * What the thrower is deciding.
 */
pending: string | null, };

export type CardFace = { kind: number, face: number,
/**
 * What the die shows in place of its number.
 */
symbol: string | null,
/**
 * Its group among its side's, which decides its colour.
 */
group: number, kept: boolean, mark: Mark | null,
/**
 * How many dice show it.
 */
times: number, };

export type CardSide = {
/**
 * Where there are several sides.
 */
name: string | null, faces: Array<CardFace>, line: string, };

/**
 * What a player does after the throw.
 */
export type Choice = { "spend": { side: number, amount: number, } } | { "again": { side: number, dice: Array<number>, } } | { "alone": { side: number, die: number, } };

export type DressedResult = { view: ResultView, paints: Array<SidePaints>, };

export type DressedThrow = { view: ThrowView, paints: Array<SidePaints>, looks: Array<BodyLook>,
/**
 * In the order of the motion's frames.
 */
dice: Array<PageBody>, sound: ThrowSound, };

/**
 * Every side of a group counts for itself. A contest counts once, from its first side's point of view.
 */
export type Evening = { throws: number, successes: number, failures: number, triumphs: number, disasters: number,
/**
 * Those with the most checks first.
 */
people: Array<Person>, };

/**
 * A clock or a meter.
 */
export type Gauge = { name: string, value: number, min: number, max: number, is_pie: boolean, };

export type Handling = { release: Release | null, slid: Array<Placement>, };

/**
 * What a result makes of one body.
 */
export type Judged = { kept: boolean, mark: Mark | null,
/**
 * Whether it changes the total: it is marked, or is kept in a game that marks no dice.
 */
counts: boolean, };

export type Mark = "success" | "setback";

export type OfferView = {
/**
 * "Spend 2 Luck to succeed".
 */
words: string,
/**
 * What to send in order to take it.
 */
choice: Choice, };

export type PageBody = { id: number, side: number,
/**
 * Its place among the throw's looks.
 */
look: number, top: TopMark, };

export type PageEvent = { "event": "hello", "data": { edition: number, } } | { "event": "snapshot", "data": PageSnapshot } | { "event": "throw", "data": DressedThrow } | { "event": "odds", "data": { id: string, line: string, } } | { "event": "card", "data": DressedResult } | { "event": "revised", "data": DressedResult } | { "event": "withdrawn", "data": { id: string, } } | { "event": "board", "data": Board };

export type PageSnapshot = {
/**
 * Of the check that has the tray, if its dice still fly or its thrower is still choosing.
 */
throw: DressedThrow | null, result: DressedResult | null,
/**
 * Newest first.
 */
recent: Array<ResultView>, board: Board, };

/**
 * A colour, and one that can be read on it, as CSS.
 */
export type Paint = { body: string, ink: string, };

/**
 * A named side, with its checks that were judged.
 */
export type Person = { name: string, successes: number, checks: number, };

/**
 * Where a die was slid to: its id, then its `x`, `z` and turn in thousandths, so that a replay code holds them exactly.
 */
export type Placement = [number, [number, number, number]];

export type Refusal = { "bad_request": string } | { "not_allowed": string } | "queue_full" | "store_unavailable";

/**
 * Where the hand let go and how fast it moved, in hundredths of a unit, so that a replay code holds it exactly.
 */
export type Release = [number, number, number, number];

export type Request = { "ask": "throw", check: string, release: Release | null, } | { "ask": "choose", id: string, choice: Choice, handling: Handling, } | { "ask": "decline", id: string, } | { "ask": "tick_clock", name: string, ticks: number, } | { "ask": "set_private", private: boolean, };

export type ResultView = { id: string, by: Thrower, card: Card,
/**
 * What the result makes of each body, by its id.
 */
judged: Array<Judged | null>,
/**
 * For each side: a triumph, a disaster, or neither.
 */
flourishes: Array<Tone | null>,
/**
 * What this seat may still do. Only the thrower's view has any.
 */
offers: Array<OfferView>,
/**
 * The same dice, said again: the choice has ended, or the entry was corrected.
 */
is_repeat: boolean,
/**
 * The whole result on one line.
 */
line: string,
/**
 * Each side's total: "12 vs 9".
 */
totals: string,
/**
 * Each side's name: "Ana vs Wolf".
 */
names: string,
/**
 * False if the journal could not take it, or was not meant to.
 */
is_recorded: boolean,
/**
 * The JSON that `docs/commands.md` describes.
 */
report: unknown, appearance: unknown, };

/**
 * What a seat may do is in `rights.rs`.
 */
export type Role = "host" | "deck" | "player" | "chat";

/**
 * The colours of one side's name, and of each group of its dice.
 */
export type SidePaints = { name: Paint, groups: Array<Paint>, };

export type ThrowMotion = {
/**
 * Seconds before the dice move.
 */
lead: number,
/**
 * Seconds between frames.
 */
step: number,
/**
 * What a pose's numbers are divided by.
 */
unit: number,
/**
 * Half the floor's width and depth, in d6 widths.
 */
tray: [number, number],
/**
 * In each frame, seven numbers for each body in the tray: its position, then its rotation as a quaternion.
 */
frames: Array<Array<number>>, };

export type ThrowSound = { rate: number,
/**
 * Of each take in `/samples`.
 */
length: number,
/**
 * Each blow's time in seconds, take, loudness and pan.
 */
blows: Array<[number, number, number, number]>, };

/**
 * One throw of a check's dice. Added and rethrown dice are further throws with the same id.
 */
export type ThrowView = { id: string,
/**
 * What is at stake, for while the dice fly.
 */
card: Card, motion: ThrowMotion,
/**
 * The server dresses the dice from this and from `pieces`, so a page needs no type for either.
 */
appearance: unknown,
/**
 * What each id in the motion is a body of.
 */
pieces: unknown, };

/**
 * Who threw, as a result and its journal entry say it.
 */
export type Thrower = { role: Role, name: string | null, };

/**
 * How good a result is, best first. It picks the result's colour, and the two extremes get a special effect.
 */
export type Tone = "Triumph" | "Good" | "Mixed" | "Bad" | "Dire" | "Disaster";

/**
 * What picks out the side of a body that was read.
 */
export type TopMark = {
/**
 * The corners of that face.
 */
frame: Array<[number, number, number]> | null,
/**
 * For a d4, which is read at a corner.
 */
numeral: string | null, };
