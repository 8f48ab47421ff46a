import { signal } from '@preact/signals';
import type { LogEntry } from '../battle/log.tsx';
import type { Theatre } from '../battle/theatre.ts';
import type { News } from './reader.ts';
import { sentences, spokenEntry } from './spoken.ts';

/** Only a battle that nobody touches gets this far. */
const MOST_LINES = 200;

export interface Line {
  readonly id: number;
  readonly text: string;
}

export type Scene = Pick<Theatre, 'view' | 'hud' | 'curtained' | 'nameOf'>;

/** The entries that have been told since the log was `before`. None if it has been written afresh, as after an undo. */
function toldSince(before: readonly LogEntry[], log: readonly LogEntry[]): LogEntry[] {
  const [last, same] = [before.at(-1), log[before.length - 1]];
  if (before[0]?.text !== (last && log[0]?.text) || last?.text !== same?.text) return [];
  const repeats = (same?.times ?? 1) - (last?.times ?? 1);
  return [...Array.from({ length: repeats }, () => same!), ...log.slice(before.length)];
}

/** Decides what a screen reader hears: each event once, and of the rest only what has changed. */
export class Announcer {
  /** What has been said since the person last did something. */
  readonly lines = signal<readonly Line[]>([]);
  private readonly scene: Scene;
  private log: readonly LogEntry[];
  private known = new Set<string>();
  private sighted = new Set<string>();
  private count = 0;
  /** Goes up with each event, after which what is asked is worth hearing again. */
  private moment = 0;
  private choices = 0;

  constructor(scene: Scene, log: readonly LogEntry[]) {
    this.scene = scene;
    this.log = log;
  }

  say(...texts: readonly string[]): void {
    if (texts.length === 0 || this.scene.curtained.peek()) return;
    const lines = texts.map((text) => ({ id: this.count++, text }));
    this.lines.value = [...this.lines.peek(), ...lines].slice(-MOST_LINES);
  }

  /** Leaves nothing in the page for the next person at the screen. */
  clear(): void {
    if (this.lines.peek().length > 0) this.lines.value = [];
  }

  follow(log: readonly LogEntry[]): void {
    const told = toldSince(this.log, log);
    this.log = log;
    this.moment++;
    this.say(...told.map(spokenEntry));
  }

  /** `onBoard` is false while Enter would press a button instead. */
  catchUp(onBoard = true): void {
    if (this.scene.curtained.peek()) return this.forget();
    const news = this.news(onBoard);
    const fresh = news.filter(({ key, text }) => text && !this.known.has(key));
    this.known = new Set(news.map(({ key }) => key));
    this.say(...fresh.map(({ text }) => text));
  }

  /** A choice from the lists is answered even if it changes nothing. */
  expectChoice(): void {
    this.choices++;
  }

  repeat(onBoard = true): void {
    this.forget();
    this.catchUp(onBoard);
  }

  private forget(): void {
    this.known.clear();
    this.sighted.clear();
  }

  private news(onBoard: boolean): News[] {
    const { reader } = this.scene.hud;
    const [{ side, toAct }, cursor] = [this.scene.view.peek(), reader.cursor.peek()];
    const here = cursor ? reader.describe(cursor) : '';
    const place = cursor ? `${this.choices} ${cursor.x} ${cursor.y}` : `${this.choices}`;
    const pointed = { key: `at ${place}`, text: here };
    if (!reader.myTurn.peek()) {
      const other = toAct !== null && toAct !== side;
      return [{ key: `turn ${toAct}`, text: other ? `${this.scene.nameOf(toAct)} to act.` : '' }, pointed];
    }
    const [asked, sightings, { about, enter }] = [reader.asked(), reader.sightings(), reader.offer()];
    const unheard = sightings.filter(({ key }) => !this.sighted.has(`${side} ${key}`));
    this.sighted = new Set(sightings.map(({ key }) => `${side} ${key}`));
    const offer = [sentences(...about), sentences(enter && `${onBoard ? 'Enter' : 'Enter on the board'}: ${enter}`)];
    return [
      ...unheard,
      { key: `${this.moment} ${side} ${asked}`, text: asked },
      pointed,
      { key: `${this.moment} ${place} ${offer[0]}`, text: offer[0]! },
      { key: `${this.moment} ${place} ${asked} ${enter}`, text: offer[1]! },
    ];
  }
}
