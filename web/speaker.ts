// In seconds. Sound starts this far ahead, to cover a late frame; and further ahead than that it is heard to lag.
const reserve = 0.06;
const longestLead = 0.2;

/** Plays each frame's samples after the last. A browser allows that only once the user has touched the page. */
export class Speaker {
  #context: AudioContext | undefined;
  #isAllowed = false;
  /** Where the sound so far ends, in the context's samples. */
  #end = 0;

  constructor() {
    for (const gesture of ["keydown", "pointerup", "touchend"])
      addEventListener(
        gesture,
        () => {
          this.#isAllowed = true;
          void this.#context?.resume();
        },
        { capture: true },
      );
  }

  play(samples: Int16Array, rate: number): void {
    if (!this.#isAllowed || samples.length === 0) return;
    if (!this.#context && samples.every((sample) => sample === samples[0])) return;
    const context = (this.#context ??= new AudioContext({ sampleRate: rate }));
    const now = context.currentTime * rate;
    if (context.state !== "running" || this.#end > now + longestLead * rate) return;
    if (this.#end < now) this.#end = Math.round(now + reserve * rate);

    const buffer = context.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 0x8000));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / rate);
    this.#end += samples.length;
  }
}
