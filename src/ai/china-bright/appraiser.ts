// What a declaration gains and risks in this round, given what the slower characters have declared.
import type { Square } from '../../rules/board/square.ts';
import {
  type Action,
  alliesOf,
  type Character,
  type ChinaView,
  type Declaration,
  enemiesOf,
  isStanding,
  NOTHING,
} from '../../rules/china-bright/field.ts';
import { TOP } from '../../rules/china-bright/land.ts';
import { rangeOf } from '../../rules/china-bright/pool.ts';
import { placeDeclared, reachRefusal } from '../../rules/china-bright/reach.ts';
import { figureById, withFigure } from '../../rules/match/figures.ts';
import { mostOf, sumOf } from '../best.ts';
import type { Gunsight } from './gunsight.ts';
import { type Effect, effectsOf, payoffOf } from './payoff.ts';
import { shoveLoss } from './perils.ts';
import { STAYS } from './weights.ts';
import { worthOf } from './worth.ts';

/** What is left of an action's value on guard: its target has had time to shoot, and to move if it has yet to declare. */
const ACTING_LAST = { declared: 0.9, undeclared: 0.65 } as const;

/** An attack that is, or may be, aimed at the actor. */
interface Threat {
  readonly effects: readonly Effect[];
  readonly likelihood: number;
  readonly slow: boolean;
  reaches(square: Square): boolean;
}

/** Higher acts earlier; a guard's lands come after all others. */
function rankOf(height: number, slow: boolean): number {
  return slow ? height - TOP : height;
}

function chanceAbove(effects: readonly Effect[], slow: boolean, rank: number): number {
  return sumOf(effects, ({ height, chance }) => (chance * (1 + Math.sign(rankOf(height, slow) - rank))) / 2);
}

/** A move is made just before the first land, so one without a land is still there to be hit. */
function chanceMoved(effects: readonly Effect[][], slow: boolean, rank: number): number {
  return mostOf(effects, (lands) => chanceAbove(lands, slow, rank));
}

export class Appraiser {
  private readonly view: ChinaView;
  private readonly actor: Character;
  private readonly gunsight: Gunsight;
  private readonly share: number;
  private readonly caution: number;
  private readonly declared = new Map<string, Effect[][]>();
  private readonly threats = new Map<boolean, Threat[]>();
  /** For each target, the chance that allies' declared actions leave the job to be done. */
  private readonly leftOver = new Map<string, number>();

  /** `share` is the chance that an enemy who has yet to declare picks the actor. */
  constructor(view: ChinaView, actor: Character, gunsight: Gunsight, share: number, caution: number) {
    this.caution = caution;
    this.view = view;
    this.actor = actor;
    this.gunsight = gunsight;
    this.share = share;
    for (const ally of alliesOf(view, actor.side).filter(({ id }) => id !== actor.id)) {
      this.effectsDeclared(ally).forEach((lands, i) =>
        this.tally(this.leftOver, ally, ally.declaration!.actions[i]!, lands),
      );
    }
  }

  valueOf(declaration: Declaration): number {
    const { view } = this;
    const actor = { ...this.actor, declaration };
    const effects = effectsOf(view, actor);
    const leftOver = new Map(this.leftOver);
    let value = 0;
    declaration.actions.forEach((action, i) => {
      const late = ACTING_LAST[figureById(view, action.target)!.declaration ? 'declared' : 'undeclared'];
      value += (declaration.guard ? late : 1) * this.actionValue(actor, action, effects[i]!, leftOver);
      this.tally(leftOver, actor, action, effects[i]!);
    });
    return (
      value -
      this.risk(placeDeclared(actor), declaration.guard, (rank) => chanceMoved(effects, declaration.guard, rank))
    );
  }

  /** The points lost to this round's attacks, given the chance of having got to the square before each rank. */
  risk(square: Square, guard: boolean, moved: (rank: number) => number): number {
    const loss = sumOf(this.threatsTo(guard), (threat) => {
      const [before, after] = [Number(threat.reaches(this.actor.at)), Number(threat.reaches(square))];
      const found = (height: number): number =>
        before === after ? before : before + (after - before) * moved(rankOf(height, threat.slow));
      return threat.likelihood * sumOf(threat.effects, ({ chance, gain, height }) => chance * gain * found(height));
    });
    return this.caution * worthOf(this.view, this.actor) * loss;
  }

