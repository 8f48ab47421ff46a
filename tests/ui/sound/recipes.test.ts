import { afterAll, expect, test, vi } from 'vitest';
import { mix, tone } from '../../../src/ui/sound/layers.ts';
import { RECIPES } from '../../../src/ui/sound/recipes.ts';
import { pitchOf } from '../../../src/ui/sound/voices.ts';

// ZzFX opens a context as it loads, but builds samples without it.
vi.stubGlobal('AudioContext', Object);
const { ZZFX } = await import('zzfx');
afterAll(() => vi.unstubAllGlobals());

const render = (recipe: Parameters<typeof mix>[0]) =>
  mix(recipe, ZZFX.sampleRate, (parameters) => ZZFX.buildSamples(...parameters));
const peakOf = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const risesIn = (samples: Float32Array) => samples.filter((sample, at) => sample >= 0 && samples[at - 1]! < 0).length;

test('every sound is its own, peaks at its loudness, is short and dies away', () => {
  const heard = new Set<string>();
  for (const [name, recipe] of Object.entries(RECIPES)) {
    const samples = render(recipe);
    expect(peakOf(samples), name).toBeCloseTo(recipe.loudness, 4);
    expect(recipe.loudness, name).toBeLessThanOrEqual(1);
    expect(samples.length / ZZFX.sampleRate, name).toBeLessThan(2.2);
    expect(peakOf(samples.slice(-20)), name).toBeLessThan(0.02);
    heard.add(JSON.stringify(recipe.layers));
  }
  expect(heard.size).toBe(Object.keys(RECIPES).length);
});

test('a tone starts when it says, and slides between the pitches that it names', () => {
  const samples = render({ loudness: 1, layers: [tone(200, { at: 0.5, to: 600, fade: 1 })] });
  expect(peakOf(samples.slice(0, ZZFX.sampleRate / 2))).toBe(0);
  expect(Math.abs(risesIn(samples) - 400)).toBeLessThan(3);
});

test('a heavier gun is deeper, and any other weapon or card keeps a pitch of its own', () => {
  expect(pitchOf('marksmans-rifle')).toBeLessThan(pitchOf('pistol'));
  expect(pitchOf(null)).toBe(1);
  expect(pitchOf('ambush')).toBe(pitchOf('ambush'));
  expect(pitchOf('ambush')).not.toBe(pitchOf('hit-and-run'));
  expect(Math.abs(pitchOf('constructor') - 1)).toBeLessThan(0.2);
});
