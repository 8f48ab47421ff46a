// One attack, carried out by the rules. It is played from its start each time that a die or a choice is added.
import type { MapChanges } from '../rules/board/grid-map.ts';
import { type Rolled, seededRng } from '../rules/dice/dice-cup.ts';
import { carryOut } from '../rules/engine.ts';
import { figureById } from '../rules/match/figures.ts';
import type { Command, GameEvent } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';
import { removeThing } from './edits.ts';
import type { Kit, LineUp } from './kit.ts';
import { kitOf, type Layout, thingsIn } from './layout.ts';
import type { Placed, Scene, Thing } from './scene.ts';

export interface Inputs {
  /** Faces from real dice, in the order of rolling. */
  readonly faces: readonly number[];
  readonly choices: readonly Command[];
  /** For the dice after those. With null, they are asked for. */
  readonly seed: string | null;
}

export interface Step {
  readonly before: Layout;
  readonly after: Layout;
  readonly events: readonly GameEvent[];
}

interface Die {
  readonly sides: number;
  readonly purpose: string;
}

export interface Attempt {
  /** The commands that have been carried out in full. */
  readonly steps: readonly Step[];
  readonly rolled: readonly (Die & { readonly face: number })[];
  /** The dice that are needed next, and known to be. */
  readonly wanted: readonly Die[];
  /** The choice that is open, the usual answer first. */
  readonly options: readonly Command[];
}

/** What the flow of turns tells, which is no part of an attack. */
const OF_THE_TURN: ReadonlySet<string> = new Set(['outcome', 'phase']);

/** Each die with what it was for, and the index of the throw that it belongs to. */
function explained(
  kit: Kit,
  { before, events }: Step,
  dice: readonly Rolled[],
): (Die & { face: number; cast: number })[] {
  const purposes = kit
    .purposes(events, (id) => figureById(before, id)!.name)
    .flatMap(([count, purpose], cast) => Array.from({ length: count }, () => ({ purpose, cast })));
  return dice.map(([sides, face], i) => ({ sides, face, ...(purposes[i] ?? { purpose: '', cast: -i - 1 }) }));
}

export function attempt(kit: Kit, { state, held = state, command }: LineUp, { faces, choices, seed }: Inputs): Attempt {
  let before: Layout = { ...held, rng: { ...seededRng(seed ?? ''), loaded: faces } };
  const [steps, rolled, chosen]: [Step[], Attempt['rolled'][number][], Command[]] = [[], [], [...choices]];
  for (let options = [command]; options.length > 0;) {
    const next = options.length === 1 ? options[0] : chosen.shift();
    if (!next) return { steps, rolled, wanted: [], options };
    const played = carryOut(before, next);
    const step = {
      before,
      after: played.state as Layout,
      events: played.events.filter(({ type }) => !OF_THE_TURN.has(type)),
    };
    const dice = explained(kit, step, played.dice);
    const known = seed === null ? faces.length - rolled.length : dice.length;
    rolled.push(...dice.slice(0, known).map(({ sides, face, purpose }) => ({ sides, face, purpose })));
    // The dice past the known ones were made up. All that can be told from them is the rest of the next throw.
    const wanted = dice.slice(known).filter(({ cast }) => cast === dice[known]!.cast);
    if (wanted.length > 0)
      return { steps, rolled, wanted: wanted.map(({ sides, purpose }) => ({ sides, purpose })), options: [] };
    steps.push(step);
    before = step.after;
    options = before.outcome
      ? []
      : kit.sequels(
          before,
          steps.flatMap(({ events }) => events),
        );
  }
  return { steps, rolled, wanted: [], options: [] };
}

function withField(scene: Scene, { cleared, barrels, openDoors }: MapChanges): Scene {
  const { ground } = kitOf(scene);
  const lost = thingsIn(scene).filter((thing) => cleared.some((at) => ground.covers(scene.source.scenario, thing, at)));
  const swept = lost.reduce(removeThing, scene);
  const rolled = barrels.map((at): Thing => ({ kind: 'barrel', at: ground.placeOf(at) }));
  return { ...swept, doors: openDoors, added: rolled.length > 0 ? [...swept.added, ...rolled] : swept.added };
}

/** The scene with what a finished attack has done: harm, figures moved, and objects destroyed. */
export function aftermath(scene: Scene, steps: readonly Step[]): Scene {
  const [kit, before, after] = [kitOf(scene), steps[0]!.before, steps.at(-1)!.after];
  const pieces = systemById(after.system).pieces(after);
  const figures = scene.figures.map((placed): Placed => {
    const { id } = placed.entry;
    const was = new Map(kit.marks(figureById(before, id)!).map(({ key, value }) => [key, JSON.stringify(value)]));
    const changed = kit
      .marks(figureById(after, id)!)
      .filter(({ key, value }) => was.get(key) !== JSON.stringify(value));
    const { x, y } = pieces.find((piece) => piece.id === id)!.at!;
    const marks = { ...placed.marks, ...Object.fromEntries(changed.map(({ key, value }) => [key, value])) };
    return { ...placed, entry: { ...placed.entry, at: [x, y] }, marks };
  });
  return 'changes' in after ? withField({ ...scene, figures }, after.changes as MapChanges) : { ...scene, figures };
}
