// Plays the samples that the game makes.

const SILENCE_BEFORE_SLEEP_MS = 3000;

/** @type {AudioContext | undefined} */
let speakers;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let sleepTimer;

/** A running audio context keeps a core awake, so it runs only around a sound. */
function wake() {
  speakers?.resume().catch(() => {});
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => speakers?.suspend().catch(() => {}), SILENCE_BEFORE_SLEEP_MS);
}

// A browser allows sound only after a tap or a key press has started it. This runs before the game sees the tap.
for (const kind of ["pointerup", "touchend", "keydown"]) {
  const unlock = () => {
    // After a call or a locked screen, an iPhone can leave a context "interrupted" for good.
    if (speakers && !["running", "suspended"].includes(speakers.state)) {
      speakers.close().catch(() => {});
      speakers = undefined;
    }
    speakers ??= globalThis.AudioContext && new AudioContext();
    wake();
  };
  addEventListener(kind, unlock, { capture: true });
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
export function play(samples, sampleRate, gain) {
  if (!speakers) return;
  wake();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples.map((sample) => sample * gain));
  const source = new AudioBufferSourceNode(speakers, { buffer });
  source.connect(speakers.destination);
  source.start();
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let alarm;

/**
 * Plays a sound later, but only if the tab is hidden then. A tab that is shown plays it by itself.
 * @param {number} milliseconds
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
export function setHiddenAlarm(milliseconds, samples, sampleRate, gain) {
  // The samples are a view of the game's memory, which is about to be used for something else.
  const copy = samples.slice();
  clearHiddenAlarm();
  alarm = setTimeout(() => document.hidden && play(copy, sampleRate, gain), milliseconds);
}

export const clearHiddenAlarm = () => clearTimeout(alarm);
