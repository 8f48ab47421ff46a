// The veteran's declaration: the best square, and then the best clause until none gains anything.
import { distance, sameSquare, type Square } from '../../rules/board/square.ts';
import { isEmpty } from '../../rules/china-bright/body.ts';
import type { Clause } from '../../rules/china-bright/commands.ts';
import { amended, clauseRefusal } from '../../rules/china-bright/declaring.ts';
import {
  alliesOf,
  type Character,
  type ChinaView,
  type Declaration,
  enemiesOf,
  isIn,
  isStanding,
  NOTHING,
} from '../../rules/china-bright/field.ts';
import { placeDeclared, placesInReach } from '../../rules/china-bright/reach.ts';
import { bestOf, mostOf, topOf } from '../best.ts';
import type { Temper } from '../temper.ts';
import { Appraiser } from './appraiser.ts';
import { Ground } from './ground.ts';
import { Gunsight } from './gunsight.ts';
import { shoveLoss } from './perils.ts';
import { BREADTH, CALLED_BOXES, LEAST_GAIN } from './weights.ts';
import { worthOf } from './worth.ts';

interface Plan {
  /** What is still to be said. */
  readonly clauses: readonly Clause[];
  readonly declaration: Declaration;
  readonly value: number;
}

export class Planner {
  private readonly view: ChinaView;
  private readonly actor: Character;
  private readonly forbidden: readonly string[];
  private readonly gunsight: Gunsight;
  private readonly ground: Ground;
  readonly appraiser: Appraiser;

  constructor(view: ChinaView, actor: Character, temper: Temper) {
    this.view = view;
    this.actor = actor;
    this.forbidden = temper.forbidden;
    this.gunsight = new Gunsight(view);
    this.ground = new Ground(view, actor, this.gunsight, temper);
    this.appraiser = new Appraiser(view, actor, this.gunsight, this.ground.share, temper.caution);
  }

  /** The rest of the actor's declaration, looking closely at so many squares besides its own. */
  best(breadth: number = BREADTH.squares): Plan {
    return bestOf(this.plansBySquare(breadth), ({ value }) => value)!;
  }

  /** The best plan for each square, or for each first action once the square is settled. */
  rivals(breadth: number): Plan[] {
    const declaration = this.actor.declaration!;
    const byAction = (): Plan[] =>
      topOf(
        this.stepsFrom(declaration).map((step) => this.begun(step)),
        breadth,
        ({ value }) => value,
      ).map((plan) => this.completed(plan));
    return declaration.to ? byAction() : this.plansBySquare(breadth);
  }

  private plansBySquare(breadth: number): Plan[] {
    const { to, guard, actions } = this.actor.declaration!;
    const staying = this.completed(this.begun(this.settingFor(this.actor.declaration!)));
    if (to || guard || actions.length > 0) return [staying];
    const plans = this.moves(breadth).map(({ move, value }) => {
      const plan = this.completed(this.begun([move]));
      return { ...plan, value: plan.value + value - LEAST_GAIN };
    });
    const here = { ...staying, value: staying.value + this.ground.valueAt(this.actor.at) };
    return [here, ...plans];
  }

  /** The most promising moves and the best sprint, each with what its square is worth. */
  private moves(breadth: number): { move: Clause; value: number }[] {
    const { view, actor, ground, appraiser } = this;
    const walks = placesInReach(view, actor, false);
    const runs = isStanding(actor)
      ? placesInReach(view, actor, true).filter((square) => !walks.some((walk) => sameSquare(walk, square)))
      : [];
    const taken = view.figures.filter(isIn).map(placeDeclared);
    const bestBy = (
      type: 'move' | 'sprint',
      squares: readonly Square[],
      count: number,
    ): { move: Clause; value: number }[] => {
      if (this.forbidden.includes(type)) return [];
      const options = squares
        .filter((square) => !taken.some((other) => sameSquare(other, square)))
        .map(({ x, y }) => ({ to: { x, y }, value: ground.valueAt({ x, y }) }))
        .map((option) => {
          const deeds = type === 'move' ? this.promiseOf(option.to) - appraiser.risk(option.to, false, () => 0.5) : 0;
          return { ...option, promise: option.value + deeds };
        });
      // Finding the way is slow, so only the better squares are asked for their toll.
      const tolled = topOf(options, 4 * count + 4, ({ promise }) => promise).map((option) => ({
        ...option,
        toll: ground.tollTo(option.to, type === 'sprint'),
      }));
      return topOf(tolled, count, ({ promise, toll }) => promise - toll).map(({ to, value, toll }) => ({
        move: { type, to },
        value: value - toll,
      }));
    };
    return [...bestBy('move', walks, breadth), ...bestBy('sprint', runs, 1)];
  }

