// The events that `src/stream` sends to the page.

export interface Look {
  body: string;
  edge: string | null;
  ink: string;
  symbols: string[] | null;
  roughness: number;
  metallic: number;
  bevel: number;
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
  /** The direction of each face, 1 to 6, in a die's own frame. */
  normals: [number, number, number][];
  dice: { id: number; look: Look }[];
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