  private tally(leftOver: Map<string, number>, actor: Character, action: Action, lands: readonly Effect[]): void {
    const target = figureById(this.view, action.target)!;
    const isOnceOnly = action.do !== 'attack' || (action.call === 'armour' && target.armour.ablation === 1);
    const done = sumOf(lands, ({ chance, gain, fells }) => (fells || (isOnceOnly && gain > 0) ? chance : 0));
    const share =
      action.do === 'shove' ? Math.min(1, shoveLoss(this.view, target, placeDeclared(actor), target.at)) : 1;
    leftOver.set(target.id, (leftOver.get(target.id) ?? 1) * (1 - done * share));
  }

  private actionValue(
    actor: Character,
    action: Action,
    lands: readonly Effect[],
    leftOver: Map<string, number>,
  ): number {
    const { view } = this;
    const { guard } = actor.declaration!;
    const target = figureById(view, action.target)!;
    const other = action.do === 'attack' && action.alternative ? figureById(view, action.alternative)! : null;
    const wanted = leftOver.get(target.id) ?? 1;
    const found = this.finder(actor, action, target);
    const otherFound = other && this.finder(actor, action, other);
    const otherPayoff = other && payoffOf(view, actor, { ...action, target: other.id });
    return sumOf(lands, (land) => {
      const rank = rankOf(land.height, guard);
      const first = worthOf(view, target) * land.gain * wanted * found(rank);
      if (!other) return land.chance * this.chanceStanding(guard, rank) * first;
      // One who is Down or Dying is still there to be hit, so only a dropped extra passes the attack on.
      const switches = 1 - found(rank) * (target.profile.extra ? wanted : 1);
      const second = worthOf(view, other) * otherPayoff!.resultOf(land).gain * (leftOver.get(other.id) ?? 1);
      return land.chance * this.chanceStanding(guard, rank) * (first + switches * otherFound!(rank) * second);
    });
  }

  /** The chance that a land of each rank finds the target in reach; for a Shove, times what it would do there. */
  private finder(actor: Character, action: Action, target: Character): (rank: number) => number {
    const { view } = this;
    if (target.id === actor.id) return () => 1;
    const [from, range] = [placeDeclared(actor), rangeOf(actor, action)];
    const findsAt = (at: Square): number => {
      if (reachRefusal(view, from, range, at)) return 0;
      return action.do === 'shove' ? shoveLoss(view, target, from, at) : 1;
    };
    const now = findsAt(target.at);
    if (!target.declaration) return () => now * (isStanding(target) ? STAYS[range > 1 ? 'shot' : 'touch'] : 1);
    const later = findsAt(placeDeclared(target));
    if (now === later) return () => now;
    return (rank) => now + (later - now) * chanceMoved(this.effectsDeclared(target), target.declaration!.guard, rank);
  }

  /** That nothing has felled the actor before a land of that rank. */
  private chanceStanding(guard: boolean, rank: number): number {
    let standing = 1;
    for (const { effects, likelihood, slow } of this.threatsTo(guard)) {
      const felled = sumOf(effects, ({ fells, height, chance }) => (fells && rankOf(height, slow) > rank ? chance : 0));
      standing *= 1 - likelihood * felled;
    }
    return standing;
  }

  private effectsDeclared(character: Character): Effect[][] {
    if (!this.declared.has(character.id)) this.declared.set(character.id, effectsOf(this.view, character));
    return this.declared.get(character.id)!;
  }

  private threatsTo(guard: boolean): Threat[] {
    if (!this.threats.has(guard)) {
      const actor = { ...this.actor, declaration: { ...NOTHING, guard } };
      const threats = enemiesOf(this.view, actor.side).flatMap((enemy) => this.threatsFrom(enemy, actor));
      this.threats.set(guard, threats);
    }
    return this.threats.get(guard)!;
  }

  private threatsFrom(enemy: Character, actor: Character): Threat[] {
    const { view } = this;
    if (!enemy.declaration) {
      const { effects } = this.gunsight.best(enemy, enemy.at, actor, actor.at);
      return isStanding(enemy) ? [{ effects, likelihood: this.share, slow: false, reaches: () => true }] : [];
    }
    const { actions, guard: slow } = enemy.declaration;
    if (!actions.some(({ target }) => target === actor.id)) return [];
    const from = placeDeclared(enemy);
    return effectsOf(withFigure(view, actor), enemy).flatMap((lands, i) => {
      const action = actions[i]!;
      if (action.target !== actor.id) return [];
      const scale = action.do === 'shove' ? shoveLoss(view, actor, from, actor.at) : 1;
      const effects = lands.map((land) => ({ ...land, gain: land.gain * scale }));
      const reaches = (square: Square): boolean => !reachRefusal(view, from, rangeOf(enemy, action), square);
      return { effects, likelihood: 1, slow, reaches };
    });
  }
}
