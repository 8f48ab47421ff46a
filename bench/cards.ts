// How often veterans lay and use each card of Machina Obscura, on foot or in vessels, in games among themselves.
//   node dist/bench/bench/cards.js [games of each scenario] [seed] [machina-obscura or machina-vessels]
import { decide } from '../src/ai/decide.ts';
import { BUILT_IN_SCENARIOS } from '../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../src/rules/check-scenario.ts';
import { apply, open, sideToAct, viewFor } from '../src/rules/engine.ts';
import { CARDS } from '../src/rules/machina-obscura/content.ts';
import { HAND_SIZE, seatOf } from '../src/rules/machina-obscura/core/card-table.ts';
import type { MachinaEvent } from '../src/rules/machina-obscura/events.ts';
import type { MachinaState } from '../src/rules/machina-obscura/field.ts';
import { CARDS as VESSEL_CARDS } from '../src/rules/machina-vessels/content.ts';
import type { Scenario } from '../src/rules/match/scenario.ts';

const [games = '20', seed = 'cards', chosen = 'machina-obscura'] = process.argv.slice(2);

/** The cards that an event shows at work. Nobody plays a passive card, so those count when they make a difference. */
function cardsAtWork(event: MachinaEvent, after: MachinaState): string[] {
  if (event.type === 'card') return [event.card];
  if (event.type === 'draw') return seatOf(after.cards, event.side).hand.length > HAND_SIZE ? ['card-sharp'] : [];
  const goggles = CARDS['rangefinder-goggles']!;
  return event.type === 'attack' && event.attack.roll.parts.some(({ name }) => name === goggles.name)
    ? [goggles.id]
    : [];
}

const used: string[] = [];
const wasted: string[] = [];

function play(scenario: Scenario, number: number): void {
  let { state } = open(scenario, { seed: `${seed}/${number}` });
  while (!state.outcome) {
    const result = apply(state, decide(viewFor(state, sideToAct(state)!), 'veteran', seed));
    if (!result.ok) throw new Error(result.reason);
    ({ state } = result);
    for (const event of result.events as readonly MachinaEvent[]) {
      used.push(...cardsAtWork(event, state as MachinaState));
      if (event.type === 'discard') wasted.push(...event.cards);
    }
  }
}

for (const file of BUILT_IN_SCENARIOS.filter(({ system }) => system === chosen)) {
  for (let number = 0; number < Number(games); number++) play(checkScenario(file), number);
}

for (const { id, name } of Object.values(chosen === 'machina-vessels' ? VESSEL_CARDS : CARDS)) {
  const [uses, losses] = [used, wasted].map((cards) => cards.filter((card) => card === id).length);
  console.log(`${name}: used ${uses}${losses ? `, laid in vain ${losses}` : ''}`);
}
