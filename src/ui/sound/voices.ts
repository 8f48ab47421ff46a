// One recipe serves many weapons and cards, each at its own pitch.
import alea from 'seedrandom/lib/alea.js';

/** The heavier, the deeper. */
const PITCHES: Readonly<Record<string, number>> = {
  'machine-pistol': 1.5,
  pistol: 1.35,
  'submachine-gun': 1.22,
  revolver: 1.1,
  'assault-rifle': 1,
  rifle: 0.9,
  'machine-gun': 0.8,
  'marksmans-rifle': 0.72,
  'heavy-rifle': 0.65,
  shotgun: 1.05,
  scattergun: 0.95,
  blunderbuss: 0.75,
  dagger: 1.4,
  rapier: 1.2,
  sabre: 0.85,
  'steel-fist': 0.8,
  'piston-fist': 0.7,
};

const SPREAD = 0.2;

/** How much faster than its recipe a weapon or card sounds. One that is not listed always gets the same pitch. */
export function pitchOf(voice: string | null | undefined): number {
  if (!voice) return 1;
  return Object.hasOwn(PITCHES, voice) ? PITCHES[voice]! : 1 + (2 * alea(voice, { state: true })() - 1) * SPREAD;
}
