// What a rule system must provide for its party to be shown between battles.
import type { JSX } from 'preact';
import type { FigureLook } from '../../game/stage.ts';
import type { Soldier } from '../../operations/carrier.ts';
import type { Command, GameEvent, View } from '../../rules/match/table.ts';

export interface WardProps {
  /** The patient is to act in it. */
  readonly view: View;
  readonly onChoose: (command: Command) => void;
}

export interface PartyView {
  lookOf(soldier: Soldier): FigureLook;
  /** Its wounds and its kit. */
  readonly Condition: (props: { soldier: Soldier }) => JSX.Element;
  /** In a few words each. */
  changes(from: Soldier, to: Soldier): string[];
  /** Only where healing is chosen and rolled. */
  readonly ward?: {
    readonly Chooser: (props: WardProps) => JSX.Element;
    readonly Results: (props: { events: readonly GameEvent[]; party: readonly Soldier[] }) => JSX.Element;
  };
}
