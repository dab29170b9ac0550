let audio: AudioContext | undefined;

/** A short, quiet knock, lower for a disc that fell further. */
export function playLanding(cellsFallen: number, delayMilliseconds = 0): void {
  audio ??= new AudioContext();
  void audio.resume();
  const start = audio.currentTime + delayMilliseconds / 1000;
  const end = start + 0.09;
  const pitch = 520 - 22 * cellsFallen;
  const tone = new OscillatorNode(audio, { type: "triangle" });
  tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch / 3, end);
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}
