// china/healing: one step of it between battles, taken with the rules' own commands.
import { z } from 'zod';
import { type Body, injuriesOf, isDown, isMortallyHurt, widthIn, woundsOf } from '../../rules/china-bright/body.ts';
import { PROFILES, WEAPONS } from '../../rules/china-bright/content.ts';
import type { ChinaEvent, EventOf } from '../../rules/china-bright/events.ts';
import { alliesOf, type Character, type ChinaState } from '../../rules/china-bright/field.ts';
import { HEIGHTS, TOP } from '../../rules/china-bright/land.ts';
import { figureSchema } from '../../rules/china-bright/scenario.ts';
import { characterOf } from '../../rules/china-bright/set-up.ts';
import { figureById } from '../../rules/match/figures.ts';
import type { GameEvent } from '../../rules/match/table.ts';
import { type Carrier, type Healing, NOT_LISTED, placed, type Soldier } from '../carrier.ts';

/** The most that a scenario can write in a box. */
const WIDEST = 20;

const landSchema = z.object({ width: z.int().min(1), height: z.int().min(1).max(TOP) });
const dieSchema = z.object({ face: z.int().min(1).max(TOP), kind: z.enum(['plain', 'target', 'master', 'wrangled']) });

export function figureOf(soldier: Soldier, side = 'party'): Character {
  return characterOf(figureSchema.parse(placed(soldier)), side, undefined);
}

export function healingsIn(events: readonly GameEvent[]): EventOf<'healing'>[] {
  return (events as readonly ChinaEvent[]).filter((event) => event.type === 'healing');
}

/** A burn stays where it had got to, and an injury is again the wound that it was, so that it too must heal. */
function writtenWounds(body: Body): number[][] {
  if (body.profile.extra) return [];
  const injuries = injuriesOf(body).map(({ wound }) => wound);
  const widthOf = (box: number): number =>
    injuries.reduce((sum, { width, height }) => sum + (height === box ? width : 0), widthIn(body, box));
  return HEIGHTS.map((box) => [Math.min(WIDEST, widthOf(box)), box]).filter(([width]) => width! > 0);
}

const healing: Healing = {
  eventSchema: z.object({
    type: z.literal('healing'),
    figure: z.string(),
    medic: z.string().nullable(),
    dice: z.array(dieSchema).max(20),
    land: landSchema.nullable(),
    before: z.array(landSchema).max(TOP),
    after: z.array(landSchema).max(TOP),
  }),

  awaits: (soldier) => !soldier.recovered && woundsOf(figureOf(soldier)).length > 0,

  ward(party, patient, past, opening): ChinaState {
    const side = opening.sides[0]!.id;
    const busy = healingsIn(past).map(({ medic }) => medic);
    const figures = party.map((soldier) => ({ ...figureOf(soldier, side), hasCared: busy.includes(soldier.id) }));
    return { ...(opening as ChinaState), figures, step: 'recover', queue: [patient] };
  },

  discharge(patient, state, events) {
    const character = figureById(state as ChinaState, patient.id)!;
    const recovered = character.rested ? 'rested' : 'active';
    return { soldier: { ...patient, wounds: writtenWounds(character), recovered }, events: healingsIn(events) };
  },
};

export const chinaCarrier: Carrier = {
  figureSchema: figureSchema.refine(
    ({ character, weapons = [] }) => PROFILES.has(character) && weapons.every((id) => WEAPONS.has(id)),
    NOT_LISTED,
  ),
  woundKeys: ['wounds'],
  kitKeys: ['uses', 'armour'],
  healing,

  /** china/first-aid: the Dying live if a trauma kit is still in somebody's hands. */
  survivor({ recovered: _recovered, ...soldier }, end) {
    const character = figureById(end as ChinaState, soldier.id)!;
    const tended = alliesOf(end as ChinaState, character.side).some(({ profile }) => profile.traumaKit);
    if (character.status === 'dead' || character.status === 'dropped' || (character.dying && !tended)) return null;
    const uses = character.arms.flatMap(({ weapon, uses: left }) => (left === null ? [] : [[weapon.id, left]]));
    return { ...soldier, wounds: writtenWounds(character), armour: character.armour, uses: Object.fromEntries(uses) };
  },

  marched: ({ recovered: _recovered, ...soldier }) => soldier,

  isFit(soldier) {
    const character = figureOf(soldier);
    return !isDown(character) && !isMortallyHurt(character);
  },
};
