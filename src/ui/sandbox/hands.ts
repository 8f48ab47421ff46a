// What pointing, dragging and the arrow keys do to a scene.
import { batch, computed, signal } from '@preact/signals';
import type { StageInput, Tableau } from '../../game/stage.ts';
import { fieldSize } from '../../game/board/setting.ts';
import { shifted, type Square } from '../../rules/board/square.ts';
import {
  addFigure,
  addThing,
  changeEntry,
  choosing,
  moveThing,
  removeFigure,
  removeThing,
  swingDoor,
} from '../../sandbox/edits.ts';
import type { Ground } from '../../sandbox/grounds/ground.ts';
import { kitOf, thingsIn } from '../../sandbox/layout.ts';
import { namedAttack } from '../../sandbox/prospects.ts';
import { type Place, placedAs, samePlace, sameThing, type Scene, type Thing } from '../../sandbox/scene.ts';
import type { Change, SceneHistory } from './history.ts';
import { withDragging } from './parts/dragging.ts';
import { tokenAt } from './parts/token-at.ts';

/** A figure's id, or an object. */
export type Piece = string | Thing;

/** What the next click on the board puts there, or does. */
export type Tool = { readonly does: 'figure' | 'thing'; readonly kind: string } | { readonly does: 'door' };

/** An arrow key carries a piece over whatever it cannot stand on, up to this far. */
const LONGEST_HOP = 12;

function moving(piece: Piece, to: Place): Change {
  return (scene) => {
    if (typeof piece === 'string') return changeEntry(scene.chosen ? scene : choosing(scene, piece), piece, { at: to });
    return samePlace(piece.at, to) ? scene : moveThing(scene, piece, to);
  };
}

export class Hands {
  readonly tool = signal<Tool | null>(null);
  readonly seat = signal(0);
  readonly cursor = signal<Square | null>(null);
  /** Where the piece that is being dragged cannot go, and why. */
  readonly blocked = signal<{ readonly at: Square; readonly why: string } | null>(null);
  private readonly taken = signal<Piece | null>(null);
  /** The piece that the arrows move and the form shows. Undo may have taken it off the field. */
  readonly held = computed((): Piece | null => {
    const [piece, scene] = [this.taken.value, this.history.scene.value];
    if (piece === null || typeof piece === 'string') return placedAs(scene, piece) ? piece : null;
    return thingsIn(scene).find((thing) => sameThing(thing, piece)) ?? null;
  });
  readonly input: StageInput;
  private readonly history: SceneHistory;
  private readonly tableau: () => Tableau;
  private readonly ground: Ground;

  /** While `isBusy`, the board only pans. */
  constructor(history: SceneHistory, tableau: () => Tableau, isBusy: () => boolean, interrupt: () => void) {
    this.history = history;
    this.tableau = tableau;
    this.ground = kitOf(this.scene).ground;
    this.taken.value = this.scene.chosen;
    const pointing: StageInput = {
      hover: (square) => (this.cursor.value = this.tool.value ? square : null),
      pick: (square) => (isBusy() ? interrupt() : this.pick(square)),
      cancel: () => {
        if (!isBusy()) this.letGo();
      },
    };
    this.input = withDragging<Piece>(pointing, {
      lift: (square) => (isBusy() ? null : this.lift(square)),
      carry: (piece, to) => this.carry(piece, to),
      drop: () => this.drop(),
    });
  }

  private get scene(): Scene {
    return this.history.scene.value;
  }

  squareOf(piece: Piece): Square {
    return this.ground.squareOf(typeof piece === 'string' ? placedAs(this.scene, piece)!.entry.at : piece.at);
  }

  pieceAt(square: Square): Piece | null {
    const covers = (thing: Thing): boolean => this.ground.covers(this.scene.source.scenario, thing, square);
    return tokenAt(this.tableau().tokens, square)?.id ?? thingsIn(this.scene).findLast(covers) ?? null;
  }

  hold(piece: Piece | null): void {
    this.taken.value = piece;
    this.cursor.value = null;
  }

  /** A second time, it puts the tool down. */
  take(tool: Tool): void {
    this.tool.value = JSON.stringify(tool) === JSON.stringify(this.tool.value) ? null : tool;
  }

  choose(id: string | null, target: Scene['target'] = this.scene.target): void {
    this.history.ask((scene) => choosing(scene, id, target));
    this.hold(id);
  }

  aim(target: Scene['target']): void {
    this.history.ask((scene) => choosing(scene, scene.chosen, target));
    if (typeof target === 'string') this.hold(target);
  }

