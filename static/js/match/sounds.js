/** Quiet synthesized sounds. */

import { settings } from "./settings.js";

/** @typedef {[start: number, pitch: number, length: number]} Note Seconds and hertz. */

/** @type {Note[]} */
const RATTLE = [
  [0, 900, 0.03],
  [0.06, 1250, 0.025],
  [0.1, 760, 0.03],
  [0.17, 1100, 0.04],
];

/** @type {(...pitches: number[]) => Note[]} */
const chime = (...pitches) => pitches.map((pitch, index) => [index * 0.11, pitch, 0.4]);

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  step: [[0, 420, 0.06]],
  hit: [
    [0, 520, 0.05],
    [0.07, 240, 0.12],
  ],
  opening: RATTLE,
  roll: RATTLE,
  double: chime(440, 587),
  resign: chime(494, 392),
  game_end: chime(392, 330),
  win: chime(392, 494, 587, 784),
  low_time: chime(880, 880),
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after the visitor has done something.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => setTimeout(wake, 100), { passive: true });
}

function wake() {
  if (settings.sound) (audio ??= new AudioContext()).resume();
}

/** @param {string} name An event with no sound of its own is silent. */
export function play(name) {
  if (!settings.sound || audio?.state !== "running") return;
  for (const [delay, pitch, length] of SOUNDS[name] ?? []) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.09, start + 0.003);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
