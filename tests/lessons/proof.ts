// Plays a lesson through the rules, and lists whatever in it is not so.
import { isTask, type Lesson, type Step } from '../../src/lessons/format.ts';
import { fits, isObject, valueAt } from '../../src/lessons/patterns.ts';
import { quotesIn, spoken, withoutQuotes } from '../../src/lessons/quotes.ts';
import { factsAt, playThrough, type Position, reseeded, standingOf, startsOf } from '../../src/lessons/runner.ts';
import { systemById } from '../../src/rules/systems.ts';

const MOST_WORDS = 38;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
/** A number that stands by itself. The names of dice, such as d20 and W20, are not numbers. */
const BARE_NUMBER = new RegExp(`\\b(\\d|(${NUMBER_WORDS.slice(2).join('|')})\\b)`, 'i');
const SEEDS = ['a', 'b', 'c', 'd'];

/** A path, or several joined by " + " and " - ". */
function valueOf(facts: object, source: string) {
  // A number that is only an example, and no claim, is its own source.
  if (/^\d+$/.test(source)) return Number(source);
  const [first, ...terms] = source.split(/ (?=[+-] )/);
  return terms.reduce(
    (sum, term) => Number(sum) + Number(`${term[0]}1`) * Number(valueAt(facts, term.slice(2))),
    valueAt(facts, first!),
  );
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return new Intl.ListFormat('en-GB').format(value.map(inWords));
  if (!isObject(value)) return String(value);
  return 'face' in value ? inWords(value.face) : `${inWords(value.width)}x${inWords(value.height)}`;
}

function says(words: string, value: unknown) {
  if (typeof value !== 'number') return words === inWords(value);
  if (NUMBER_WORDS.includes(words.toLowerCase())) return NUMBER_WORDS[value] === words.toLowerCase();
  const scaled = words.endsWith('%') && value <= 1 ? 100 * value : value;
  return (
    Number(words.replace('−', '-').replace('%', '')) === Number(scaled.toFixed(/\.(\d+)/.exec(words)?.[1]!.length))
  );
}

function textFaults(text: string, facts: object) {
  const words = spoken(text).split(/\s+/).length;
  return [
    words > MOST_WORDS && `has ${words} words`,
    BARE_NUMBER.test(withoutQuotes(text)) && `states a number without its source: ${spoken(text)}`,
    /[{}|]/.test(spoken(text)) && 'has a broken quote',
    ...quotesIn(text).map(({ words, source }) => {
      const value = valueOf(facts, source);
      return !says(words, value) && `says ${words}, but ${source} is ${JSON.stringify(value)}`;
    }),
  ];
}

function taskFaults(step: Step, { rolled, state, replies }: Position) {
  const dice = rolled.map(([faces, face]) => `d${faces}:${face}`).join(' ');
  return [
    // A step's dice are the same every time, so it must own up to every one.
    rolled.map(([, face]) => face).join() !== step.dice.join() && `loads [${step.dice.join()}], but rolls [${dice}]`,
    replies.length > 0 && `leaves the enemy with ${JSON.stringify(replies)}`,
    state.outcome !== null && 'ends the battle',
  ];
}

function puzzleFaults(step: Step, start: Position) {
  const tries = SEEDS.map((seed) => reseeded(start, seed));
  const endsAs = (position: Position) => standingOf(playThrough(position, step).position, step);
  const wrongly = tries.map((position) => playThrough({ ...position, toDo: step.puzzle!.wrong }, step).position);
  return [
    standingOf(start, step) !== 'open' && 'is over before it begins',
    tries.some((position) => endsAs(position) !== 'done') && 'is not solved by its solution',
    wrongly.some((position) => standingOf(position, step) !== 'failed') && 'is solved by its wrong answer',
    wrongly.some(({ toDo }) => toDo.length > 0) && 'has a wrong answer that cannot be played',
  ];
}

function stepFaults(step: Step, start: Position) {
  const end = playThrough(start, step).position;
  const facts = { ...factsAt(start, step), next: factsAt(end, step) };
  const texts = step.puzzle ? [step.say, step.puzzle.hint, step.puzzle.solved] : [step.say];
  const places = [step.look, ...step.point.map((pointer) => 'at' in pointer && pointer.at)];
  return [
    ...texts.flatMap((text) => textFaults(text, facts)),
    ...Object.entries(step.holds).map(
      ([path, pattern]) =>
        !fits(facts, { [path]: pattern }) &&
        `takes for granted ${path}, which is ${JSON.stringify(valueAt(facts, path))}`,
    ),
    ...step.rules.map((rule) => !systemById(start.state.system).rulebook[rule] && `names no rule: ${rule}`),
    ...places.map((id) => typeof id === 'string' && !valueAt(start.state, `figures.${id}`) && `points at no ${id}`),
    isTask(step) && end === start && 'is done before it begins',
    ...(step.puzzle ? puzzleFaults(step, start) : taskFaults(step, end)),
  ];
}

export function faultsOf(lesson: Lesson): string[] {
  return lesson.scenes.flatMap((scene, s) =>
    startsOf(lesson, scene).flatMap((start, i) =>
      stepFaults(scene.steps[i]!, start).flatMap((fault) => (fault ? `Scene ${s + 1}, step ${i + 1} ${fault}` : [])),
    ),
  );
}
