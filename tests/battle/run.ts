// A running battle with a computer that thinks on the spot, and an audience that only takes notes.
import { decide } from '../../src/ai/decide.ts';
import { counsel } from '../../src/battle/counsel.ts';
import { type Audience, type Keeper, type Moment, RunningBattle } from '../../src/battle/running-battle.ts';
import type { Player, Setup } from '../../src/battle/setup.ts';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import type { BattleRecord } from '../../src/formats/record.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import type { View } from '../../src/rules/match/table.ts';

/** Enough for the search to plan a turn. */
export const FEW_NODES = 30;

const fileOf = (id: string) => BUILT_IN_SCENARIOS.find((scenario) => scenario.id === id)!;
export const scenarioOf = (id: string) => checkScenario(fileOf(id));
export const setupFor = (id: string, players: Player[], seed = 'tulip') => ({
  scenario: scenarioOf(id),
  file: fileOf(id),
  players,
  seed,
});

export function run(id: string, players: Player[], think = decide, standingOrder?: Audience['standingOrder']) {
  return runFrom(setupFor(id, players), {}, think, standingOrder);
}

export function runFrom(
  setup: Setup,
  past: { record?: BattleRecord; keeper?: Keeper } = {},
  think = decide,
  standingOrder?: Audience['standingOrder'],
) {
  const moments: Moment[] = [];
  const asked: View[] = [];
  let settle: { wait(view: View): void; fail(error: unknown): void };
  const nextStop = () => new Promise<View>((wait, fail) => (settle = { wait, fail }));
  const opponent = {
    decide(...question: Parameters<typeof decide>) {
      asked.push(question[0]);
      return Promise.resolve(think(...question));
    },
    counsel: (view: View, seed: string) => Promise.resolve(counsel(view, seed, FEW_NODES)),
    dismiss() {},
  };
  const battle = new RunningBattle(
    setup,
    opponent,
    {
      resume() {},
      watch: (moment) => Promise.resolve(void moments.push(moment)),
      standingOrder,
      wait: (view) => settle.wait(view),
      fail: (error) => settle.fail(error),
    },
    past,
  );
  const stopped = nextStop();
  battle.start();
  return { battle, moments, asked, stopped, nextStop };
}
