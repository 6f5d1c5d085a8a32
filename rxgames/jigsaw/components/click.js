// The sound of two pieces of card meeting: a short knock that falls in pitch.
let audio;

export function click() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const now = audio.currentTime;
  const knock = new OscillatorNode(audio, { type: "triangle" });
  const fade = new GainNode(audio);
  knock.frequency.setValueAtTime(1100, now).exponentialRampToValueAtTime(220, now + 0.03);
  fade.gain.setValueAtTime(0.22, now).exponentialRampToValueAtTime(0.001, now + 0.06);
  knock.connect(fade).connect(audio.destination);
  knock.start(now);
  knock.stop(now + 0.07);
}
