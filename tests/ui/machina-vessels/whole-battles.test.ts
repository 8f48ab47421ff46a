// The screen's controls, log and animation, against everything that happens in whole battles.
import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { apply, viewFor } from '../../../src/rules/engine.ts';
import { MACHINA_RULES } from '../../../src/rules/machina-obscura/rulebook.ts';
import type { VesselCommand } from '../../../src/rules/machina-vessels/commands.ts';
import {
  actorOf,
  figureById,
  SPEEDS,
  type VesselState,
  type VesselView,
} from '../../../src/rules/machina-vessels/field.ts';
import { VESSEL_RULES } from '../../../src/rules/machina-vessels/rulebook.ts';
import type { VesselShapes } from '../../../src/rules/machina-vessels/system.ts';
import { needsPrivacy, veil } from '../../../src/rules/machina-vessels/view.ts';
import { squareOf, staged } from '../../../src/ui/machina-vessels/charting.ts';
import { Controls } from '../../../src/ui/machina-vessels/controls.ts';
import { allOverlays, measure } from '../../../src/ui/machina-vessels/overlays.ts';
import { openCourses } from '../../../src/ui/machina-vessels/steering.ts';
import { cuesOf } from '../../../src/ui/machina-vessels/story/cues.ts';
import { logOf } from '../../../src/ui/machina-vessels/story/log.ts';
import { mishapOf } from '../../../src/ui/machina-vessels/words.ts';
import type { Desk } from '../../../src/ui/system-screen.ts';
import { ascending, facesIn, randomSteps, scenariosOf } from '../random-steps.ts';

const SCENARIOS = scenariosOf('machina-vessels');
const steps = randomSteps<VesselShapes>;
const NO_LENSES = { sight: false, danger: false, ranges: false };

function controlsFor(view: VesselView) {
  const desk = { view: signal(view), myTurn: signal(true), reveal: () => {}, notify: () => {} };
  return new Controls(desk as unknown as Desk<VesselShapes>);
}

function choose(controls: Controls, command: VesselCommand) {
  const press = (key: string, times = 1) => {
    for (let i = 0; i < times; i++) controls.press({ key, shiftKey: false } as KeyboardEvent);
  };
  const until = (key: string, done: () => boolean) => {
    for (let tries = 0; tries < 10 && !done(); tries++) press(key);
  };
  const planned = () => controls.plan.value!.command as Record<string, unknown>;
  if (command.type === 'ring') {
    until('t', () => planned().vessel === command.vessel);
    press(`${SPEEDS.indexOf(command.speed) + 1}`);
  } else if (command.type === 'sail') {
    const { helm } = controls.plan.value!.voyage!;
    const [first, second] = [command.first - helm.first, command.second - helm.second];
    press(first < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(first));
    press(second < 0 ? 'ArrowUp' : 'ArrowDown', Math.abs(second));
  } else if ('card' in command) {
    press(`${controls.holdings.value.find(({ card, use }) => card.id === command.card && use === command.type)!.key}`);
  } else if (command.type === 'fire') until('t', () => planned().target === command.target);
  else if (command.type !== 'pass')
    press({ reload: 'l', repair: 'p', 'change-level': 'd' }[command.type as string] ?? 'b');
  until('w', () => JSON.stringify(planned()) === JSON.stringify(command));
}

test.each(SCENARIOS)(
  'every command in $id can be given with the keys, and a vessel ends where its ghost stood',
  (scenario) => {
    const given = new Set<string>();
    for (const { view, command, after } of steps(scenario)) {
      if (command.type === 'end-turn' || command.type === 'place') continue;
      const controls = controlsFor(view);
      choose(controls, command);
      const plan = controls.plan.value!;
      expect([plan.ready, plan.command]).toEqual([true, command]);
      given.add(command.type);
      if (command.type !== 'sail' || view.unseen.length > 0) continue;
      const ghost = allOverlays(view, { own: actorOf(view)!, speed: null, plan, pointed: undefined }, NO_LENSES).find(
        (overlay) => overlay.kind === 'hull',
      );
      expect(ghost?.pose).toEqual(staged(figureById(after, view.turn!.figure)!));
    }
    expect([...given]).toEqual(expect.arrayContaining(['ring', 'sail']));
  },
);

