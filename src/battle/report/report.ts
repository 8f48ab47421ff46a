// The report on a battle's dice. It reads the record and never runs the rules. docs/report.md describes it.
import { z } from 'zod';
import { sumOf } from '../../ai/best.ts';
import { lastState } from '../../formats/patches.ts';
import type { BattleRecord } from '../../formats/record.ts';
import type { State } from '../../rules/match/table.ts';
import { accountFor } from './accounts/registry.ts';
import { type Account, type Entry, idSchema, type Told } from './entry.ts';
import { type DieTally, facesRolled } from './faces.ts';
import { chanceOfAtLeast, chanceOfAtMost } from './tails.ts';

const MOST_SWINGS = 5;
/** A side's hits over fewer attacks than this can hardly show anything. */
const FEWEST_ATTACKS = 10;
/** Fair dice are called unusual in at most about this share of battles. */
const UNUSUAL = 0.01;

export interface SideTally {
  readonly name: string;
  readonly attacks: number;
  readonly hits: number;
  readonly expectedHits: number;
  /** The chance of at least so many hits if they were above expectation, and otherwise of at most so many. */
  readonly chance: number;
  readonly damage: number;
  readonly averted: number;
  readonly expectedDamage: number;
}

/** An entry whose attacker and target are names. */
export interface Attack extends Readonly<Entry> {
  readonly seat: number;
}

export interface Report {
  readonly account: Account;
  readonly verdict: 'no-dice' | 'too-few' | 'ordinary' | 'unusual';
  /** How many tests were made, and how often fair dice stray as far as the oddest of them in any one. */
  readonly tests: number;
  readonly chance: number;
  readonly sides: readonly SideTally[];
  readonly dice: readonly DieTally[];
  /** Those whose damage was furthest from expectation, the furthest first. */
  readonly swings: readonly Attack[];
  /** Attack events that could not be read. */
  readonly unread: number;
  readonly practice: boolean;
  /** Some faces were chosen with `load-dice`. */
  readonly loaded: boolean;
}

const figureSchema = z.object({ id: idSchema, name: idSchema, side: idSchema });

function figuresIn(states: readonly (State & { figures?: unknown })[]): Map<string, z.infer<typeof figureSchema>> {
  const listed = states.flatMap(({ figures }): unknown[] => (Array.isArray(figures) ? figures : []));
  return new Map(listed.flatMap((each) => figureSchema.safeParse(each).data ?? []).map((each) => [each.id, each]));
}

function storyOf({ opening, steps }: BattleRecord): Told[] {
  let { round } = opening.state;
  return steps.flatMap(({ events, patch }, command) => {
    const told = events.map((event) => ({ event, command, round }));
    const change = patch.findLast(({ path }) => path === '/round');
    if (change && 'value' in change && typeof change.value === 'number') round = change.value;
    return told;
  });
}

function tallyOf(name: string, attacks: readonly Attack[]): SideTally {
  const chances = attacks.map(({ chance }) => chance);
  const [hits, expectedHits] = [attacks.filter(({ hit }) => hit).length, sumOf(chances, Number)];
  return {
    name,
    attacks: attacks.length,
    hits,
    expectedHits,
    chance: (hits > expectedHits ? chanceOfAtLeast : chanceOfAtMost)(hits, chances),
    damage: sumOf(attacks, ({ damage }) => damage),
    averted: sumOf(attacks, ({ averted }) => averted),
    expectedDamage: sumOf(attacks, ({ expected }) => expected),
  };
}

/** The more tests there are, the more often one of them looks odd. */
export function inAnyOf(tests: number, chance: number): number {
  return Math.min(1, tests * chance);
}

export function isUnusual(chance: number): boolean {
  return chance < UNUSUAL;
}

function judge(sides: readonly SideTally[], dice: readonly DieTally[]): Pick<Report, 'verdict' | 'tests' | 'chance'> {
  const attackers = sides.filter(({ attacks }) => attacks > 0);
  const ofFaces = dice.flatMap(({ chance }) => chance ?? []);
  // Good luck would be as suspect as bad, so each side's one tail counts twice.
  const chances = [...attackers.map(({ chance }) => 2 * chance), ...ofFaces];
  const tests = chances.length;
  const chance = tests > 0 ? inAnyOf(tests, Math.min(...chances)) : 1;
  if (isUnusual(chance)) return { verdict: 'unusual', tests, chance };
  if (dice.length + tests === 0) return { verdict: 'no-dice', tests, chance };
  const enough = ofFaces.length > 0 || attackers.some(({ attacks }) => attacks >= FEWEST_ATTACKS);
  return { verdict: enough ? 'ordinary' : 'too-few', tests, chance };
}

export function swingOf({ damage, averted, expected }: Attack): number {
  return damage + averted - expected;
}

export function reportOn(record: BattleRecord): Report {
  const [first, last] = [record.opening.state, lastState(record)];
  const account = accountFor(first.system);
  const figures = figuresIn([first, last]);
  const story = storyOf(record);
  const attacks = account
    .entries(story, (id) => figures.get(id)?.side)
    .flatMap((entry): Attack[] => {
      const attacker = figures.get(entry.attacker);
      const seat = first.sides.findIndex(({ id }) => id === attacker?.side);
      const target = entry.target === null ? null : (figures.get(entry.target)?.name ?? entry.target);
      return attacker && seat >= 0 ? [{ ...entry, seat, attacker: attacker.name, target }] : [];
    });
  const sides = first.sides.map(({ name }, seat) =>
    tallyOf(
      name,
      attacks.filter((attack) => attack.seat === seat),
    ),
  );
  const dice = facesRolled(record);
  return {
    account,
    ...judge(sides, dice),
    sides,
    dice,
    swings: attacks
      .filter((attack) => Math.abs(swingOf(attack)) >= 0.05)
      .toSorted((a, b) => Math.abs(swingOf(b)) - Math.abs(swingOf(a)))
      .slice(0, MOST_SWINGS),
    unread: story.filter(({ event }) => event.type === 'attack').length - attacks.length,
    practice: first.practice || last.practice,
    loaded: record.steps.some(({ command }) => command.type === 'load-dice'),
  };
}
