// A fight that reads like an example at the table:
//
//   const battle = table('A . t').declare({ A: [shoot('t')] }).roll('3x7').act();
//   battle.take(6);
//
// In a drawing, capitals are blue's characters, and small letters other than the terrain's s, c, b, m and k are red's.
// Between equals, red declares and rolls first in the first round.
import { EMPTY, woundsOf } from '../../../src/rules/china-bright/body.ts';
import type { ChinaEvent } from '../../../src/rules/china-bright/events.ts';
import { actorOf, type ChinaState, type ChinaView, momentOf } from '../../../src/rules/china-bright/field.ts';
import type { ChinaForecast } from '../../../src/rules/china-bright/forecast.ts';
import { HEIGHTS, landName } from '../../../src/rules/china-bright/land.ts';
import { poolOf } from '../../../src/rules/china-bright/pool.ts';
import { woundChoices } from '../../../src/rules/china-bright/wounding.ts';
import { sideToAct } from '../../../src/rules/engine.ts';
import type { Command } from '../../../src/rules/match/table.ts';
import { Sitting } from '../practice.ts';
import { layOut, pairs, type Setting, type Sheet } from './lay-out.ts';

export const shoot = (target: string, weapon = 'pistol') => ({ type: 'attack', weapon, target });
export const call = (target: string, box: number, part: string) => ({
  ...shoot(target),
  type: 'called-shot',
  box,
  part,
});
export const aimAtArmour = (target: string) => ({ ...shoot(target), type: 'attack-armour' });
export const move = (x: number, y = 0) => ({ type: 'move', to: { x, y } });
export const sprint = (x: number, y = 0) => ({ type: 'sprint', to: { x, y } });
export const shove = (target: string) => ({ type: 'shove', target });
export const aid = (target: string) => ({ type: 'first-aid', target });
export const orElse = (target: string) => ({ type: 'alternative', target });
export const GUARD = { type: 'guard' };

export class Battle extends Sitting<ChinaState, ChinaView, ChinaEvent> {
  /** Who is to act, and at what: "t wound", or "red flex". */
  get waitsFor() {
    return this.state.outcome
      ? 'nobody'
      : `${actorOf(this.state)?.id ?? sideToAct(this.state)} ${momentOf(this.state)}`;
  }

  /** The lands still to act, as in "A 3x7". */
  get ladder() {
    return this.state.ladder
      .filter(({ fate }) => fate === 'due')
      .map(({ figure, land }) => `${figure} ${landName(land)}`);
  }

  /** The wounds that the waiting hit can be written as. */
  get choices() {
    return woundChoices(actorOf(this.state)!, this.state.hits[0]!).map(landName).join(' ');
  }

  get verdict() {
    return this.told('land')[0]!.verdict?.is ?? 'no target';
  }

  get conditions() {
    return this.told('condition').map(({ figure, condition }) => `${figure} ${condition}`);
  }

  wounds(id: string) {
    return woundsOf(this.figure(id)).map(landName).join(' ');
  }

  place(id: string) {
    return `${this.figure(id).at.x},${this.figure(id).at.y}`;
  }

  /** Writes these wounds on its track, in place of any that it had. */
  hurt(id: string, wounds: string): this {
    const widthIn = (box: number) => pairs(wounds).find(([, height]) => height === box)?.[0] ?? 0;
    return this.set(id, { boxes: HEIGHTS.map((box) => ({ ...EMPTY, width: widthIn(box) })) });
  }

  say(...commands: Command[]): this {
    for (const command of commands) this.give(command);
    return this;
  }

  /** Nobody flexes or takes a trauma, and those who declare before this character declare nothing. */
  turnOf(id: string): this {
    while (this.waitsFor !== `${id} declare`) this.give({ type: this.state.step === 'declare' ? 'declare' : 'ready' });
    return this;
  }

  /** Everyone declares in the coming round; those left out declare nothing. */
  declare(clauses: Record<string, Command[]> = {}): this {
    while (this.state.step !== 'declare') this.give({ type: 'ready' });
    const { round } = this.state;
    while (!this.state.outcome && this.state.step === 'declare' && this.state.round === round)
      this.say(...(clauses[actorOf(this.state)!.id] ?? []), { type: 'declare' });
    return this;
  }

  /** The next pool shows these lands, with any Target Dice among them, and no other. */
  roll(lands = ''): this {
    const { plain, targets } = poolOf(this.state, actorOf(this.state)!);
    const faces = pairs(lands).flatMap(([width, height]) =>
      Array.from({ length: width - targets.filter((face) => face === height).length }, () => height),
    );
    const odd = HEIGHTS.filter((face) => !faces.includes(face) && !targets.includes(face));
    return this.give({ type: 'roll' }, [...faces, ...odd.slice(0, plain - faces.length)]);
  }

  act(dice: number[] = []): this {
    return this.give({ type: 'act' }, dice);
  }

  take(box: number): this {
    return this.give({ type: 'take-wound', box });
  }

  trauma(figure: string, box: number, part: string): this {
    return this.give({ type: 'trauma', figure, box, part });
  }

  /** A round in which A alone acts, as far as its one land. */
  play(action: Command, land: string, dice: number[] = []): this {
    return this.declare({ A: [action] })
      .roll(land)
      .act(dice);
  }

  /** Of the clause, as A's next. */
  forecast(clause: Command) {
    return this.turnOf('A').oddsOf<ChinaForecast>(clause);
  }
}

export function table(drawing: string, figures: Record<string, Sheet> = {}, setting: Setting = {}): Battle {
  return new Battle(layOut(drawing, { ...setting, figures }));
}
