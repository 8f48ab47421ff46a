import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { DiceCup, seededRng } from '../../src/rules/dice/dice-cup.ts';
import { feedMutations } from './mutations.ts';
import { playChecked } from './random-game.ts';

export interface Trial {
  readonly scenario: string;
  /** 1 if nobody conceded. */
  readonly playedOut: number;
  readonly commands: number;
  readonly undoable: number;
  readonly files: number;
  readonly ms: number;
  readonly failure: string | null;
}

// The dearest checks are thinned out.
const PLAY_OUT_EVERY = 5;
const LATEST_CONCESSION = 100;
const COMPARE_EVERY = 25;
const FILES_EVERY = 20;
const MUTATIONS_EVERY = 4;

/** One game, which follows from the seed and its number alone. The default export is what a worker thread runs. */
export default function trial({ seed, game, whole }: { seed: string; game: number; whole: boolean }): Trial {
  const file = BUILT_IN_SCENARIOS[(game - 1) % BUILT_IN_SCENARIOS.length]!;
  const visit = Math.ceil(game / BUILT_IN_SCENARIOS.length);
  const start = performance.now();
  try {
    const concedeAfter =
      whole || visit % PLAY_OUT_EVERY === 1
        ? Infinity
        : new DiceCup(seededRng(`${seed}-${game}/concession`)).die(LATEST_CONCESSION);
    const thoroughness = { compareEvery: COMPARE_EVERY, throughFiles: visit % FILES_EVERY === 1, concedeAfter };
    const { record, undoable } = playChecked(file, `${seed}-${game}`, thoroughness);
    const files = visit % MUTATIONS_EVERY === 1 ? feedMutations(record, `${seed}-${game}`) : 0;
    const playedOut = Number(record.steps.length <= concedeAfter);
    const ms = performance.now() - start;
    return { scenario: file.id, playedOut, commands: record.steps.length, undoable, files, ms, failure: null };
  } catch (error) {
    const { message, cause } = error as Error;
    const where = cause instanceof Error ? (cause.stack?.match(/^\s+at .*/gm)?.slice(0, 3) ?? []) : [];
    return {
      scenario: file.id,
      playedOut: 0,
      commands: 0,
      undoable: 0,
      files: 0,
      ms: 0,
      failure: [message, ...where].join('\n'),
    };
  }
}
