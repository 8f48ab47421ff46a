// From a drawn map to the first state of a practice battle.
import type { Segment } from '../../../src/rules/board/square.ts';
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import type { Profile } from '../../../src/rules/cyborg-commando/content.ts';
import type { CyborgState, Fighter } from '../../../src/rules/cyborg-commando/field.ts';
import { open } from '../../../src/rules/engine.ts';
import { drawnScenario } from '../drawing.ts';
import { ARMOURY, ORDINARY, type WeaponId } from './kit.ts';

/** Left out: a human with the ORDINARY scores and every weapon. */
export interface Sheet extends Partial<typeof ORDINARY> {
  side?: string;
  kind?: Profile['kind'];
  weapons?: WeaponId[];
  arrives?: number;
}

export interface Setting {
  figures?: Record<string, Sheet>;
  /** By side, as a scenario file writes them. */
  objectives?: Record<string, object[]>;
  walls?: Segment[];
  doors?: Segment[];
  gates?: Segment[];
  options?: { specialEffects: boolean };
  roundLimit?: { rounds: number; winner?: string };
  seed?: string;
}

/** The scenario file for a drawing. The kinds and weapons of its figures are handed out later. */
export function scenarioOf(drawing: string, setting: Setting = {}) {
  const scenario = drawnScenario('cyborg-commando', drawing, setting, (mark) => {
    const { side: _side, kind: _kind, weapons: _weapons, arrives, ...scores } = setting.figures?.[mark] ?? {};
    return { character: 'soldier', arrives, scores: { ...ORDINARY, ...scores } };
  });
  return { ...scenario, options: setting.options };
}

function equipped(fighter: Fighter, { kind = 'human', weapons }: Sheet = {}): Fighter {
  const carried = weapons?.map((id) => ARMOURY[id]) ?? Object.values(ARMOURY);
  return {
    ...fighter,
    profile: { ...fighter.profile, kind, weapons: carried.map(({ id }) => id) },
    arms: carried.map((weapon) => ({ weapon, uses: weapon.uses, destroyed: false })),
    inHand: carried[0]!.id,
  };
}

export function layOut(drawing: string, setting: Setting = {}): CyborgState {
  const scenario = checkScenario(scenarioOf(drawing, setting));
  const state = open(scenario, { seed: setting.seed ?? 'table', practice: true }).state as CyborgState;
  return { ...state, figures: state.figures.map((fighter) => equipped(fighter, setting.figures?.[fighter.id])) };
}
