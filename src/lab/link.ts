// What the lab shows, as the detail of its address. docs/lab.md describes the format.
import { z } from 'zod';
import { InputError, parseOrRefuse } from '../rules/input-error.ts';
import { wholeNumberKey } from '../rules/match/odds-roll.ts';
import { type Bench, initialValues, type Setup } from './bench.ts';
import { textOf, type Values } from './inputs.ts';
import { LABS, placeOf } from './labs.ts';
import { openingValues } from './setups.ts';

const VERSION = 1;
const LONGEST_LINK = 4000;
const PLUS_ONE = 'plus-one';
const PIN = 'pin.';
export const EVEN_ODDS = 50;

export interface Experiment extends Setup {
  readonly pin: Values | null;
  /** Whether the distribution shows the chance of each value or more. */
  readonly atLeast: boolean;
  /** The input, and the result, of the second plot. Null leaves them to the bench. */
  readonly by: string | null;
  readonly show: string | null;
}

/** The four mechanics, each at the score nearest to this chance in per cent. */
interface Comparison {
  readonly from: number;
}

export type Study = Experiment | Comparison;

export function experimentOn(bench: Bench, values = openingValues(bench)): Experiment {
  return { bench, values, pin: null, atLeast: false, by: null, show: null };
}

type Pair = readonly [string, string];

function differences(values: Values, from: Values, prefix = ''): Pair[] {
  return Object.keys(from).flatMap((key): Pair[] =>
    values[key] === from[key] ? [] : [[prefix + key, textOf(values[key]!)]],
  );
}

/** A plus and a comma stay as they are, so that dice and lists can be read. */
function escaped(text: string): string {
  return encodeURIComponent(text).replaceAll('%2B', '+').replaceAll('%2C', ',');
}

function written(path: string, pairs: readonly Pair[]): string {
  const query = pairs.map(([key, value]) => `${key}=${escaped(value)}`).join('&');
  return `${VERSION}/${path}${query && '?'}${query}`;
}

export function detailOf(study: Study): string {
  if ('from' in study) return written(PLUS_ONE, study.from === EVEN_ODDS ? [] : [['from', `${study.from}`]]);
  const { bench, values, pin, atLeast, by, show } = study;
  const { lab, id } = placeOf(bench);
  const view = Object.entries({ plot: atLeast && 'at-least', by, show, pin: pin && '1' });
  return written(`${lab.id}/${id}`, [
    ...differences(values, initialValues(bench)),
    ...view.filter((pair): pair is [string, string] => Boolean(pair[1])),
    ...(pin ? differences(pin, values, PIN) : []),
  ]);
}

function pairsIn(query: string): Pair[] {
  // Unlike a form's, this plus is a plus.
  const pairs = [...new URLSearchParams(query.replaceAll('+', '%2B'))];
  const twice = pairs.find(([key], i) => pairs.findIndex(([other]) => other === key) < i);
  if (twice) throw new InputError(`The link gives "${twice[0]}" twice.`);
  return pairs;
}

function checked<Shape extends z.ZodRawShape>(
  shape: Shape,
  pairs: readonly Pair[],
): Partial<z.output<z.ZodObject<Shape>>> {
  const parsed = parseOrRefuse(z.strictObject(shape).partial(), Object.fromEntries(pairs), 'The link is not valid');
  return parsed as Partial<z.output<z.ZodObject<Shape>>>;
}

function benchAt(path: string): Bench {
  const [labId, id = '', ...more] = path.split('/');
  const lab = LABS.find((each) => each.id === labId);
  if (!lab)
    throw new InputError(
      `The lab has no "${labId}"; it has: ${[...LABS.map((each) => each.id), PLUS_ONE].join(', ')}.`,
    );
  if (more.length === 0 && Object.hasOwn(lab.benches, id)) return lab.benches[id]!;
  throw new InputError(
    `${lab.name} has no roll "${[id, ...more].join('/')}"; its rolls are: ${Object.keys(lab.benches).join(', ')}.`,
  );
}

function experimentIn(bench: Bench, pairs: readonly Pair[]): Experiment {
  const keys = Object.keys(bench.inputs);
  const inputs = Object.fromEntries(
    ['', PIN].flatMap((prefix) => keys.map((key) => [prefix + key, bench.inputs[key]!.schema])),
  );
  const view = { plot: z.literal('at-least'), by: z.enum(keys), show: z.string().max(20), pin: z.literal('1') };
  const given = checked({ ...inputs, ...view }, pairs) as Partial<Values>;
  const over = (base: Values, prefix: string): Values =>
    Object.fromEntries(keys.map((key) => [key, given[prefix + key] ?? base[key]!]));
  const values = over(initialValues(bench), '');
  const pinned = pairs.some(([key]) => key === 'pin' || key.startsWith(PIN));
  const { by = null, show = null } = given as Partial<Record<string, string>>;
  return { bench, values, pin: pinned ? over(values, PIN) : null, atLeast: 'plot' in given, by, show };
}

/** Throws an InputError that names the cause. */
export function studyIn(detail: string): Study {
  if (detail === '') return experimentOn(Object.values(LABS[0]!.benches)[0]!);
  if (detail.length > LONGEST_LINK)
    throw new InputError(`The link is too long; the limit is ${LONGEST_LINK} characters.`);
  const [, version, path, query = ''] = /^(\d+)\/([^?]*)(?:\?(.*))?$/.exec(detail) ?? [];
  if (Number(version) > VERSION) {
    throw new InputError(
      `The link is of version ${version}, from a newer Enfilade. This one reads version ${VERSION}.`,
    );
  }
  if (Number(version) !== VERSION) throw new InputError('The link is damaged or cut short. Copy the whole of it.');
  const pairs = pairsIn(query);
  if (path !== PLUS_ONE) return experimentIn(benchAt(path!), pairs);
  return { from: checked({ from: wholeNumberKey(0, 100) }, pairs).from ?? EVEN_ODDS };
}