  swap(): void {
    const { chosen, target } = this.scene;
    if (typeof target === 'string') this.choose(target, chosen);
  }

  pick(square: Square): void {
    const [tool, piece, { chosen, target }] = [this.tool.value, this.pieceAt(square), this.scene];
    if (tool && !(typeof piece === 'string' && tool.does !== 'door')) return this.use(tool, square);
    this.tool.value = null;
    if (typeof piece !== 'string') {
      return namedAttack(this.scene)?.aim === 'square' ? this.aim(this.ground.placeOf(square)) : this.hold(piece);
    }
    const isFoe = chosen !== null && placedAs(this.scene, piece)!.seat !== placedAs(this.scene, chosen)!.seat;
    if (!isFoe) this.choose(piece);
    else if (piece === target && piece === this.held.value) this.swap();
    else this.aim(piece);
  }

  /** Takes back the latest choice, and says whether there was one. */
  letGo(): boolean {
    const { chosen, target } = this.scene;
    const held = this.held.value;
    if (this.tool.value) this.tool.value = this.cursor.value = null;
    else if (held) {
      const at = this.squareOf(held);
      this.hold(null);
      this.cursor.value = at;
    } else if (target !== null) this.aim(null);
    else if (chosen !== null) this.choose(null);
    else return false;
    return true;
  }

  remove(): void {
    const piece = this.held.value;
    if (piece)
      this.history.edit((scene) =>
        typeof piece === 'string' ? removeFigure(scene, piece) : removeThing(scene, piece),
      );
  }

  /** Moves the held piece, or with a tool or empty hands the cursor. Returns where that now is. */
  nudge(step: Square): Square {
    const piece = this.tool.value ? null : this.held.value;
    if (!piece) return (this.cursor.value = this.stepped(step));
    const from = this.squareOf(piece);
    let first: string | undefined;
    for (let strides = 1; strides <= LONGEST_HOP; strides++) {
      const to = shifted(from, step, strides * this.ground.stride);
      this.carry(piece, to);
      if (!this.blocked.value) break;
      first ??= this.blocked.value.why;
      this.blocked.value = { at: to, why: first };
    }
    this.drop();
    return this.squareOf(this.held.value!);
  }

  private stepped(step: Square): Square {
    const { width, height } = fieldSize(this.tableau());
    const held = this.held.value;
    const from = this.cursor.value ?? (held ? this.squareOf(held) : { x: width >> 1, y: height >> 1 });
    const { x, y } = shifted(from, step);
    return { x: Math.min(width - 1, Math.max(0, x)), y: Math.min(height - 1, Math.max(0, y)) };
  }

  private lift(square: Square): { piece: Piece; at: Square } | null {
    const [piece, held] = [this.pieceAt(square), this.held.value];
    if (piece === null) return null;
    const isLoose =
      typeof piece === 'string' || !this.ground.isFixture(piece) || piece === held || this.scene.added.includes(piece);
    if (!isLoose) return null;
    this.hold(piece);
    return { piece, at: this.squareOf(piece) };
  }

  private carry(piece: Piece, to: Square): void {
    const at = this.ground.placeOf(to);
    batch(() => {
      const why = this.history.preview(moving(piece, at));
      this.blocked.value = why === null ? null : { at: to, why };
      if (why === null && typeof piece !== 'string') this.taken.value = { kind: piece.kind, at };
    });
  }

  private drop(): void {
    batch(() => {
      this.history.keepPreview();
      if (this.blocked.value) this.history.notify(this.blocked.value.why);
      this.blocked.value = null;
    });
  }

  private use(tool: Tool, square: Square): void {
    const at = this.ground.placeOf(square);
    if (tool.does === 'door') return void this.history.edit((scene) => swingDoor(scene, square));
    if (tool.does === 'thing') {
      if (this.history.edit((scene) => addThing(scene, { kind: tool.kind, at })))
        this.taken.value = { kind: tool.kind, at };
      return;
    }
    // The first figure asks the question, and the first enemy is what it asks about.
    const placing: Change = (scene) => {
      const next = addFigure(scene, tool.kind, this.seat.value, at);
      const { entry, seat } = next.figures.at(-1)!;
      if (!next.chosen) return choosing(next, entry.id);
      return seat === placedAs(next, next.chosen)!.seat ? next : { ...next, target: next.target ?? entry.id };
    };
    if (this.history.edit(placing)) this.taken.value = this.scene.figures.at(-1)!.entry.id;
  }
}
