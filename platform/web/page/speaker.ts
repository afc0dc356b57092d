import type { Speaker } from "./shell.ts";

/** As Synth::sampleRate. */
const sampleRate = 48_000;
// In seconds. A sound starts this late, and is kept this far ahead, so that it outlasts a late timer.
const latency = 0.04;
const lead = 0.065;
/** A running context is not free, so it rests after this long a silence. */
const restAfterMs = 10_000;

export class AudioSpeaker implements Speaker {
  muted = false;
  #context: AudioContext | undefined;
  #queuedUntil = 0;
  #restTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    // A browser allows sound only from within a touch, a click or a key press.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "gamepadconnected"]) {
      addEventListener(
        type,
        () => {
          if (navigator.userActivation?.hasBeenActive === false) return;
          this.#context ??= new AudioContext({ sampleRate });
          this.wake();
        },
        true,
      );
    }
  }

  wake(): boolean {
    const context = this.#context;
    if (this.muted || !context) return false;
    if (context.state !== "running") void context.resume();
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => context.suspend(), restAfterMs);
    return true;
  }

  samplesWanted(): number {
    if (this.#context?.state !== "running") return 0;
    const now = this.#context.currentTime;
    if (this.#queuedUntil <= now)
      this.#queuedUntil = Math.round((now + latency) * sampleRate) / sampleRate;
    return Math.max(Math.round((now + lead - this.#queuedUntil) * sampleRate), 0);
  }

  play(samples: Float32Array): void {
    if (!this.#context) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#queuedUntil);
    this.#queuedUntil += samples.length / sampleRate;
  }
}
