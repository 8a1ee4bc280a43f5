// The events that `src/stream` sends to the page.

/** What is printed at one place on a face. Lengths are shares of the face's picture, rightward and downward. */
export interface Stamp {
  text: string;
  /** From −1 to 1 each way. */
  pips: [number, number][];
  underlined: boolean;
  centre: [number, number];
  /** Clockwise from upright, in radians. */
  angle: number;
  size: number;
}

export interface Look {
  body: string;
  edge: string | null;
  ink: string;
  roughness: number;
  metallic: number;
  /** One face's surface, as a grid. Each point is its position, its normal and its place in the picture. */
  patch: { columns: number; points: number[] };
  /** A face's corners in its picture. */
  outline: [number, number][];
  /** Each with the quaternion that turns the patch onto it. */
  faces: { turn: number[]; stamps: Stamp[] }[];
}

export interface Footage {
  id: string;
  subject: string;
  /** Seconds before the dice move. */
  lead: number;
  /** Seconds between frames. */
  step: number;
  /** What a pose's numbers are divided by. */
  unit: number;
  /** Half the floor's width and depth. */
  tray: [number, number];
  looks: Look[];
  /** Each body: the id of its die, unless several dice share it, and its place among `looks`. */
  dice: { die: number | null; look: number }[];
  /** For each die in turn: its position, then its rotation as a quaternion. */
  frames: number[][];
  /** Each blow's frame, surface and strength. */
  blows: [number, number, number][];
}

export interface Card {
  id: string;
  subject: string;
  title: string;
  tone: string | null;
  lines: string[];
  pending: string | null;
  dropped: number[];
}
