import { seeded } from './brush.ts';

/** What a name looks like. The figure and the portrait agree, because both ask here. */
export interface Complexion {
  readonly skin: string;
  readonly hair: string;
  readonly eyes: string;
  readonly whiskers: 'none' | 'stubble' | 'moustache' | 'beard';
  /** From 0, a pointed chin, to 1, a square one. */
  readonly jaw: number;
  /** How far the brows slope down to the nose. */
  readonly frown: number;
  readonly scar: boolean;
  readonly longHair: boolean;
}

const SKINS = ['#f0c8a4', '#e8b98e', '#dba880', '#c68e62', '#a56e48', '#7d5238'] as const;
const HAIRS = ['#1e1a1c', '#3a2a20', '#5c3a22', '#8a4424', '#b08a48', '#8c8a86'] as const;
const EYES = ['#2a1a12', '#3c2a18', '#2c4a5c', '#34482c'] as const;
// Names carry no sex, so most faces are left open to either.
const WHISKERS = ['none', 'none', 'none', 'none', 'stubble', 'moustache', 'beard'] as const;

export function complexionOf(name: string): Complexion {
  let hash = 7;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash, 31) + name.charCodeAt(i);
  const random = seeded(hash);
  const pick = <T>(options: readonly [T, ...T[]]): T => options[Math.floor(random() * options.length)] ?? options[0];
  const skin = pick(SKINS);
  const hair = pick(HAIRS);
  const whiskers = pick(WHISKERS);
  return {
    skin,
    hair: SKINS.indexOf(skin) > 3 ? HAIRS[0] : hair,
    eyes: pick(EYES),
    whiskers,
    jaw: random(),
    frown: random(),
    scar: random() < 0.2,
    longHair: whiskers === 'none' && random() < 0.4,
  };
}