test.each(SCENARIOS)('the log and the animation of $id show every die, and each line names a rule', (scenario) => {
  for (const step of steps(scenario)) {
    const { events, rolled } = step;
    // A shuffle is made of dice that nobody may see.
    if (events.some(({ type }) => type === 'reshuffle')) continue;
    const [before, after] = [step.before, step.after].map((state) => viewFor(state, step.view.side) as VesselView);
    const entries = logOf(events, after!);
    expect(ascending(facesIn(entries))).toEqual(ascending(rolled));
    const rules = entries.flatMap(({ rule, details = [] }) => [rule, ...details.map((line) => line.rule)]);
    expect(rules.filter((rule) => !(rule in { ...MACHINA_RULES, ...VESSEL_RULES }))).toEqual([]);
    const tumbled = cuesOf({ before: before!, after: after!, events }).flatMap((cue) =>
      cue.kind === 'dice' ? cue.faces : [],
    );
    const onlyLogged = events.flatMap((event) =>
      event.type === 'tie-break' ? [event.face] : event.type === 'fault' && event.pick ? [event.pick.face] : [],
    );
    expect(ascending([...tumbled, ...onlyLogged])).toEqual(ascending(rolled));
  }
});

test.each(SCENARIOS)(
  'a choice in $id needs privacy, or can be made in a veiled view that shows no Speed Card',
  (scenario) => {
    for (const { view } of steps(scenario)) {
      if (needsPrivacy(view)) continue;
      const controls = controlsFor(veil(view));
      expect([controls.speed.value, controls.plan.value?.ready]).toEqual([null, true]);
      const pointing = { own: null, speed: null, plan: controls.plan.value, pointed: undefined };
      expect(() => allOverlays(controls.view, pointing, { ...NO_LENSES, ranges: true })).not.toThrow();
      expect(controls.view.figures.filter(({ card }) => card !== null)).toEqual([]);
    }
  },
);

function broadside() {
  return steps(SCENARIOS.find(({ id }) => id === 'broadside')!);
}

test('an enemy’s fan is the same whichever Speed Card it has played', () => {
  const [{ before }] = broadside();
  const fans = (['quarter-ahead', 'three-quarters-ahead'] as const).map((speed) => {
    const result = apply(before, { type: 'ring', vessel: 'resolute', speed });
    const view = viewFor((result as { state: VesselState }).state, 'orange') as VesselView;
    const pointing = { own: null, speed: null, plan: null, pointed: figureById(view, 'resolute') };
    return allOverlays(view, pointing, NO_LENSES).filter(({ kind }) => kind === 'fan');
  });
  expect(fans[0]).toHaveLength(1);
  expect(fans[0]).toEqual(fans[1]);
});

test('the ghost can be dragged from its vessel, and open water cannot', () => {
  const { view } = [...broadside()].find(({ command }) => command.type === 'sail' && command.first < 0)!;
  const controls = controlsFor(view);
  const at = squareOf(actorOf(view)!.at);
  expect([controls.grab({ x: 0, y: 0 }), controls.grab(at)]).toEqual([false, true]);
  controls.pick({ x: at.x, y: at.y + 20 * Math.cos(staged(actorOf(view)!).heading) });
  expect(controls.setHelm.value!.first).toBeGreaterThan(0);
});

test('an untouched helm is straight, unless that is a mishap which another course avoids', () => {
  const views = SCENARIOS.flatMap((scenario) => [...steps(scenario)].filter(({ command }) => command.type === 'sail'));
  const cases = views.map(({ view }) => {
    const courses = openCourses(view).map(({ course }) => mishapOf(course));
    const { helm, course } = controlsFor(view).plan.value!.voyage!;
    const avoidable = courses[0] !== null && courses.includes(null);
    return { avoidable, turned: helm.first !== 0 || helm.second !== 0, safe: mishapOf(course) === null };
  });
  expect(cases.some(({ avoidable }) => avoidable)).toBe(true);
  expect(cases.filter(({ avoidable, turned, safe }) => turned !== avoidable || (avoidable && !safe))).toEqual([]);
});

test('the free ruler snaps to vessels’ centres, and says how far apart they are', () => {
  const [{ view }] = broadside();
  const controls = controlsFor(view);
  controls.press({ key: 'm' } as KeyboardEvent);
  const { x, y } = squareOf(figureById(view, 'resolute')!.at);
  controls.pick({ x: x + 0.3, y });
  controls.pick({ x: x + 3, y: y - 4 });
  expect(measure(controls.ruler.ends.value!)).toContainEqual(expect.objectContaining({ text: '5' }));
});
