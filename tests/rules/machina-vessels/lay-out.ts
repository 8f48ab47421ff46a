// From a list of vessels to the first state of a practice battle.
import { begin } from '../../../src/library.ts';
import { DiceCup } from '../../../src/rules/dice/dice-cup.ts';
import { unaccountedFor } from '../../../src/rules/machina-obscura/core/card-table.ts';
import type { Design, Level } from '../../../src/rules/machina-vessels/content.ts';
import type { Speed, Vessel, VesselState } from '../../../src/rules/machina-vessels/field.ts';
import { openTurn, playOn } from '../../../src/rules/machina-vessels/flow.ts';
import { Play } from '../../../src/rules/machina-vessels/play.ts';
import { launch } from '../../../src/rules/machina-vessels/set-up.ts';
import { chartSchema, placeSchema } from '../../../src/rules/open-field/chart-schema.ts';
import { KINDS, ORDINARY, weaponOf } from './kit.ts';

/** Left out: an ORDINARY ship at Full stop, heading east. `top` is its top speed. */
export interface Entry extends Partial<Omit<Design, 'speed'>> {
  at: [number, number];
  heading?: number;
  side?: string;
  level?: Level;
  speed?: Speed;
  top?: number;
}

export interface Setting {
  /** As a scenario file writes it. Left out: 48 × 32 of open water. */
  chart?: object;
  /** Left out, a hand is empty, and so its side is never asked to lay or to answer. */
  hands?: Record<string, string[]>;
  rounds?: number;
  seed?: string;
}

export const box = (left: number, top: number, right: number, bottom: number) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** A scenario file with one cutter for each side. */
export function scenarioOf(sides = ['blue', 'red'], rounds = 50) {
  return {
    format: 'enfilade-scenario',
    version: 1,
    id: 'example',
    system: 'machina-vessels',
    name: 'Example',
    chart: { width: 48, height: 32, ground: 'water' },
    sides: sides.map((id, i) => ({
      id,
      name: id,
      figures: [{ id: `${id}-one`, name: id, vessel: 'cutter', at: [10 + 10 * i, 10], heading: 0 }],
    })),
    roundLimit: { rounds },
  };
}

function vesselOf([id, entry]: [string, Entry], place: number): Vessel {
  const { at, heading = 0, side = id < 'a' ? 'blue' : 'red', level, speed = 'full-stop', top = 8, ...rest } = entry;
  const design = { ...ORDINARY, reflex: 11 - place, speed: top, ...rest };
  const pose = { at: placeSchema.parse(at), heading: heading / 15 };
  const vessel = launch(
    { id, name: id, side, design },
    pose,
    level ?? (rest.kind === 'airship' ? 'low' : 'surface'),
    speed,
  );
  const mounts = vessel.mounts.map((mount) => {
    const weapon = weaponOf(mount.weapon.id);
    return { ...mount, weapon, loaded: weapon.shots };
  });
  return { ...vessel, mounts };
}

/** Capitals are blue's and small letters red's. Reflex is 11, 10, 9 and so on, so they act in the order given. */
export function layOut(fleet: Record<string, Entry>, setting: Setting = {}): VesselState {
  const figures = Object.entries(fleet).map(vesselOf);
  const scenario = scenarioOf([...new Set(['blue', 'red', ...figures.map(({ side }) => side)])], setting.rounds);
  const first = begin(scenario, { seed: setting.seed ?? 'table', practice: true }) as VesselState;
  const cup = new DiceCup(first.rng);
  const seats = first.cards.seats.map((seat) => ({ ...seat, hand: setting.hands?.[seat.side] ?? [] }));
  const table = { ...first.cards, kinds: KINDS, seats };
  const cards = { ...table, deck: cup.shuffle(unaccountedFor(table)) };
  const chart = chartSchema.parse({ ...scenario.chart, ...setting.chart });
  const play = new Play({ ...first, chart, figures, cards, agenda: [] }, cup);
  play.lookingOut(() => openTurn(play));
  playOn(play);
  return { ...play.field, rng: cup.rng() };
}
