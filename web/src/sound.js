// Plays a throw's recorded blows as short decaying tones.

/** For a die, the floor and a wall: each resonance's hertz, and its seconds to fall to 1/e. */
const RESONANCES = [
  [[2350, 0.006], [3900, 0.005], [5600, 0.0035]],
  [[165, 0.016], [310, 0.011], [560, 0.007]],
  [[480, 0.02], [870, 0.013], [1480, 0.008]],
];
const HARDEST = 32;

/** @type {AudioContext | undefined} */
let context;

/** @type {(footage: import("./events.js").Footage, lead: number) => () => void} Gives a function that silences it. */
export function playBlows({ blows, step }, lead) {
  const audio = (context ??= new AudioContext());
  // An ordinary browser wants a click first.
  if (audio.state === "suspended") void audio.resume();
  const buffer = audio.createBuffer(1, Math.ceil(((blows.at(-1)?.[0] ?? 0) * step + 0.2) * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (const [frame, surface, strength] of blows) {
    const start = Math.floor((frame + Math.random()) * step * audio.sampleRate);
    const pitch = 0.85 + 0.33 * Math.random();
    for (const [hertz, decay] of RESONANCES[surface]) {
      for (let sample = 0; sample < 6 * decay * audio.sampleRate; sample++) {
        const time = sample / audio.sampleRate;
        samples[start + sample] += 0.25 * Math.min(strength / HARDEST, 1) * Math.exp(-time / decay) * Math.sin(2 * Math.PI * hertz * pitch * time);
      }
    }
  }
  samples.set(samples.map(Math.tanh));
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(audio.currentTime + lead);
  return () => source.stop();
}
