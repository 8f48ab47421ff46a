import type { Board } from '../board/board.ts';
import { withDoorsOpened } from '../board/grid-map.ts';
import type { Square } from '../board/square.ts';
import { doorsCrossed } from '../board/steps.ts';
import type { DiceCup } from '../dice/dice-cup.ts';
import type { SideId } from '../match/table.ts';
import { reachRefusal } from './aiming.ts';
import type { Attack } from './core/attack.ts';
import { CardPlay } from './core/card-play.ts';
import { HAND_SIZE } from './core/card-table.ts';
import type { FootEvent } from './events.ts';
import {
  boardFor,
  type Character,
  type Cloud,
  type Field,
  figureById,
  type FootTask,
  inHand,
  standingAllies,
} from './field.ts';
import type { Hazard } from './hazard.ts';

/** machina/drawing: a hand holds three, and one more while a Card Sharp stands. */
export function handLimit(field: Field, side: SideId): number {
  const sharp = standingAllies(field, side).some(({ specials }) => specials.includes('card-sharp'));
  return HAND_SIZE + (sharp ? field.cards.kinds['card-sharp']!.amount : 0);
}

/** One command being carried out on foot. */
export class Play<F extends Field = Field> extends CardPlay<FootTask, FootEvent, F> {
  constructor(field: F, cup: DiceCup) {
    super({ ...field, figures: field.figures.map((figure) => ({ ...figure })) }, cup);
  }

  get board(): Board {
    return boardFor(this.field);
  }

  fighter(id: string | null | undefined): Character {
    const character = figureById(this.field, id);
    if (!character) throw new Error(`There is no character "${id}".`);
    return character;
  }

  handLimit(side: SideId): number {
    return handLimit(this.field, side);
  }

  defended({ attacker, target, ranged }: Attack): void {
    const parrier = this.fighter(target);
    if (ranged || reachRefusal(this.board, parrier, this.fighter(attacker))) return;
    this.spring({ card: 'riposte', side: parrier.side, figure: target, target: attacker });
  }

  misfired({ attacker, weapon }: Attack): void {
    this.load(this.fighter(attacker), 0);
    this.tell({ type: 'weapon', rule: 'machina/instants', figure: attacker, weapon, change: 'misfired' });
  }

  load(character: Character, loaded: number): void {
    character.arms = character.arms.with(0, { ...inHand(character), loaded });
  }

  reload(character: Character, rule: string): void {
    const { weapon } = inHand(character);
    this.load(character, weapon.shots!);
    this.tell({ type: 'weapon', rule, figure: character.id, weapon: weapon.id, change: 'reloaded' });
  }

  takeInHand(character: Character, weapon: string, rule: string): void {
    character.arms = character.arms.toSorted((a, b) => Number(b.weapon.id === weapon) - Number(a.weapon.id === weapon));
    this.tell({ type: 'weapon', rule, figure: character.id, weapon, change: 'drawn' });
  }

  /** One straight step. Steps with nothing between them make one event. */
  step(character: Character, to: Square): void {
    const doors = doorsCrossed(this.board, character.at, to);
    this.field.changes = withDoorsOpened(this.field.changes, doors);
    for (const door of doors) this.tell({ type: 'door', rule: 'board/thin-walls', door });
    const last = this.events.at(-1);
    const continues = last?.type === 'move' && last.figure === character.id;
    if (continues) this.events.pop();
    const from = continues ? last.from : character.at;
    character.at = { x: to.x, y: to.y };
    this.tell({
      type: 'move',
      rule: 'machina/move-then-act',
      figure: character.id,
      from,
      path: [...(continues ? last.path : []), character.at],
    });
  }

  setClouds(clouds: readonly Cloud[]): void {
    this.field.clouds = clouds;
    this.field.changes = { ...this.field.changes, smoke: clouds.flatMap(({ squares }) => squares) };
  }

  unleash({ dice, harm, caught }: Hazard, rule: string): void {
    for (const { id, profile } of caught) this.harmBy(id, dice, profile.armour[harm], rule);
  }
}
