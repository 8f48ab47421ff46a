import { aftermath, attempt } from '../../src/sandbox/attempt.ts';
import { kitOf, layOut } from '../../src/sandbox/layout.ts';
import { askedIn } from '../../src/sandbox/prospects.ts';
import type { Scene } from '../../src/sandbox/scene.ts';
import { fullScene, sourceFrom } from '../../src/sandbox/sources.ts';
import type { Command } from '../../src/rules/match/table.ts';

/** A scenario of two figures, `a` and `t`. */
export function duel(system: string, field: object, a: object, t: object) {
  const side = (id: string, figure: object) => ({ id, name: id, figures: [{ id, name: id.toUpperCase(), ...figure }] });
  const head = { format: 'enfilade-scenario', version: 1, id: 'two', name: 'Two', roundLimit: { rounds: 9 } };
  return { ...head, system, ...field, sides: [side('a', a), side('t', t)] };
}

/** `a` stands at 0,1 and `t` at the other end of the row. */
export function onRow(system: string, row: string, a: object, t: object) {
  const open = '.'.repeat(row.length);
  return duel(system, { map: { terrain: [open, row, open] } }, { at: [0, 1], ...a }, { at: [row.length - 1, 1], ...t });
}

export function sceneOf(file: object, more: Partial<Scene> = {}): Scene {
  return { ...fullScene(sourceFrom(file)), chosen: 'a', target: 't', ...more };
}

export function typed(scene: Scene, faces: number[], choices: Command[] = []) {
  const { allowed, refusal } = askedIn(scene)!;
  if (!allowed) throw new Error(`Refused: ${refusal}`);
  return attempt(kitOf(scene), allowed.lineUp, { faces, choices, seed: null });
}

/** Throws unless the faces and choices are just what the attack needs. */
export function after(scene: Scene, faces: number[], choices: Command[] = []): Scene {
  const { steps, wanted, options, rolled } = typed(scene, faces, choices);
  if (wanted.length + options.length > 0 || rolled.length < faces.length)
    throw new Error(`Unfinished: ${JSON.stringify({ wanted, options, rolled })}`);
  return aftermath(scene, steps);
}

export function figure(scene: Scene, id = 't') {
  return layOut(scene).figures.find((one) => one.id === id)!;
}
