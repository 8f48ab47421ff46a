// The best plain attack of one character on another, between any two squares.
import { sightOf } from '../../rules/board/sight.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import type { Weapon } from '../../rules/china-bright/content.ts';
import { actionOf } from '../../rules/china-bright/declaring.ts';
import { boardFor, type Character, type Field, NOTHING } from '../../rules/china-bright/field.ts';
import { reachRefusal } from '../../rules/china-bright/reach.ts';
import { withFigure } from '../../rules/match/figures.ts';
import { bestOf, sumOf } from '../best.ts';
import { type Effect, effectsOf } from './payoff.ts';

interface Shot {
  readonly effects: readonly Effect[];
  /** The mean loss of fitness. */
  readonly gain: number;
}

const NO_SHOT: Shot = { effects: [], gain: 0 };

export class Gunsight {
  private readonly field: Field;
  private readonly known = new Map<string, Shot>();

  constructor(field: Field) {
    this.field = field;
  }

  best(shooter: Character, from: Square, target: Character, at: Square): Shot {
    const shots = shooter.arms
      .filter(({ weapon, uses }) => uses !== 0 && weapon.range >= distance(from, at))
      .filter(({ weapon }) => !reachRefusal(this.field, from, weapon.range, at))
      .map(({ weapon }) => this.shot(shooter, from, weapon, target, at));
    return bestOf(shots, ({ gain }) => gain) ?? NO_SHOT;
  }

  /** Squares differ only by their cover and range, so few shots need working out. */
  private shot(shooter: Character, from: Square, weapon: Weapon, target: Character, at: Square): Shot {
    const { cover } = sightOf(boardFor(this.field), from, at);
    const isFar = 2 * distance(from, at) > weapon.range;
    const key = `${shooter.id} ${weapon.id} ${target.id} ${target.declaration?.guard} ${cover} ${isFar}`;
    if (!this.known.has(key)) {
      const actions = [actionOf({ type: 'attack', weapon: weapon.id, target: target.id })!];
      const field = withFigure(this.field, { ...target, at, moved: true });
      const [effects = []] = effectsOf(field, { ...shooter, at: from, declaration: { ...NOTHING, actions } });
      this.known.set(key, { effects, gain: sumOf(effects, ({ chance, gain }) => chance * gain) });
    }
    return this.known.get(key)!;
  }
}
