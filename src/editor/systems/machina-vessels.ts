import { type Point, shifted, type Square } from '../../rules/board/square.ts';
import { STRAIGHT_STEPS } from '../../rules/board/steps.ts';
import { SPEEDS, type Vessel } from '../../rules/machina-vessels/field.ts';
import { groundUnder, isOffTheField } from '../../rules/machina-vessels/hulls.ts';
import { levelsOf } from '../../rules/machina-vessels/scenario.ts';
import { SPEED_NAMES } from '../../rules/machina-vessels/speed.ts';
import { type Chart, LENGTH } from '../../rules/open-field/chart.ts';
import { HEADINGS, span, turned } from '../../rules/open-field/geometry.ts';
import { oneOf, spelled } from '../../sandbox/traits.ts';
import type { Draft, DraftFigure } from '../draft.ts';
import { chartOf, rounded } from '../field.ts';
import { mustered } from '../mustered.ts';
import { setting } from '../paths.ts';
import type { Craft, Range } from './craft.ts';

const DEGREES = 360 / HEADINGS;
const TRIED_HEADINGS = [0, 3, 6, 9];

function vesselOf(draft: Draft, figure: DraftFigure): Vessel | undefined {
  return mustered(draft, figure)?.figures[0] as Vessel | undefined;
}

/** The whole points that its hull fits on, joined up. It asks nothing of how tightly the vessel can turn. */
function waters(chart: Chart, { design, mounts }: Vessel, start: Square): Range {
  const keyOf = ({ x, y }: Square): number => y * 1024 + x;
  const fits = ({ x, y }: Square): boolean => {
    const at = { x: x * LENGTH, y: y * LENGTH };
    return !isOffTheField(chart, at) && TRIED_HEADINGS.some((heading) => !groundUnder(chart, design, { at, heading }));
  };
  const reached = [start];
  const tried = new Map([[keyOf(start), true]]);
  for (const from of reached) {
    for (const to of STRAIGHT_STEPS.map((step) => shifted(from, step))) {
      if (!tried.has(keyOf(to)) && tried.set(keyOf(to), fits(to)).get(keyOf(to))) reached.push(to);
    }
  }
  const reach = Math.max(design.length, ...mounts.map(({ weapon }) => weapon.reach));
  return {
    has: (square) => tried.get(keyOf(square)) === true,
    meets: (place: Point) => reached.some((point) => span(point, place) <= reach),
  };
}

export const vesselCraft: Craft = {
  field: 'chart',
  tools: [],
  ranges(draft) {
    const chart = chartOf(draft.chart!);
    const known: { design: string; range: Range }[] = [];
    return (figure) => {
      const vessel = vesselOf(draft, figure);
      const at = { x: rounded(figure.at[0] * LENGTH), y: rounded(figure.at[1] * LENGTH) };
      if (!vessel || isOffTheField(chart, at) || groundUnder(chart, vessel.design, { ...vessel, at })) return null;
      const start = { x: rounded(figure.at[0]), y: rounded(figure.at[1]) };
      const shared = known.find(({ design, range }) => design === vessel.design.id && range.has(start));
      if (!shared) known.push({ design: vessel.design.id, range: waters(chart, vessel, start) });
      return (shared ?? known.at(-1)!).range;
    };
  },
  facingIn: ({ width }, [x]) => ({ heading: x > width / 2 ? 180 : 0 }),
  turned: (figure, steps) => ({
    ...figure,
    heading: turned(rounded(Number(figure.heading) / DEGREES) || 0, steps) * DEGREES,
  }),
  figureSettings(draft, path, figure) {
    const vessel = vesselOf(draft, figure);
    const levels = vessel ? levelsOf(vessel) : [];
    return [
      setting(
        draft,
        [...path, 'heading'],
        'Heading',
        { kind: 'slider', least: 0, most: 360 - DEGREES, step: DEGREES, unit: '°' },
        0,
      ),
      setting(
        draft,
        [...path, 'speed'],
        'Speed',
        oneOf(SPEEDS.map((id) => ({ id, name: SPEED_NAMES[id] }))),
        vessel?.speed,
      ),
      ...(levels.length > 1 || figure.level
        ? [
            setting(
              draft,
              [...path, 'level'],
              'Level',
              oneOf(levels.map((id) => ({ id, name: spelled(id) }))),
              vessel?.level,
            ),
          ]
        : []),
    ];
  },
};
