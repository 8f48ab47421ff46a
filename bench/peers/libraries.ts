// The peers are installed in this folder alone, so what is used of them is typed here.
import { createRequire } from 'node:module';
import type { Command, State } from '../../src/rules/match/table.ts';

// This file runs from dist/bench/bench/peers.
const load = createRequire(new URL('../../../../bench/peers/package.json', import.meta.url));

export interface Game {
  setup(): State;
  moves: { give(context: { G: State }, command: Command): State };
}

export interface Client {
  moves: { give(command: Command): void };
  start(): void;
  getState(): { G: State };
}

type Shadowcasting = new (lightPasses: (x: number, y: number) => boolean) => {
  compute(x: number, y: number, radius: number, onSeen: (x: number, y: number) => void): void;
};

export const { Client } = load('boardgame.io/client') as { Client: (options: { game: Game; debug: false }) => Client };
export const { original } = load('immer') as { original: <Value>(draft: Value) => Value };
export const { FOV } = load('rot-js') as { FOV: { PreciseShadowcasting: Shadowcasting } };
