// One draft on the screen: what is in hand, what is selected, and what the checks have found.
import { batch, computed, effect, signal } from '@preact/signals';
import { type Report, reportOn } from '../../editor/checks.ts';
import type { Draft } from '../../editor/draft.ts';
import type { OpenDraft } from '../../editor/open-draft.ts';
import { pieceWith } from '../../editor/pieces.ts';
import { figuresOf } from '../../editor/sides.ts';
import { ownToolsFor, toolsFor } from '../../editor/systems/registry.ts';
import type { Dials, Shape, Stroke, Tool } from '../../editor/tool.ts';
import type { Stage } from '../../game/stage.ts';
import type { Point } from '../../rules/board/square.ts';
import { InputError } from '../../rules/input-error.ts';
import { stageSquare } from './tableau.ts';

/** The checks wait for a pause, because on a large map they take longer than a stroke. */
const CHECK_MS = 200;

export type Tab = 'Tools' | 'Scenario' | 'Sides' | 'Checks';

export class Bench {
  readonly open: OpenDraft;
  /** With none, clicks select and drags move. */
  readonly tool = signal<Tool | null>(null);
  readonly dials = signal<Dials>({ size: 1, seat: 0, metres: 6, text: '' });
  /** The key of a piece. */
  readonly selected = signal<string | null>(null);
  readonly cursor = signal<Point | null>(null);
  /** The points of the stroke that is under way. */
  readonly trail = signal<readonly Point[]>([]);
  /** The draft as it will be if the stroke or the drag ends now. */
  readonly preview = signal<Draft | null>(null);
  /** The place of the finding that was last clicked. */
  readonly pointedAt = signal<Point | null>(null);
  readonly notice = signal<{ readonly message: string } | null>(null);
  readonly failure = signal<unknown>(null);
  readonly tab = signal<Tab>('Tools');
  readonly panel = signal<Tab>('Scenario');
  readonly report = signal<Report | null>(null);
  readonly shown = computed(() => this.preview.value ?? this.draft);
  readonly piece = computed(() => pieceWith(this.shown.value, this.selected.value));
  /** The seat whose forces are open. */
  readonly mustering = signal<number | null>(null);
  stage: Stage | null = null;
  private readonly usualTools: readonly Tool[];
  private readonly own = computed(() => this.draft.own);
  private readonly ownTools = computed(() =>
    ownToolsFor({ system: this.open.file.peek().system, own: this.own.value }),
  );
  private readonly wantedShapes = signal<Readonly<Record<string, Shape>>>({});

  constructor(open: OpenDraft) {
    this.open = open;
    const draft = open.file.peek();
    this.usualTools = toolsFor(draft.system);
    if (figuresOf(draft).length === 0) this.tool.value = this.usualTools[0]!;
  }

  get tools(): readonly Tool[] {
    return [...this.usualTools, ...this.ownTools.value];
  }

  get draft(): Draft {
    return this.open.file.value;
  }

  /** The side that new things belong to, which may have been removed since it was chosen. */
  get seat(): number {
    return Math.max(0, Math.min(this.dials.value.seat, this.draft.sides.length - 1));
  }

  /** On a narrow screen the tabs share one place under the board. On a wide one, tools and checks are always there. */
  show(tab: Tab): void {
    if (tab === 'Scenario' || tab === 'Sides') this.panel.value = tab;
    this.tab.value = tab;
  }

  muster(seat: number): void {
    this.selected.value = null;
    this.mustering.value = seat;
  }

  get shape(): Shape | null {
    const tool = this.tool.value;
    return tool && (tool.shapes.find((shape) => shape === this.wantedShapes.value[shapeKey(tool)]) ?? tool.shapes[0]!);
  }

  strokeThrough(points: readonly Point[]): Stroke {
    const figure = pieceWith(this.draft, this.selected.value)?.figure?.id;
    return { ...this.dials.value, seat: this.seat, shape: this.shape!, points, figure };
  }

  take(tool: Tool | null): void {
    batch(() => {
      this.abandon();
      this.tool.value = tool;
      if (tool && !tool.needsFigure) this.selected.value = null;
    });
  }

  chooseShape(shape: Shape): void {
    const tool = this.tool.value;
    if (!tool?.shapes.includes(shape)) return;
    this.abandon();
    this.wantedShapes.value = { ...this.wantedShapes.value, [shapeKey(tool)]: shape };
  }

  dial(change: Partial<Dials>): void {
    this.dials.value = { ...this.dials.value, ...change };
  }

  /** Forgets the stroke that is under way. */
  abandon(): void {
    batch(() => ([this.trail.value, this.preview.value] = [[], null]));
  }

  say(message: string): void {
    this.notice.value = { message };
  }

  /** Makes a change, or says why it cannot be made. */
  edit(change: () => Draft, topic?: string): boolean {
    return batch(() => {
      try {
        this.open.change(change(), topic);
        [this.pointedAt.value, this.notice.value] = [null, null];
        return true;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.say(error.message);
        return false;
      } finally {
        this.abandon();
      }
    });
  }

  /** A piece's key is its place in a list, so it may mean another piece after a step in time. */
  travel(way: 'undo' | 'redo'): void {
    batch(() => {
      if (this.trail.value.length === 0) this.open[way]();
      this.abandon();
      [this.selected.value, this.pointedAt.value] = [null, null];
    });
  }

  removeSelected(): void {
    const piece = this.piece.value;
    if (piece && this.edit(() => piece.removed()))
      this.selected.value = piece.key.includes('#') ? piece.path.join('.') : null;
  }

  select(key: string): void {
    batch(() => {
      this.take(null);
      this.selected.value = key;
    });
    const at = this.piece.value?.at;
    if (at) this.reveal(at);
  }

  reveal(point: Point): void {
    this.stage?.reveal(stageSquare(point));
  }

  /** The checks of the draft as it is now, without waiting. */
  check(): Report {
    return (this.report.value = reportOn(this.draft));
  }

  /** Until the returned function is called. */
  keepChecking(): () => void {
    return effect(() => {
      const { draft } = this;
      const timer = setTimeout(() => (this.report.value = reportOn(draft)), CHECK_MS);
      return () => clearTimeout(timer);
    });
  }
}

/** Tools that offer the same shapes share the choice among them. */
function shapeKey({ shapes }: Tool): string {
  return shapes.join();
}
