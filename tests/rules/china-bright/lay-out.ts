// From a drawn map to the first state of a practice battle.
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import type { ChinaState } from '../../../src/rules/china-bright/field.ts';
import { open } from '../../../src/rules/engine.ts';
import { drawnScenario } from '../drawing.ts';
import { armour, ARMOURY, ORDINARY } from './kit.ts';

/** Left out: unhurt and unarmoured, with the ORDINARY scores. Everyone has every weapon. */
export interface Sheet extends Partial<typeof ORDINARY> {
  side?: string;
  armour?: ReturnType<typeof armour>;
  /** From an earlier fight, as in "2x1 3x5". */
  wounds?: string;
}

export interface Setting {
  figures?: Record<string, Sheet>;
  objectives?: Record<string, object[]>;
  /** Further fields of the map. */
  map?: object;
  options?: object;
  roundLimit?: { rounds: number };
  seed?: string;
}

/** From "2x1 3x5" to Widths and Heights. */
export const pairs = (lands: string) =>
  lands.match(/\S+/g)?.map((land) => land.split('x').map(Number) as [number, number]) ?? [];

export function scenarioOf(drawing: string, setting: Setting = {}) {
  const scenario = drawnScenario('china-bright', drawing, setting, (mark) => {
    const { side: _side, armour: worn = armour(0, 0, 0), wounds = '', ...scores } = setting.figures?.[mark] ?? {};
    return { character: 'fixer', armour: worn, wounds: pairs(wounds), scores: { ...ORDINARY, ...scores } };
  });
  return { ...scenario, map: { ...scenario.map, ...setting.map }, options: setting.options };
}

export function layOut(drawing: string, setting: Setting = {}): ChinaState {
  const scenario = checkScenario(scenarioOf(drawing, setting));
  const state = open(scenario, { seed: setting.seed ?? 'table', practice: true }).state as ChinaState;
  const arms = Object.values(ARMOURY).map((weapon) => ({ weapon, uses: weapon.uses }));
  return { ...state, figures: state.figures.map((figure) => ({ ...figure, arms, inHand: 'pistol' })) };
}
