// The events that `crates/server` sends to the page.

export type Point = [number, number, number];
export type Mark = "success" | "setback";

/** How a die looks. */
export interface Look {
  /** The id under which its mesh and textures are served. */
  art: string;
  colour: Point;
  /** How many its solid has. */
  faces: number;
  corners: Point[];
}

export interface Body {
  id: number;
  side: number;
  /** Its place among the throw's looks. */
  look: number;
  /** What picks out the side that was read: the corners of that face, or a d4's numeral. */
  top: { frame?: Point[] | null; numeral?: string | null };
}

export interface Sound {
  rate: number;
  /** Of each take in `/samples`. */
  length: number;
  /** Each blow's time in seconds, take, loudness and pan. */
  blows: [number, number, number, number][];
}

export interface Throw {
  id: string;
  /** What the card says while the dice fly. */
  card: Card;
  /** Seconds before the dice move. */
  lead: number;
  /** Seconds between frames. */
  step: number;
  /** What a pose's numbers are divided by. */
  unit: number;
  /** Half the floor's width and depth, in d6 widths. */
  tray: [number, number];
  looks: Look[];
  dice: Body[];
  /** For each die in turn: its position, then its rotation as a quaternion. */
  frames: number[][];
  sound: Sound;
}

export interface Paint {
  body: string;
  ink: string;
}

export interface Face {
  sides: number;
  text: string;
  paint: Paint;
  kept: boolean;
  mark: Mark | null;
  /** How many dice show it. */
  times: number;
}

export interface Side {
  /** Where there are several. */
  name: string | null;
  paint: Paint;
  faces: Face[];
  line: string;
}

export interface Card {
  subject: string;
  title: string;
  tone: string | null;
  total: string | null;
  sides: Side[];
  clock: string | null;
  pending: string | null;
}

export interface Judged {
  kept: boolean;
  mark: Mark | null;
  /** Whether it changes the total. */
  counts: boolean;
}

export interface Ruling {
  id: string;
  card: Card;
  /** By each body's id. */
  judged: (Judged | null)[];
  /** For each side: "Triumph", "Disaster" or nothing. */
  flourishes: (string | null)[];
  /** Whether it is the last one again, once the player has let it stand. */
  is_repeat: boolean;
}

export interface Gauge {
  name: string;
  value: number;
  min: number;
  max: number;
  is_pie: boolean;
}

export interface Evening {
  throws: number;
  successes: number;
  failures: number;
  triumphs: number;
  disasters: number;
  people: { name: string; successes: number; checks: number }[];
}

export interface Board {
  clocks: Gauge[];
  /** Each one's name, and its meters. */
  characters: [string, Gauge[]][];
  evening: Evening;
}
