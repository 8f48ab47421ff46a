// The moment on the title screen: figures are stood on Checkpoint, and the rules say what one shot would need.
import checkpoint from '../../maps/checkpoint.json' with { type: 'json' };
import { boardOf } from '../../src/rules/board/board.ts';
import { traceRays } from '../../src/rules/board/sight.ts';
import type { Area } from '../../src/rules/board/square.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { type CrimsonView, figureById } from '../../src/rules/crimson-blues/field.ts';
import type { CrimsonForecast } from '../../src/rules/crimson-blues/forecast.ts';
import { carryOut, forecast, legalCommands, open, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { State } from '../../src/rules/match/table.ts';
import type { Shot } from '../../src/ui/menu/catalogue.ts';

const [FIRER, TARGET] = ['reyes', 'volkov'];
const AREA: Area = [2, 0, 21, 15];
const PLACES: Readonly<Record<string, readonly [number, number]>> = {
  reyes: [9, 8],
  okafor: [10, 11],
  lind: [9, 4],
  moreau: [7, 9],
  volkov: [15, 5],
  brandt: [15, 9],
  sokol: [17, 3],
  petran: [18, 7],
};

function viewToAct(state: State): CrimsonView {
  return viewFor(state, sideToAct(state)!) as CrimsonView;
}

/** Everyone takes what cover there is, until it is the firer's turn in the second round. */
function atTheMoment(): CrimsonView {
  const sides = checkpoint.sides.map((side) => ({
    ...side,
    figures: side.figures.map((figure) => ({ ...figure, at: PLACES[figure.id] })),
  }));
  let { state } = open(checkScenario({ ...checkpoint, sides }), { seed: 'title' });
  for (let view = viewToAct(state); view.round < 2 || view.turn?.figure !== FIRER; view = viewToAct(state)) {
    const cover = legalCommands(view).find(({ type }) => type === 'take-cover');
    if (cover) state = carryOut(state, cover).state;
    if (viewToAct(state).turn?.figure === view.turn?.figure) state = carryOut(state, { type: 'end-turn' }).state;
  }
  return viewToAct(state);
}

/** To a thousandth of a square, which is finer than any screen. */
function rounded<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'number' ? +part.toFixed(3) : part))) as Value;
}

export function titleShot(): { view: CrimsonView; shot: Shot } {
  const view = atTheMoment();
  const [firer, target] = [figureById(view, FIRER)!, figureById(view, TARGET)!];
  const fire = legalCommands(view).find(
    (command) => command.type === 'aimed-fire' && 'target' in command && command.target === TARGET,
  )!;
  const { chance, check } = forecast(view, fire) as CrimsonForecast;
  const shot: Shot = {
    area: AREA,
    firer: { name: firer.name, at: firer.at },
    target: { name: target.name, at: target.at },
    rays: traceRays(boardOf(view.map, view.changes), firer.at, target.at),
    chance,
    level: check!.level,
    lowestFace: check!.lowestFace,
    modifiers: check!.modifiers.map(({ name, reason, value }) => ({ name, reason, value })),
  };
  return { view, shot: rounded(shot) };
}
