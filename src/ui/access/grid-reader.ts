// The reader of any system that plays on squares.
import type { Overlay } from '../../game/stage.ts';
import { type Board, squaresAround, terrainAt } from '../../rules/board/board.ts';
import { sightOf } from '../../rules/board/sight.ts';
import { distance, sameSquare, type Square } from '../../rules/board/square.ts';
import type { Stride } from '../../rules/board/steps.ts';
import type { View } from '../../rules/match/table.ts';
import { capitalised } from '../format.ts';
import type { GridControls } from '../hud/grid-controls.ts';
import { enemiesAmong, introduction, nearestFirst, originAmong, rollCall, sightingsOf, stepsAway } from './bearings.ts';
import { describeGround, doorsOf, type Landmark, landmarksOf } from './ground.ts';
import { anyOdds, likeliestFirst } from './lists.ts';
import {
  bestChance,
  coveredPlaces,
  describeExposure,
  describeOutlook,
  firingPlaces,
  type Outlook,
  stepTowards,
} from './places.ts';
import type { Account, Entry, Known, List, News, Offer, Reader } from './reader.ts';
import { sentences, type Words } from './spoken.ts';

/** How many enemies, and how many doors, are offered as goals. */
const NEAREST = 3;

/** An attack on one figure: its odds in words, or why it cannot be made. */
export interface Aiming {
  readonly chance?: number | undefined;
  readonly words: Words;
}

export interface GridAccount extends Account {
  board(): Board;
  /** The overlays that are always there. */
  landmarks(): readonly Overlay[];
  /** What pointing at the enemy would offer. This and the rest are asked only on the viewer's turn. */
  aimAt(enemy: Known): Aiming;
  /** The squares that one order takes the actor to. None if it cannot be sent anywhere now. */
  reach(): readonly Stride[];
  priceOf(square: Stride): string;
  outlookFrom(square: Square): Outlook;
  /** Drops a chosen action that would be aimed at a square, in place of going there. */
  forgetAction?(): void;
}

export class GridReader implements Reader {
  readonly myTurn: Reader['myTurn'];
  readonly cursor: Reader['cursor'];
  readonly listing: Reader['listing'];
  private readonly controls: GridControls;
  private readonly account: GridAccount;

  constructor(controls: GridControls, account: GridAccount) {
    this.controls = controls;
    this.account = account;
    this.myTurn = controls.desk.myTurn;
    this.cursor = controls.cursor;
    this.listing = controls.listing;
  }

  asked(): string {
    return this.account.asked();
  }

  offer(): Offer {
    return this.account.offer();
  }

  describe(square: Square): string {
    const { view, account, origin } = this;
    const board = account.board();
    const figures = account.figures().filter(({ at }) => sameSquare(at, square));
    const enemy = enemiesAmong(view, figures)[0];
    const apart = origin && !sameSquare(origin.at, square);
    return sentences(
      ...figures.map((figure) => introduction(view, figure)),
      describeGround(view, board, account.landmarks(), square),
      apart && `${stepsAway(origin.at, square)} of ${origin.name}`,
      `Square ${square.x}, ${square.y}`,
      enemy
        ? apart && this.describeSight(enemy)
        : terrainAt(board, square).cost > 0 && describeExposure(board, this.enemies, square),
    );
  }

  sightings(): News[] {
    const { origin } = this;
    return origin ? sightingsOf(this.enemies, origin, (at) => stepsAway(origin.at, at)) : [];
  }

  lists(): List[] {
    const { view, account, origin, controls } = this;
    if (!origin) return [];
    const reach = controls.desk.myTurn.value ? account.reach() : [];
    const unless = (none: string): string => (reach.length > 0 ? none : 'Nobody of yours can move just now.');
    const where = (at: Square): string => stepsAway(origin.at, at);
    return [
      {
        title: 'Targets',
        empty: 'No enemy is known.',
        entries: () => likeliestFirst(this.targets(origin)),
        worthOpening: anyOdds,
      },
      {
        title: 'Firing',
        worthOpening: anyOdds,
        empty: unless('One move leads to no square with an attack.'),
        entries: () => firingPlaces(reach, (square) => account.outlookFrom(square)).map((to) => this.place(origin, to)),
      },
      {
        title: 'Cover',
        empty: unless('One move leads to no cover.'),
        entries: () => coveredPlaces(account.board(), this.enemies, reach).map((to) => this.place(origin, to)),
      },
      {
        title: 'Goals',
        empty: 'There is nothing to make for.',
        entries: () => this.goals(origin, reach),
        worthOpening: () => reach.length > 0,
      },
      {
        title: 'Figures',
        empty: 'Nobody is on the field.',
        entries: () => rollCall(view, nearestFirst(origin.at, account.figures()), where, (at) => controls.point(at)),
      },
    ];
  }

