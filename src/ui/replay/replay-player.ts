import { batch, signal, type Signal } from '@preact/signals';
import { type Span, spansOf } from '../../battle/chronicle.ts';
import type { Mistake } from '../../battle/review.ts';
import { setupOf } from '../../battle/setup.ts';
import { lastState, stateAt } from '../../formats/patches.ts';
import type { BattleRecord } from '../../formats/record.ts';
import type { Overlay } from '../../game/stage.ts';
import { sideToAct, viewFor, viewOfAll } from '../../rules/engine.ts';
import { eventsFor, type SideId, type View } from '../../rules/match/table.ts';
import { Narrator } from '../battle/narrator.ts';
import { Theatre } from '../battle/theatre.ts';
import { marksOf, sceneOf } from '../counsel/marks.ts';
import type { ReplayPlace } from '../places.ts';
import type { Desk, Hud } from '../system-screen.ts';

/** The log of a replay holds only this many moments, so that seeking is as quick late in a battle as early. */
const MOMENTS_IN_THE_LOG = 150;

/** A side's view, or null for everything. */
export type Viewpoint = SideId | null;

/** While a battle goes on, its secrets are kept. */
export function viewpointsOf({ record, side }: ReplayPlace): Viewpoint[] {
  const { sides, outcome, practice } = lastState(record);
  const all = sides.map(({ id }) => id);
  const people = all.filter((_, seat) => record.players[seat] === 'person');
  if (outcome || practice || people.length === 0) return [null, ...all];
  return side ? [side] : people;
}

/** Shows a record, at a desk where nobody is ever asked for a command. It never runs the rules. */
export class ReplayPlayer extends Theatre implements Desk {
  readonly record: BattleRecord;
  readonly narrator: Narrator;
  readonly hud: Hud;
  readonly viewpoint: Signal<Viewpoint>;
  readonly spans: Signal<readonly Span[]>;
  /** How many of the spans have been shown. */
  readonly position = signal(0);
  readonly playing = signal(false);
  readonly myTurn = signal(false);
  readonly veiled = signal(false);
  readonly curtained = signal(false);
  readonly shared = false;
  /** Whatever changes the position waits for what came before. */
  private queue: Promise<void> = Promise.resolve();
  private sought = 0;
  private readonly mistake: Mistake | undefined;

  constructor(place: ReplayPlace) {
    super(setupOf(place.record));
    this.record = place.record;
    this.mistake = place.mistake;
    this.viewpoint = signal<Viewpoint>((place.mistake ? place.side : viewpointsOf(place)[0]) ?? null);
    this.spans = signal<readonly Span[]>(spansOf(this.record, this.viewpoint.value));
    this.narrator = new Narrator(this.screen, this.viewAt(0), this.veiled);
    this.cutTo(this.positionAt(place.at ?? 0));
    this.hud = this.screen.createHud(this);
  }

  /** How many of the record's commands have been shown. */
  get commands(): number {
    return this.spans.value[this.position.value - 1]?.to ?? 0;
  }

  /** The positions at which a round begins. */
  get roundStarts(): number[] {
    const begins = ({ from, to }: Span): boolean =>
      this.record.steps.slice(from, to).some(({ patch }) => patch.some(({ path }) => path === '/round'));
    return this.spans.value.flatMap((span, i) => (begins(span) ? i + 1 : []));
  }

  override mount(parent: HTMLElement): void {
    super.mount(parent);
    const scene = this.mistake && sceneOf(this.mistake.better, this.hud.tableau.value.tokens);
    if (scene) void this.mounted.then(() => this.reveal(scene));
  }

  seek(position: number): void {
    this.sought = Math.max(0, Math.min(this.spans.value.length, position));
    this.position.value = this.sought;
    this.interrupt(() => this.cutTo(this.sought));
  }

  lookFrom(viewpoint: Viewpoint): void {
    this.interrupt(() => {
      const { commands } = this;
      batch(() => {
        this.viewpoint.value = viewpoint;
        this.spans.value = spansOf(this.record, viewpoint);
        this.cutTo(this.positionAt(commands));
      });
    });
  }

  seekCommand(commands: number): void {
    this.seek(this.positionAt(commands));
  }

  step(): void {
    this.interrupt(() => this.tellNext());
  }

  togglePlaying(): void {
    if (this.playing.value) return this.halt();
    if (this.position.value === this.spans.value.length) this.seek(0);
    this.playing.value = true;
    this.enqueue(async () => {
      // oxlint-disable-next-line no-await-in-loop -- moments are told one after another
      while (this.playing.value && this.position.value < this.spans.value.length) await this.tellNext();
      if (this.position.value === this.spans.value.length) this.halt();
    });
  }

  give(): Promise<null> {
    return Promise.resolve(null);
  }

  ask(): Promise<boolean> {
    return Promise.resolve(false);
  }

  byPerson(): boolean {
    return false;
  }

  veil(): void {}

  unveil(): void {}

  stopOffers(): void {}

  protected marks(): Overlay[] {
    const { mistake } = this;
    const isThen = mistake && this.position.value === this.positionAt(mistake.at);
    return isThen ? marksOf(mistake.better, this.hud.tableau.value.tokens, 'Better') : [];
  }

  protected halt(): void {
    this.playing.value = false;
  }

  private enqueue(work: () => Promise<void> | void): void {
    this.queue = this.queue.then(work).catch((error: unknown) => this.fail(error));
  }

  private interrupt(work: () => Promise<void> | void): void {
    this.halt();
    this.skip();
    this.enqueue(work);
  }

  private positionAt(commands: number): number {
    return this.spans.value.findLastIndex(({ to }) => to <= commands) + 1;
  }

  /** With everything shown, the panels are those of whoever is to act. */
  private viewAt(commands: number): View {
    const [state, side] = [stateAt(this.record, commands), this.viewpoint.value];
    return side === null ? viewOfAll(state, sideToAct(state) ?? state.sides[0]!.id) : viewFor(state, side);
  }

  private cutTo(position: number): void {
    const [spans, side, { events }] = [this.spans.value, this.viewpoint.value, this.record.opening];
    const story = [
      side === null ? events : eventsFor(events, side),
      ...spans.slice(0, position).map((span) => span.events),
    ];
    batch(() => {
      this.position.value = position;
      this.narrator.cutTo(this.viewAt(this.commands), story.slice(-MOMENTS_IN_THE_LOG));
    });
  }

  private async tellNext(): Promise<void> {
    const span = this.spans.value[this.position.value];
    if (!span) return;
    const before = this.viewAt(span.from);
    this.position.value++;
    await this.narrator.tell(
      { before, after: this.viewAt(span.to), events: span.events },
      this.playing.value ? 'computer' : null,
    );
  }
}
