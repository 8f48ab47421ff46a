// How one rule system's attacks look in the sandbox. Tokens, cues and the log come from its `SystemScreen`.
import type { JSX } from 'preact';
import type { Overlay } from '../../game/stage.ts';
import type { Square } from '../../rules/board/square.ts';
import type { KitShapes } from '../../sandbox/kit.ts';

/** An attack that the rules allow. */
export interface Shown<S extends KitShapes> {
  readonly view: S['view'];
  readonly command: S['command'];
  readonly forecast: S['forecast'];
}

export interface Choosing<S extends KitShapes> {
  readonly view: S['view'];
  /** The usual one first. */
  readonly options: readonly S['command'][];
  onPick(this: void, command: S['command']): void;
}

export interface Lens<S extends KitShapes = KitShapes> {
  /** The portrait for one of the roster, if it is not named by its id. */
  bodyOf?(kind: string): string;
  /** What is always drawn, such as levers. */
  landmarks?(view: S['view']): Overlay[];
  /** Range bands or arcs. They are drawn whether or not the attack is allowed. */
  reach(
    view: S['view'],
    attacker: S['state']['figures'][number],
    weapon: string | undefined,
    at: Square | null,
  ): Overlay[];
  /** What else the attack covers: a blast, a run-up, a fall. */
  area?(shown: Shown<S>): Overlay[];
  Forecast(this: void, shown: Shown<S>): JSX.Element;
  /** Present if the system's attacks can stop for a choice. */
  Chooser?(this: void, choosing: Choosing<S>): JSX.Element;
}
