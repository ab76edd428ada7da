// The piezo.

const VOLUME = 0.035;
const LOWER = 4; // two octaves: the tunes are pitched for a piezo, and are shrill on a loudspeaker
const CLICK_S = 0.004;
const DELAY_S = 0.04; // tones are reported after the fact; played this late, they keep their rhythm

let audio, wave, gain;
let last = { when: 0, hz: 0 }; // the latest change that is scheduled

/** A browser allows sound only once the user has touched the page. */
export function wakeSound() {
  if (!window.AudioContext || navigator.userActivation?.isActive === false) return;
  if (!audio) {
    audio = new AudioContext();
    wave = new OscillatorNode(audio, { type: "square" });
    gain = new GainNode(audio, { gain: 0 });
    wave.connect(gain).connect(audio.destination);
    wave.start();
    // A hidden tab's timers are slowed, which would stretch a note for seconds.
    addEventListener("visibilitychange", silence, true);
  }
  if (audio.state !== "running") audio.resume();
}

function silence() {
  gain.gain.cancelScheduledValues(0);
  gain.gain.value = 0;
  last = { when: 0, hz: 0 };
}

/** `tones` are [milliseconds ago, Hz], oldest first, and `hz` is what sounds now. */
export function playTones({ tones, hz, muted }) {
  if (!audio) return;
  if (muted || document.hidden) return silence();
  for (const [agoMs, pitch] of tones) schedule(pitch, Math.max(DELAY_S - agoMs / 1000, 0));
  if (last.hz && !hz) schedule(0, 0); // its end was left behind at another place
}

function schedule(hz, delayS) {
  // The audio clock moves in jumps, which could put the end of a tone before its start.
  const when = Math.max(audio.currentTime + delayS, last.when + (last.hz ? CLICK_S : 0));
  if (hz) wave.frequency.setValueAtTime(hz / LOWER, when);
  gain.gain.setValueAtTime(hz ? VOLUME : 0, when);
  last = { when, hz };
}
