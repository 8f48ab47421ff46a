// Plays recipes through Web Audio. Import it dynamically: ZzFX opens an audio context as it loads.
import { ZZFX } from 'zzfx';
import { mix } from './layers.ts';
import { RECIPES, type Sound } from './recipes.ts';
import { pitchOf } from './voices.ts';

/** A running context keeps the processor and the sound card awake. */
const SILENCE_MS = 5000;
/** A squad's footfalls, or a shell's pellets, would otherwise add up to one loud click. */
const LEAST_GAP_MS = 35;
/** No two shots of a burst sound quite alike. */
const WAVER = 0.02;

const context = ZZFX.audioContext;
const master = new GainNode(context);
master.connect(new DynamicsCompressorNode(context, { threshold: -9, ratio: 8 })).connect(context.destination);

const buffers = new Map<Sound, AudioBuffer>();
const lastPlayed = new Map<Sound, number>();
let sleep: ReturnType<typeof setTimeout> | undefined;

function bufferOf(sound: Sound): AudioBuffer {
  const known = buffers.get(sound);
  if (known) return known;
  const { sampleRate } = ZZFX;
  const samples = mix(RECIPES[sound], sampleRate, (parameters) => ZZFX.buildSamples(...parameters));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  buffers.set(sound, buffer);
  return buffer;
}

export function wake(): void {
  if (context.state !== 'running') context.resume().catch(console.warn);
  clearTimeout(sleep);
  sleep = setTimeout(() => void context.suspend().catch(console.warn), SILENCE_MS);
}

/** From 0 to 1. It applies to what is already playing. */
export function setGain(gain: number): void {
  master.gain.value = gain;
}

export function play(sound: Sound, voice?: string | null): void {
  const now = performance.now();
  if (now - (lastPlayed.get(sound) ?? -Infinity) < LEAST_GAP_MS) return;
  lastPlayed.set(sound, now);
  wake();
  const playbackRate = pitchOf(voice) * (1 + (2 * Math.random() - 1) * WAVER);
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(sound), playbackRate });
  source.connect(master);
  source.start();
}
