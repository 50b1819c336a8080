// Small sounds, synthesised so that nothing is downloaded.

import { recall } from "../shell/prefs.js";

/** Each note is hertz, then its start and length in seconds. */
const TUNES = {
  move: [[190, 0, 0.07]],
  hit: [
    [130, 0, 0.14],
    [87, 0.03, 0.18],
  ],
  dice: [
    [520, 0, 0.03],
    [430, 0.07, 0.03],
    [600, 0.15, 0.03],
    [380, 0.26, 0.04],
  ],
  turn: [
    [587, 0, 0.25],
    [880, 0.11, 0.45],
  ],
  hurry: [
    [988, 0, 0.1],
    [988, 0.18, 0.1],
  ],
  won: [
    [440, 0, 0.3],
    [587, 0.14, 0.3],
    [659, 0.28, 0.3],
    [880, 0.42, 0.9],
  ],
  ended: [
    [440, 0, 0.4],
    [349, 0.22, 0.4],
    [294, 0.44, 0.9],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/** iOS lets sound start only inside a gesture, and stops it again after a call or a lock. */
function wake() {
  if (!recall("sound", true)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

for (const gesture of ["click", "touchend", "keydown"])
  document.addEventListener(gesture, wake, { capture: true });

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  // Notes given to a sleeping context would all sound together when it woke.
  if (!recall("sound", true) || audio?.state !== "running") return;
  for (const [frequency, start, length] of TUNES[name]) {
    const from = audio.currentTime + start;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, from).exponentialRampToValueAtTime(0.001, from + length);
    note.connect(volume).connect(audio.destination);
    note.start(from);
    note.stop(from + length);
  }
}
