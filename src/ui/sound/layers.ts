// A sound is a few layers of tone and hiss, mixed. Times are in seconds.

interface Envelope {
  /** When it starts. */
  readonly at?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly fade: number;
  /** Beside the other layers of its sound. */
  readonly gain?: number;
  /** Beats of loudness a second. */
  readonly flutter?: number;
}

export interface Layer {
  readonly at: number;
  /** For ZzFX, in its order. */
  readonly parameters: readonly number[];
}

export interface Recipe {
  /** The peak of the mix, from 0 to 1. */
  readonly loudness: number;
  readonly layers: readonly Layer[];
}

const SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4 } as const;
/** ZzFX counts a slide in this many hertz a second. */
const SLIDE_UNIT = 500;

function layer(envelope: Envelope, shape: number, hz: number, toHz: number, cutoff: number): Layer {
  const { at = 0, attack = 0, hold = 0, fade, gain = 1, flutter = 0 } = envelope;
  const slide = (toHz - hz) / (attack + hold + fade) / SLIDE_UNIT;
  // A short tail after a steep fall sounds struck, where one straight fade sounds switched off.
  const [decay, release, tail] = [fade * 0.3, fade * 0.7, hold > 0 ? 0.8 : 0.3];
  const [period, tremolo] = flutter ? [1 / flutter, 0.4] : [0, 0];
  const unused = 0;
  // prettier-ignore
  const parameters = [
    gain, unused, hz, attack, hold, release, shape, 1, slide, unused, unused, unused,
    period, unused, unused, unused, unused, tail, decay, tremolo, cutoff / 2,
  ];
  return { at, parameters };
}

export function tone(hz: number, rest: Envelope & { to?: number; wave?: 'triangle' | 'saw' }): Layer {
  return layer(rest, SHAPES[rest.wave ?? 'sine'], hz, rest.to ?? hz, rest.wave === 'saw' ? -4000 : 0);
}

/** Noise with only what lies below a pitch. */
export function rumble(belowHz: number, envelope: Envelope): Layer {
  // The filter takes most of the energy, and the more the lower it cuts.
  const gain = (envelope.gain ?? 1) * Math.sqrt(8000 / belowHz);
  return layer({ ...envelope, gain }, SHAPES.noise, 1000, 1000, -belowHz);
}

/** Noise with only what lies above a pitch. */
export function hiss(aboveHz: number, envelope: Envelope): Layer {
  return layer({ ...envelope, gain: (envelope.gain ?? 1) / 2 }, SHAPES.noise, 1000, 1000, aboveHz);
}

export function mix(
  { loudness, layers }: Recipe,
  sampleRate: number,
  build: (parameters: readonly number[]) => readonly number[],
): Float32Array<ArrayBuffer> {
  const parts = layers.map(({ at, parameters }) => ({ from: Math.round(at * sampleRate), samples: build(parameters) }));
  const mixed = new Float32Array(Math.max(...parts.map(({ from, samples }) => from + samples.length)));
  for (const { from, samples } of parts) samples.forEach((sample, index) => (mixed[from + index]! += sample));
  const peak = mixed.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return mixed.map((sample) => (sample * loudness) / peak);
}
