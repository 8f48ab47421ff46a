// Changes to a scene. Each returns a new one, or throws an InputError that says why it cannot be.
import { distance, type Square } from '../rules/board/square.ts';
import { InputError } from '../rules/input-error.ts';
import { figureById } from '../rules/match/figures.ts';
import { allowed, kitOf, layOut, thingsIn } from './layout.ts';
import { recruitsIn } from './offered.ts';
import {
  type Entry,
  MOST_FIGURES,
  type Place,
  type Placed,
  placedAs,
  sameThing,
  type Scene,
  type Thing,
} from './scene.ts';
import type { Mark, Score } from './traits.ts';

function withPlaced(scene: Scene, id: string, change: (placed: Placed) => Partial<Placed>): Scene {
  const figures = scene.figures.map((placed) => (placed.entry.id === id ? { ...placed, ...change(placed) } : placed));
  return allowed({ ...scene, figures });
}

/** The new figure is the last. */
export function addFigure(scene: Scene, kind: string, seat: number, at: Place): Scene {
  if (scene.figures.length >= MOST_FIGURES) throw new InputError(`A scene holds at most ${MOST_FIGURES} figures.`);
  const kit = kitOf(scene);
  const { name } = recruitsIn(kit, scene.source.scenario).find(({ id }) => id === kind)!;
  const nameFor = (count: number): string => (count > 1 ? `${name.slice(0, 55)} ${count}` : name);
  let count = 1;
  while (scene.figures.some(({ entry }) => entry.id === `${kind}-${count}` || entry.name === nameFor(count))) count++;
  const entry = { id: `${kind}-${count}`, name: nameFor(count), at, ...kit.recruit(kind) };
  return allowed({ ...scene, figures: [...scene.figures, { seat, entry, marks: {} }] });
}

export function changeEntry(scene: Scene, id: string, change: Partial<Entry>): Scene {
  return withPlaced(scene, id, ({ entry }) => ({ entry: { ...entry, ...change } }));
}

export function changeSide(scene: Scene, id: string, seat: number): Scene {
  return withPlaced(scene, id, () => ({ seat }));
}

export function setScore(scene: Scene, id: string, score: Score, value: unknown): Scene {
  return withPlaced(scene, id, ({ entry }) => ({ entry: score.write(entry, value) }));
}

export function setMark(scene: Scene, id: string, { key }: Pick<Mark, 'key'>, value: unknown): Scene {
  return withPlaced(scene, id, ({ marks }) => ({ marks: { ...marks, [key]: value } }));
}

export function removeFigure(scene: Scene, id: string): Scene {
  const { figures, chosen, target } = scene;
  return {
    ...scene,
    figures: figures.filter(({ entry }) => entry.id !== id),
    chosen: chosen === id ? null : chosen,
    target: chosen === id || target === id ? null : target,
  };
}

function harmTo(scene: Scene, { entry, marks }: Placed): string[] {
  const all = kitOf(scene).marks(figureById(layOut(scene), entry.id)!);
  return Object.keys(marks).filter((key) => all.find((mark) => mark.key === key)?.harm ?? true);
}

export function isAnyoneHurt(scene: Scene): boolean {
  return scene.figures.some((placed) => harmTo(scene, placed).length > 0);
}

export function healAll(scene: Scene): Scene {
  const healed = (placed: Placed): Placed => {
    const harms = harmTo(scene, placed);
    return {
      ...placed,
      marks: Object.fromEntries(Object.entries(placed.marks).filter(([key]) => !harms.includes(key))),
    };
  };
  return allowed({ ...scene, figures: scene.figures.map(healed) });
}

export function removeThing(scene: Scene, thing: Thing): Scene {
  const added = scene.added.filter((other) => !sameThing(other, thing));
  return added.length < scene.added.length
    ? { ...scene, added }
    : { ...scene, gone: [...scene.gone, { kind: thing.kind, at: thing.at }] };
}

/** The new thing is the last. */
export function addThing(scene: Scene, thing: Thing): Scene {
  const refusal = kitOf(scene).ground.refusal(scene.source.scenario, thing, thingsIn(scene));
  if (refusal) throw new InputError(refusal);
  return allowed({ ...scene, added: [...scene.added, thing] });
}

export function moveThing(scene: Scene, thing: Thing, to: Place): Scene {
  return addThing(removeThing(scene, thing), kitOf(scene).ground.moved(thing, to));
}

/** Opens or shuts the door or gate nearest to the square. */
export function swingDoor(scene: Scene, square: Square): Scene {
  const gap = ({ at }: { at: Square }): number => Math.hypot(at.x - square.x, at.y - square.y);
  const [nearest] = kitOf(scene)
    .ground.portals(scene.source.scenario)
    .toSorted((a, b) => gap(a) - gap(b));
  if (!nearest || distance(nearest.at, square) > 2) throw new InputError('There is no door or gate near that square.');
  const { list, index } = nearest;
  const open = scene[list].includes(index) ? scene[list].filter((other) => other !== index) : [...scene[list], index];
  return { ...scene, [list]: open.toSorted((a, b) => a - b) };
}

/** The scene asking about another attacker, whose attacks are others. */
export function choosing(scene: Scene, chosen: string | null, target: Scene['target'] = null): Scene {
  const same = chosen === scene.chosen;
  const aimed = placedAs(scene, chosen) && target !== chosen ? target : null;
  return { ...scene, chosen, target: aimed, attack: same ? scene.attack : null, dials: same ? scene.dials : {} };
}
