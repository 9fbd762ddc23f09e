"use strict";
// Quiet sounds, made on the spot. Nothing is heard, or even set up, unless they are on and the learner has done something.
addEventListener("DOMContentLoaded", () => {
  const main = document.querySelector("main");
  const VOLUME = 0.07;
  let audio = null;
  let tapped = null; // The panel that was last worked.
  let [wasOn, cue, verdict] = [false, "", null];

  addEventListener("pagehide", () => (audio?.close(), (audio = null)));

  function shaped(source, after, seconds, level) {
    const [gain, at] = [audio.createGain(), audio.currentTime + after];
    gain.gain.setValueAtTime(0, at);
    gain.gain.linearRampToValueAtTime(VOLUME * level, at + 0.008);
    gain.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
    gain.connect(audio.destination);
    source.start(at);
    source.stop(at + seconds);
    return gain;
  }

  function notes(pitches, apart, seconds) {
    pitches.forEach((frequency, number) => {
      const note = new OscillatorNode(audio, { type: "triangle", frequency });
      note.connect(shaped(note, number * apart, seconds, 1));
    });
  }

  // Card on felt is a burst of filtered noise.
  function rustle(after, seconds, frequency) {
    const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
    buffer.copyToChannel(buffer.getChannelData(0).map(() => 2 * Math.random() - 1), 0);
    const noise = new AudioBufferSourceNode(audio, { buffer });
    noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })).connect(shaped(noise, after, seconds, 4));
  }

  const SOUNDS = {
    card: () => rustle(0, 0.09, 2200),
    deal: () => [0, 1, 2, 3].forEach((number) => rustle(number * 0.08, 0.07, 2600)),
    trick: () => (rustle(0, 0.3, 1100), rustle(0.16, 0.12, 700)),
    right: () => notes([659, 880], 0.09, 0.3),
    wrong: () => notes([247, 208], 0.12, 0.3),
    "game-over": () => notes([392, 494, 587, 784], 0.13, 0.6),
  };

  function wake() {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  }

  function play(name) {
    if (!wasOn || !tapped || !SOUNDS[name] || document.hidden) return;
    wake();
    SOUNDS[name]();
  }

  function listen() {
    const line = main.querySelector(".cs-still");
    if (!line) return;
    const [before, on] = [wasOn, line.classList.contains("cs-sounding")];
    wasOn = on;
    if (on && !before) play("right"); // They have just been switched on.
    if (before && !on) audio?.suspend();
    if (line.title !== cue) play((cue = line.title).split(" ")[0]);
    const [last, now] = [verdict, tapped?.querySelector(".feedback")];
    if (!now || now === last) return;
    verdict = now;
    // After an example, the verdict that it was about comes back. That is no news.
    if (!last?.matches(".example")) play(["game-over", "right", "wrong"].find((name) => now.classList.contains(name)));
  }

  main.addEventListener(
    "click",
    ({ target, isTrusted }) => {
      const panel = isTrusted && target.closest("button")?.closest(".cs-panel");
      if (!panel) return;
      if (panel !== tapped) [tapped, verdict] = [panel, panel.querySelector(".feedback")];
      if (wasOn) wake(); // Safari lets sound begin only during a tap.
    },
    true,
  );
  new MutationObserver(listen).observe(main, { childList: true, subtree: true, attributeFilter: ["class", "title"] });
});