  private get view(): View {
    return this.controls.view;
  }

  private get origin(): Known | undefined {
    return originAmong(this.view, this.account.figures(), this.controls.actor.value?.id);
  }

  private get enemies(): Known[] {
    return enemiesAmong(this.view, this.account.figures());
  }

  private describeSight({ at }: Known): string {
    const { visible, cover } = sightOf(this.account.board(), this.origin!.at, at);
    return visible === 0 ? 'Out of sight' : cover > 0 ? `Behind cover, ${visible}% visible` : 'In the open';
  }

  private targets(origin: Known): Entry[] {
    const { account, controls } = this;
    return nearestFirst(origin.at, this.enemies).map((enemy): Entry => {
      const { chance, words }: Aiming = controls.desk.myTurn.value ? account.aimAt(enemy) : { words: null };
      const sight = origin.side === this.view.side && this.describeSight(enemy);
      return {
        name: enemy.name,
        look: enemy.look,
        where: stepsAway(origin.at, enemy.at),
        facts: sentences(words, !(words && words.includes('sight')) && sight, enemy.state),
        chance,
        choose: () => controls.point(enemy.at),
      };
    });
  }

  private place(origin: Known, square: Stride): Entry {
    const { account, controls } = this;
    const outlook = account.outlookFrom(square);
    return {
      name: stepsAway(origin.at, square),
      where: account.priceOf(square),
      facts: sentences(describeOutlook(outlook), describeExposure(account.board(), this.enemies, square)),
      chance: bestChance(outlook.shots),
      choose() {
        account.forgetAction?.();
        controls.point({ x: square.x, y: square.y });
      },
    };
  }

  private goals(origin: Known, reach: readonly Stride[]): Entry[] {
    const board = this.account.board();
    const nearest = (landmarks: readonly Landmark[]): (Landmark & { at: Square })[] =>
      nearestFirst(
        origin.at,
        landmarks.map((landmark) => ({
          ...landmark,
          at: nearestFirst(
            origin.at,
            landmark.squares.map((at) => ({ at })),
          )[0]!.at,
        })),
      );
    const marked = nearest(landmarksOf(this.view, board, this.account.landmarks()).filter(({ squares }) => squares[0]));
    const middle = { x: board.width >> 1, y: board.height >> 1 };
    const quarry = this.enemies.map(({ name, at }) => ({ name, squares: [at], isObject: true }));
    const unknown = { name: 'the middle of the map', squares: squaresAround(board, middle, 2), isObject: false };
    return [
      ...marked.filter(({ isObject }) => !isObject),
      ...nearest(quarry.length > 0 ? quarry : [unknown]).slice(0, NEAREST),
      ...marked.filter(({ isObject }) => isObject),
      ...nearest(doorsOf(board)).slice(0, NEAREST),
    ].map((goal) => this.goal(origin, reach, goal));
  }

  /** The move that leads furthest towards it or, with none to make, the thing itself. */
  private goal(origin: Known, reach: readonly Stride[], goal: Landmark & { at: Square }): Entry {
    const { name, squares, isObject, at } = goal;
    const board = this.account.board();
    const open = (isObject ? squaresAround(board, at, 1) : squares).filter(
      (square) => terrainAt(board, square).cost > 0,
    );
    const atHand = distance(origin.at, at) <= Number(isObject);
    const step = atHand || open.length === 0 ? null : stepTowards(board, origin.at, reach, open);
    const where = stepsAway(origin.at, at);
    if (!step) return { name: capitalised(name), where, facts: '', choose: () => this.controls.point(at) };
    const move = this.place(origin, step.square);
    return {
      name: `${step.left > 0 ? 'Towards' : isObject ? 'Next to' : 'To'} ${name}`,
      where,
      facts: sentences(`Go ${move.name}: ${move.where}`, step.left > 0 && `Then ${step.left} more to walk`, move.facts),
      choose: () => move.choose(),
    };
  }
}
