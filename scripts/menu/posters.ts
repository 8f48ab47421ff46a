import type { Area } from '../../src/rules/board/square.ts';

interface Poster {
  readonly line: string;
  readonly scenario: string;
  /** The part of its field that is shown. */
  readonly area: Area;
  /** The figures that are shown, by id: where each stands, and where it faces in degrees clockwise from east. */
  readonly poses: Readonly<Record<string, readonly [x: number, y: number, degrees: number]>>;
}

/** Each game's card on the title screen. */
export const POSTERS: Readonly<Record<string, Poster>> = {
  'crimson-blues': {
    line: 'Squad firefights on a d20. Fix them, then flank them.',
    scenario: 'checkpoint',
    area: [7.5, 8.2, 7, 3],
    poses: { okafor: [9, 9, 0], volkov: [12, 9, 180] },
  },
  'machina-obscura': {
    line: 'Duels in an age of steam, with a card up your sleeve.',
    scenario: 'workshop',
    area: [6, 5, 7, 3],
    poses: { ashby: [7, 6, 0], krell: [11, 6, 180] },
  },
  'machina-vessels': {
    line: 'Ironclads and airships, steered by secret order.',
    scenario: 'broadside',
    area: [14, 17, 10.5, 4.5],
    poses: { resolute: [16.6, 18, 8], tyrant: [21, 19.3, 195] },
  },
  'cyborg-commando': {
    line: 'Cyborgs against invaders. Plan the turn, then watch it run.',
    scenario: 'landing-site',
    area: [13.5, 5.5, 7, 3],
    poses: { vance: [15, 6, 15], gorm: [18, 7, 195] },
  },
  'china-bright': {
    line: 'Neon gunfights, won by matching dice.',
    scenario: 'night-market',
    area: [6.5, 0.8, 7, 3],
    poses: { fang: [8, 2, 0], kenji: [11, 2, 180] },
  },
};
