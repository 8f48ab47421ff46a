import { NO_CHANGES } from '../board/grid-map.ts';
import type { DiceCup } from '../dice/dice-cup.ts';
import type { State } from '../match/table.ts';
import { WEAPONS } from './content.ts';
import { isQuarryOf, startEngagement } from './engagement.ts';
import type { CrimsonState } from './field.ts';
import { creatureOf, muster } from './muster.ts';
import { EVERYONE, Play } from './play.ts';
import type { CrimsonScenario } from './scenario.ts';
import { withWear } from './wear.ts';

export function fieldOf(scenario: CrimsonScenario, common: State): CrimsonState {
  return {
    ...common,
    map: scenario.map,
    options: scenario.options,
    party: scenario.opening?.type === 'roving' ? scenario.opening.side : null,
    changes: NO_CHANGES,
    figures: scenario.sides.flatMap((side) =>
      side.figures.map((figure) => {
        const unit = side.units.find(({ id }) => id === figure.unit) ?? null;
        const identity = {
          id: figure.id,
          name: figure.name,
          side: side.id,
          creature: creatureOf(figure, scenario.own),
          unit,
        };
        return withWear(muster(identity, figure.at, figure.worn, figure.patrol), figure);
      }),
    ),
    unseen: [],
    mines: scenario.sides.flatMap(({ id, mines }) =>
      mines.map((at) => ({ at, side: id, weapon: WEAPONS.get('mine')!, knownTo: [id], passedBy: [] })),
    ),
    clouds: [],
    engagement: null,
    turn: null,
    paces: 0,
  };
}

/** Lays out the table. Everyone is known from the start, except ambushers, and both sides when one is Roving. */
export function setUp(scenario: CrimsonScenario, common: State, cup: DiceCup): Play<CrimsonState> {
  const play = new Play(fieldOf(scenario, common), cup);
  const { opening } = scenario;
  for (const figure of play.field.figures) {
    const hidden = opening?.type === 'roving' || opening?.side === figure.side;
    figure.knownTo = scenario.sides
      .map(({ id }) => id)
      .filter((side) => !hidden || side === figure.side || isQuarryOf(play, figure, side));
  }
  if (opening?.type === 'roving') play.tell(EVERYONE, { type: 'roving', rule: 'crimson/roving', cause: 'opening' });
  else startEngagement(play, 'opening', opening?.side ?? null);
  return play;
}
