// What a rule system brings to the battle screen. Everything else on it is shared.
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import type { Moment } from '../battle/running-battle.ts';
import type { Cue, Overlay, StageInput, Tableau, ThemeId } from '../game/stage.ts';
import type { Square } from '../rules/board/square.ts';
import type { Shapes } from '../rules/match/rule-system.ts';
import type { Command, SideId, View } from '../rules/match/table.ts';
import type { KeyPairs } from './access/key-sheet.tsx';
import type { Reader } from './access/reader.ts';
import type { LogEntry } from './battle/log.tsx';
import type { Sound } from './sound/recipes.ts';

export interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  readonly yes: string;
  readonly no: string;
}

/** A beat of an animation that is shown in the page and not on the board, such as a card being turned over. */
export interface Showpiece {
  readonly kind: 'showpiece';
  /** How long it stays, at normal speed. */
  readonly ms: number;
  readonly content: JSX.Element;
  /** Heard as it appears. `voice` names the card, which sets the pitch. */
  readonly sound?: Sound;
  readonly voice?: string;
}

/** What the shared screen does for a system's controls. */
export interface Desk<S extends Shapes = Shapes> {
  readonly view: ReadonlySignal<S['view']>;
  /** True while the battle waits for the viewer's command. */
  readonly myTurn: ReadonlySignal<boolean>;
  /** True while a command is being animated, when the view is behind the board. */
  readonly showing: ReadonlySignal<boolean>;
  /** True while the view is `answers.veil(view)`: safe for anyone to see, and its side can still act in it. */
  readonly veiled: ReadonlySignal<boolean>;
  /** Two or more people play. */
  readonly shared: boolean;
  unveil(): void;
  veil(): void;
  /** The person's name if one was given, or else the side's. */
  nameOf(side: SideId): string;
  /** The viewer's side passes now, and is no longer offered moments to answer. */
  stopOffers(): void;
  /** Resolves with the command's events once it is a person's turn again, or with null if it was refused. */
  give(command: S['command']): Promise<readonly S['event'][] | null>;
  byPerson(side: SideId): boolean;
  ask(question: Question): Promise<boolean>;
  /** Says something briefly, such as why an action is not available. */
  notify(message: string): void;
  reveal(square: Square): void;
}

/** How hints get on with what a person has planned on screen and not yet commanded. */
export interface Planning<V extends View = View, C extends Command = Command> {
  /** The view from which to advise. */
  position(): V;
  /** What the hint does with the plan, if there is one. */
  note(): string | null;
  /** Why no hint can be shown now, if none can. */
  refusal?(): string | null;
  /** Takes a hint into the plan. False if its commands are to be given instead. */
  adopt(commands: readonly C[]): boolean;
}

/** One battle's controls and panels. */
export interface Hud {
  readonly tableau: ReadonlySignal<Tableau>;
  readonly overlays: ReadonlySignal<readonly Overlay[]>;
  readonly input: StageInput;
  readonly reader: Reader;
  /** Says whether it used the key. */
  press(event: KeyboardEvent): boolean;
  /** A legal command to give for the view's side without asking, because its person has said so beforehand. */
  standingOrder?(view: View): Command | null;
  readonly planning?: Planning;
  /** An undo or a redo is about to change the position: no command that was planned may follow by itself. */
  rewound?(): void;
  /** Whose turn it is; what will happen and why; what you can do; and the switches on the board. */
  readonly Top: ComponentType;
  readonly Side: ComponentType;
  readonly Bottom: ComponentType;
  readonly Tools: ComponentType;
}

export interface SystemScreen<S extends Shapes = Shapes> {
  /** The colours of its panels. */
  readonly theme: ThemeId;
  /** What it calls one round of play. */
  readonly roundName: string;
  /** Those that give its orders. */
  readonly keys: KeyPairs;
  /** By an event's type: what is heard of events that have no cue, such as a card being drawn. */
  readonly sounds?: Readonly<Record<string, Sound>>;
  /** The few things to know before a first battle. */
  primer(view: S['view']): readonly (readonly [string, string])[];
  tableau(view: S['view']): Tableau;
  cues(moment: Moment<S['view'], S['event']>): (Cue | Showpiece)[];
  log(events: readonly S['event'][], view: S['view']): LogEntry[];
  /** A side's figures, for the briefing and the end screen. */
  forceOf(view: S['view'], side: SideId): JSX.Element;
  createHud(desk: Desk<S>): Hud;
}
