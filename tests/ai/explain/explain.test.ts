import { describe, expect, test } from 'vitest';
import { commentOn, explain } from '../../../src/ai/explain/explain.ts';
import { percent } from '../../../src/ai/explain/words.ts';
import { decide } from '../../../src/ai/decide.ts';
import { veiled } from '../../../src/battle/hand-over.ts';
import { carryOut, forecast, open, sideToAct, viewFor } from '../../../src/rules/engine.ts';
import { landingChance } from '../../../src/rules/machina-obscura/core/attack.ts';
import type { ChinaForecast } from '../../../src/rules/china-bright/forecast.ts';
import type { MachinaForecast } from '../../../src/rules/machina-obscura/core/forecast.ts';
import type { MachinaView } from '../../../src/rules/machina-obscura/field.ts';
import type { Command, Forecast, State, View } from '../../../src/rules/match/table.ts';
import { scenarioOf } from '../../battle/run.ts';
import { type Battle, table } from '../../rules/crimson-blues/table.ts';

type Act = { view: View; command: Command };

/** For each command of a battle's beginning: it, and those that its side gave straight after it. */
function linesOf(id: string, commands: number, level: 'veteran' | 'random') {
  let { state } = open(scenarioOf(id), { seed: 'explained' });
  const acts: Act[] = [];
  while (!state.outcome && acts.length < commands) {
    const view = viewFor(state, sideToAct(state)!);
    acts.push({ view, command: decide(view, level, `${acts.length}`) });
    ({ state } = carryOut(state, acts.at(-1)!.command));
  }
  return acts.map(({ view }, i) => {
    const end = acts.findIndex((act, j) => j > i && act.view.side !== view.side);
    return acts.slice(i, end < 0 ? undefined : end);
  });
}

/** The chances that the forecast panel shows for the command, one for each of its actions. */
function chancesOf({ view, command }: Act): number[] {
  const odds: (Forecast & Partial<ChinaForecast & MachinaForecast>) | null = forecast(view, command);
  if (odds?.actions) return odds.actions.map(({ works }) => works);
  return odds ? [odds.attack ? landingChance(odds.attack) : odds.chance] : [];
}

describe.each([
  ['checkpoint', 70, ['aimed-fire', 'reaction-fire', 'run-and-gun'], ['move', 'sprint']],
  ['workshop', 90, ['attack'], ['move']],
  ['broadside', 90, ['fire'], ['sail']],
  ['landing-site', 120, ['attack'], []],
  ['night-market', 60, ['declare'], ['move', 'sprint']],
])('%s', { timeout: 60_000 }, (id, commands, attacks: string[], moves: string[]) => {
  let played: Act[][];
  const lines = () => (played ??= linesOf(id, commands, 'veteran'));

  test('every command is told in words, however silly it is', () => {
    for (const line of [...lines(), ...linesOf(id, 80, 'random')]) {
      const { name, plan, why, commands: told } = explain(line);
      expect(told[0]).toBe(line[0]!.command);
      expect(plan).toMatch(/^[a-z]/);
      expect(`${name} ${plan} ${why ?? ''}`).not.toMatch(/undefined|null|NaN|Infinity/);
    }
  });

  test('a move has a reason, and an attack has the chance that the rules forecast for it', () => {
    let checked = 0;
    for (const line of lines()) {
      if (moves.includes(line[0]!.command.type)) expect(commentOn(line)?.text).toBeTruthy();
      const last = line[explain(line).commands.length - 1]!;
      const [comment, chances] = [commentOn(line), chancesOf(last)];
      const withCard = explain(line).commands.some(({ card }) => card);
      if (!attacks.includes(last.command.type) || chances.length === 0 || withCard) continue;
      if (last === line[0]) expect(comment!.topic).toMatch(/^attack|^act$/);
      const aimsAt = last.command.target;
      if (aimsAt ? comment?.topic !== `attack ${aimsAt as string}` : !comment?.topic.startsWith('attack')) continue;
      if (explain(line).commands.some(({ type }) => type === 'reload' || type === 'change-weapon')) continue;
      expect(chances.map(percent)).toContain(/: (\S+%)/.exec(comment!.text)![1]);
      checked++;
    }
    expect(checked).toBeGreaterThan(2);
  });

  if (id !== 'workshop' && id !== 'broadside') return;

  test('a comment is the same with the side’s cards covered, unless it shows one', () => {
    const plain = lines().filter(([first]) => [...moves, ...attacks].includes(first!.command.type));
    expect(plain.some((line) => explain(line).commands.some(({ card }) => card))).toBe(true);
    for (const line of plain) {
      const covered = line.map(({ view, command }) => ({ view: veiled(view), command }));
      const [{ cards }, { text }] = [line[0]!.view as MachinaView, commentOn(line)!];
      expect(commentOn(covered)!.text).toBe(text);
      for (const { name } of Object.values(cards.kinds)) expect(text).not.toContain(name);
    }
  });
});

describe('at the table', () => {
  const turnOf = (battle: Battle, figure: string) =>
    viewFor({ ...battle.state, turn: { figure, ap: 3, done: [] } } as State, battle.figure(figure).side);

  test('a flank is set against the shot from where the figure stood', () => {
    const battle = table(`
      . . A . B .
      . . . . . .
      . = = = = .
      . . t . . .`)
      .takeCover('t')
      .act('A', 'aimed-fire', 't', { dice: [4] });
    const before = battle.forecast('B', 'aimed-fire', 't').chance;
    const move = { view: turnOf(battle, 'B'), command: { type: 'move', to: { x: 5, y: 3 } } };
    battle.act('B', 'move', [5, 3]);
    const shot = { view: turnOf(battle, 'B'), command: battle.command('B', 'aimed-fire', 't') };
    const after = battle.forecast('B', 'aimed-fire', 't').chance;
    expect(commentOn([move, shot])!.text).toBe(`flanks t: ${percent(after)} instead of ${percent(before)}`);
  });

  test('cover is told by what it does to the worst threat', () => {
    const battle = table(`
      . . A .
      . . . .
      . . = .
      . . t .`);
    const inTheOpen = battle.forecast('A', 'aimed-fire', 't').chance;
    const line = [{ view: turnOf(battle, 't'), command: { type: 'take-cover' } }];
    const covered = battle.act('t', 'take-cover').forecast('A', 'aimed-fire', 't').chance;
    expect(commentOn(line)!.text).toBe(
      `takes cover: A’s chance falls from ${percent(inTheOpen)} to ${percent(covered)}`,
    );
  });
});
