// The peers are installed in this folder alone, so what is used of them is typed here.
import { createRequire } from 'node:module';
import type { Command } from '../../src/rules/match/table.ts';

// This file runs from dist/bench/bench/peers.
const load = createRequire(new URL('../../../../bench/peers/package.json', import.meta.url));

/** What boardgame.io hands to each of a game's functions. Players are '0', '1'… */
export interface Context<G> {
  readonly G: G;
  readonly ctx: { readonly currentPlayer: string };
}

export interface Game<G> {
  setup(): G;
  moves: { give(context: Context<G>, command: Command): G | void };
  turn?: {
    order: { first(context: Context<G>): number; next(context: Context<G>): number };
    endIf(context: Context<G>): boolean;
  };
  endIf?(context: Context<G>): { score: number } | undefined;
  disableUndo?: boolean;
}

export interface Client<G> {
  moves: { give(command: Command): void };
  start(): void;
  getState(): Context<G>;
}

interface SearchNode {
  readonly parentAction: { readonly payload: { readonly args: readonly [Command] } };
  readonly children: readonly SearchNode[];
  readonly visits: number;
  readonly value: number;
}

type Bot = new <G>(options: {
  game: Game<G>;
  seed: string;
  enumerate(position: G): { move: 'give'; args: [Command] }[];
  objectives(position: G): Record<string, { checker(): boolean; readonly weight: number }>;
  iterations(): number;
  playoutDepth(position: G): number;
}) => { play(state: Context<G>, player: string): Promise<{ metadata: SearchNode }> };

type Shadowcasting = new (lightPasses: (x: number, y: number) => boolean) => {
  compute(x: number, y: number, radius: number, onSeen: (x: number, y: number) => void): void;
};

export const { Client } = load('boardgame.io/client') as {
  Client: <G>(options: { game: Game<G>; debug: false }) => Client<G>;
};
export const { MCTSBot } = load('boardgame.io/ai') as { MCTSBot: Bot };
export const { InitializeGame } = load('boardgame.io/internal') as {
  InitializeGame: <G>(options: { game: Game<G>; numPlayers: number }) => Context<G>;
};
export const { original, setAutoFreeze } = load('immer') as {
  original: <Value>(draft: Value) => Value;
  setAutoFreeze: (on: boolean) => void;
};
export const { FOV } = load('rot-js') as { FOV: { PreciseShadowcasting: Shadowcasting } };
