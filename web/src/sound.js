// Plays a throw's blows, from the table's own samples.

import { address } from "#options";

/** @type {Promise<{ audio: AudioContext, takes: Float32Array }> | undefined} */
let opened;

async function open() {
  const response = await fetch(address("/samples"));
  return { audio: new AudioContext(), takes: new Float32Array(await response.arrayBuffer()) };
}

/**
 * `starts` is when the dice move, by `performance.now()`. Gives a function that silences it.
 * @type {(sound: import("./protocol.js").ThrowSound, starts: number) => Promise<() => void>}
 */
export async function play({ rate, length, blows }, starts) {
  const { audio, takes } = await (opened ??= open()).catch((error) => {
    opened = undefined;
    throw error;
  });
  // An ordinary browser wants a click first.
  if (audio.state === "suspended") void audio.resume();
  const buffer = audio.createBuffer(2, Math.ceil(Math.max(0, ...blows.map(([seconds]) => seconds)) * rate) + length, rate);
  const ears = [0, 1].map((ear) => buffer.getChannelData(ear));
  for (const [seconds, take, loudness, pan] of blows) {
    const start = Math.floor(seconds * rate);
    const angle = ((pan + 1) * Math.PI) / 4;
    [Math.cos(angle), Math.sin(angle)].forEach((share, ear) => {
      for (let at = 0; at < length; at++) ears[ear][start + at] += takes[take * length + at] * loudness * share;
    });
  }
  // Many blows at once are rounded off, and not clipped.
  ears.forEach((ear) => ear.set(ear.map(Math.tanh)));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const wait = (starts - performance.now()) / 1000;
  source.connect(audio.destination);
  source.start(audio.currentTime + Math.max(wait, 0), Math.max(-wait, 0));
  return () => source.stop();
}
