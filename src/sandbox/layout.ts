// From a scene to a state of the rules, by the system's own set-up.
import { DiceCup, seededRng } from '../rules/dice/dice-cup.ts';
import { InputError, parseOrRefuse } from '../rules/input-error.ts';
import type { Figure } from '../rules/match/figures.ts';
import { settingOf } from '../rules/match/optional-rule.ts';
import type { Scenario, ScenarioSide } from '../rules/match/scenario.ts';
import type { State, View } from '../rules/match/table.ts';
import { perObject } from '../rules/memo.ts';
import { systemById } from '../rules/systems.ts';
import { changesOf } from './grounds/ground.ts';
import type { Kit, KitShapes } from './kit.ts';
import { kitFor } from './kits/registry.ts';
import { type Entry, type Placed, placedAs, sameThing, type Scene, SEATS, type Source, type Thing } from './scene.ts';
import { between, fitted, FLAG, type Trait } from './traits.ts';

export type Layout = KitShapes['state'];

const SPARE_SIDES = ['First side', 'Second side', 'Third side', 'Fourth side'];
/** The round limit ends an attack in which the attacker itself falls, before another turn can begin. */
const ONE_ROUND = { rounds: 1, winner: null };

export function kitOf({ source }: Pick<Scene, 'source'>): Kit {
  return kitFor(source.scenario.system);
}

export function sideName({ scenario }: Source, seat: number): string {
  return scenario.sides[seat]?.name ?? SPARE_SIDES[seat]!;
}

export function optionsOf({ source: { scenario }, options }: Scene): Trait[] {
  return systemById(scenario.system).optionalRules.map((rule) => {
    const input = rule.range ? between(rule.range.least, rule.range.most) : FLAG;
    const trait = { key: rule.key, label: rule.name, input, value: settingOf(scenario, rule) };
    return { ...trait, value: fitted(trait, options[rule.key]) };
  });
}

/** The objects on the field, the latest last. */
export const thingsIn = perObject((scene: Scene): Thing[] => [
  ...kitOf(scene)
    .ground.thingsOf(scene.source.scenario)
    .filter((thing) => !scene.gone.some((gone) => sameThing(gone, thing))),
  ...scene.added,
]);

/** A state as a view, for someone who may know everything and has nothing to do. */
export function openView(state: Layout, side = state.sides[0]!.id): View {
  return { ...state, side, toAct: null };
}

let latestField: { of: readonly unknown[]; scenario: Scenario } | undefined;

/** The same object for as long as the field is the same, so that what is known of its sight lines is kept. */
function fieldOf(scene: Scene): Scenario {
  const of = [scene.source, scene.gone, scene.added];
  if (!latestField?.of.every((part, i) => part === of[i]))
    latestField = { of, scenario: kitOf(scene).ground.dressed(scene.source.scenario, scene) };
  return latestField.scenario;
}

function checked(kit: Kit, entry: Entry): ScenarioSide['figures'][number] {
  return parseOrRefuse(kit.entrySchema, entry, entry.name.trim() || 'The figure');
}

function scenarioOf(scene: Scene, figures: readonly Placed[]): Scenario {
  const sides = SEATS.map((seat) => ({
    id: `side-${seat}`,
    name: sideName(scene.source, seat),
    objectives: [],
    figures: figures.filter((figure) => figure.seat === seat).map(({ entry }) => checked(kitOf(scene), entry)),
  }));
  const options = Object.fromEntries(optionsOf(scene).map(({ key, value }) => [key, value as boolean | number]));
  const field = fieldOf(scene);
  return { ...field, sides, options: { ...field.options, ...options }, roundLimit: ONE_ROUND };
}

function putMarks(kit: Kit, figure: Figure, { marks }: Placed): void {
  // One mark may bring another with it, as a burn does its box.
  const done = new Set<string>();
  const next = (): ReturnType<Kit['marks']>[number] | undefined =>
    kit.marks(figure).find(({ key }) => Object.hasOwn(marks, key) && !done.has(key));
  for (let mark = next(); mark; mark = next()) {
    done.add(mark.key);
    mark.put(fitted({ ...mark, label: `${figure.name}, ${mark.label}` }, marks[mark.key]));
  }
}

export function commonStateOf(scenario: Scenario): State {
  return {
    version: 1,
    system: scenario.system,
    sides: scenario.sides.map(({ id, name }) => ({ id, name, objectives: [], score: 0, out: false })),
    round: 1,
    roundLimit: ONE_ROUND,
    outcome: null,
    trial: true,
    practice: true,
    rng: seededRng('sandbox'),
  };
}

/** Nobody's turn. Throws an InputError if a figure is malformed. */
export const layOut = perObject((scene: Scene): Layout => {
  const [kit, scenario] = [kitOf(scene), scenarioOf(scene, scene.figures)];
  const common = commonStateOf(scenario);
  const cup = new DiceCup(common.rng);
  const state = kit.setUp(scenario, common, cup, changesOf(scene));
  for (const figure of state.figures) putMarks(kit, figure, placedAs(scene, figure.id)!);
  return kit.settle?.(state, cup) ?? state;
});

/** What the system's check of a scenario has against these figures on the scene's field. */
export function faultAmong(scene: Scene, figures: readonly Placed[]): string | null {
  const whole = scenarioOf(scene, figures);
  const scenario = { ...whole, sides: whole.sides.filter((side) => side.figures.length > 0) };
  const [fault] = kitOf(scene).faults(scenario);
  if (!fault) return null;
  const [, side, , index, key] = fault.path;
  const name = scenario.sides[Number(side)]?.figures[Number(index)]?.name ?? 'The scene';
  return `${name}: ${key === 'at' ? '' : `${String(key)}: `}${fault.message.replace(/^is /, 'it is ')}.`;
}

/** Returns the scene, or throws an InputError that says what cannot be. The fallen are in nobody's way. */
export function allowed(scene: Scene): Scene {
  const kit = kitOf(scene);
  const up = new Set(layOut(scene).figures.flatMap((figure) => (kit.canAttack(figure) ? figure.id : [])));
  const groups = [
    scene.figures.filter(({ entry }) => up.has(entry.id)),
    ...scene.figures.flatMap((figure) => (up.has(figure.entry.id) ? [] : [[figure]])),
  ];
  for (const group of groups) {
    const fault = faultAmong(scene, group);
    if (fault) throw new InputError(fault);
  }
  return scene;
}
