// What is heard: sounds, and speech through a screen reader.

/** An open device keeps the processor busy. */
const longestSilenceMs = 20_000;
let context, silence;

export function play({ samples, rate }) {
  context ??= new AudioContext();
  context.resume();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  clearTimeout(silence);
  silence = setTimeout(() => context.suspend(), longestSilenceMs);
}

export function speak({ text, language, interrupts }) {
  const region = document.getElementById("speech");
  region.setAttribute("aria-live", interrupts ? "assertive" : "polite");
  if (interrupts || region.childElementCount > 20) region.replaceChildren();
  // A new element is read even if it says the same as the last.
  region.append(Object.assign(document.createElement("p"), { textContent: text, lang: language }));
}