  /** A quick guess at the best action from a square. */
  private promiseOf(square: Square): number {
    const attack = mostOf(enemiesOf(this.view, this.actor.side), (enemy) => this.promiseAgainst(enemy, square));
    const declaration = { ...NOTHING, to: square };
    const care = this.allowed(declaration, this.care(square));
    if (care.length === 0) return attack;
    const idle = this.appraiser.valueOf(declaration);
    return Math.max(
      attack,
      mostOf(care, (clause) => this.appraiser.valueOf(amended(declaration, clause)) - idle),
    );
  }

  private promiseAgainst(enemy: Character, from: Square): number {
    const { view, actor, gunsight } = this;
    const gainAt = (at: Square): number =>
      Math.max(
        gunsight.best(actor, from, enemy, at).gain,
        distance(from, at) === 1 ? shoveLoss(view, enemy, from, at) : 0,
      );
    const now = gainAt(enemy.at);
    // One who declared no action does not move until the round ends.
    const isLeaving = enemy.declaration?.to && enemy.declaration.actions.length > 0;
    return worthOf(view, enemy) * (isLeaving ? (now + gainAt(placeDeclared(enemy))) / 2 : now);
  }

  private begun(clauses: readonly Clause[]): Plan {
    const declaration = clauses.reduce(amended, this.actor.declaration!);
    return { clauses, declaration, value: this.appraiser.valueOf(declaration) };
  }

  private completed(plan: Plan): Plan {
    const steps = this.stepsFrom(plan.declaration).map((step) => this.begun([...plan.clauses, ...step]));
    const best = bestOf(steps, ({ value }) => value);
    if (best && best.value > plan.value + LEAST_GAIN) return this.completed(best);
    // Guarding comes last, when it is known what acting late would cost.
    const [guard] = this.allowed(plan.declaration, [{ type: 'guard' }]);
    const guarded = guard && this.begun([...plan.clauses, guard]);
    return guarded && guarded.value > plan.value + LEAST_GAIN / 10 ? guarded : plan;
  }

  /** Each is one clause, but for a Called Shot, which has the actor's Target Dice set to its box. */
  private stepsFrom(declaration: Declaration): Clause[][] {
    if (declaration.guard || declaration.sprint) return [];
    const clauses = [...this.assaults(declaration), ...this.care(declaration.to ?? this.actor.at)];
    return this.allowed(declaration, clauses).map((clause) => [
      clause,
      ...this.settingFor(amended(declaration, clause)),
    ]);
  }

  /** The clause that sets its Target Dice to the box that it has just called, if it has any. */
  private settingFor(declaration: Declaration): Clause[] {
    const last = declaration.actions.at(-1);
    if (last?.do !== 'attack' || !last.call || last.call === 'armour') return [];
    const faces = Array<number>(this.actor.profile.targetDice).fill(last.call.box);
    return this.allowed(declaration, [{ type: 'set-target-dice', faces }]);
  }

  private assaults({ to, actions }: Declaration): Clause[] {
    const { view, actor } = this;
    const enemies = topOf(enemiesOf(view, actor.side), BREADTH.targets, (enemy) =>
      this.promiseAgainst(enemy, to ?? actor.at),
    );
    const mayCall = actions.length === 0 && actor.profile.masterDice === 0;
    return enemies.flatMap((enemy): Clause[] => {
      const target = enemy.id;
      const box = CALLED_BOXES.find((each) => isEmpty(enemy, each) && (enemy.profile.extra || each > CALLED_BOXES[0]!));
      const armed = actor.arms.flatMap(({ weapon: { id: weapon } }): Clause[] => [
        { type: 'attack', weapon, target },
        ...(enemy.armour.protection > 2 ? [{ type: 'attack-armour', weapon, target } as const] : []),
        ...(mayCall && box ? [{ type: 'called-shot', weapon, target, box, part: 'chest' } as const] : []),
      ]);
      return [...armed, { type: 'shove', target }, { type: 'alternative', target }];
    });
  }

  private care(from: Square): Clause[] {
    const { view, actor } = this;
    return alliesOf(view, actor.side)
      .filter(
        (ally) => ally.id === actor.id || distance(from, ally.at) <= 1 || distance(from, placeDeclared(ally)) <= 1,
      )
      .flatMap(({ id: target }): Clause[] => [
        { type: 'douse', target },
        { type: 'first-aid', target },
      ]);
  }

  private allowed(declaration: Declaration, clauses: readonly Clause[]): Clause[] {
    const actor = { ...this.actor, declaration };
    return clauses.filter(
      (clause) => !this.forbidden.includes(clause.type) && !clauseRefusal(this.view, actor, clause),
    );
  }
}
