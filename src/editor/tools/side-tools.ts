// The tools that place a side's figures and objectives, on either kind of field.
import { InputError } from '../../rules/input-error.ts';
import { kitFor } from '../../sandbox/kits/registry.ts';
import { type Recruit, recruitsIn } from '../../sandbox/offered.ts';
import type { Draft } from '../draft.ts';
import { placeAt, sizeOf, squareAt } from '../field.ts';
import { outlineUnder } from '../outlines.ts';
import { append } from '../paths.ts';
import { figureAt } from '../figure-at.ts';
import { figuresOf, freshIdentity, sideAt, withGoal } from '../sides.ts';
import { areaUnder, squaresUnder } from '../strokes.ts';
import type { Craft } from '../systems/craft.ts';
import type { Group, Mark, Stroke, Tool } from '../tool.ts';

function spotMark(draft: Draft, { points }: Stroke): Mark {
  return draft.chart ? {} : { squares: [squareAt(draft, points.at(-1)!)] };
}

export function placer(group: Group, name: string, hint: string, apply: Tool['apply'], more: Partial<Tool> = {}): Tool {
  return { group, name, hint, shapes: ['spot'], dials: ['seat'], mark: spotMark, apply, ...more };
}

export function figureTools(system: string, craft: Craft, recruits: readonly Recruit[]): Tool[] {
  const kit = kitFor(system);
  return recruits.map(({ id: kind, name, look }) => {
    const apply: Tool['apply'] = (draft, { points, seat }) => {
      sideAt(draft, seat);
      if (!recruitsIn(kit, draft).some(({ id }) => id === kind))
        throw new InputError(`${name} is no longer in this scenario. Add it under Forces.`);
      const at = placeAt(draft, points.at(-1)!, 2);
      const figure = { ...freshIdentity(name, kind, figuresOf(draft)), ...kit.recruit(kind), at };
      return append(draft, ['sides', seat, 'figures'], { ...figure, ...craft.facingIn?.(sizeOf(draft), at) });
    };
    return placer('Figures', name, 'Pick where it starts. Forces, under Sides, arms them and makes your own.', apply, {
      recruit: look,
    });
  });
}

function holdAt(draft: Draft, seat: number, { points }: Stroke): Draft {
  return withGoal(draft, seat, { type: 'hold', at: placeAt(draft, points.at(-1)!, 1) });
}

function aboutFigure(type: 'defeat' | 'protect', own: boolean): Tool['apply'] {
  return (draft, { points, seat }) => {
    const side = sideAt(draft, seat);
    const figure = figureAt(draft, points.at(-1)!);
    if (!figure || side.figures.includes(figure) !== own)
      throw new InputError(`Pick ${own ? 'a figure' : 'an enemy'} of ${side.name}.`);
    return withGoal(draft, seat, { type, figure: figure.id });
  };
}

export const GOAL_TOOLS: readonly Tool[] = [
  placer(
    'Objectives',
    'Zone for all',
    'At the end of each round, the side with the most figures in it scores.',
    (draft, stroke) => draft.sides.reduce((sofar, _, seat) => holdAt(sofar, seat, stroke), draft),
    { dials: [] },
  ),
  placer('Objectives', 'Zone to hold', 'Only this side can score in it.', (draft, stroke) =>
    holdAt(draft, stroke.seat, stroke),
  ),
  placer(
    'Objectives',
    'Exit',
    'The side wins by getting figures into it.',
    (draft, stroke) => withGoal(draft, stroke.seat, { type: 'exit', area: areaUnder(draft, stroke) }),
    {
      shapes: ['rectangle'],
      mark(draft, stroke) {
        const corners = outlineUnder(stroke);
        return draft.chart ? { lines: [[...corners, corners[0]!]] } : { squares: squaresUnder(draft, stroke) };
      },
    },
  ),
  placer('Objectives', 'Defeat', 'Pick an enemy. The side wins when that one is down.', aboutFigure('defeat', false)),
  placer(
    'Objectives',
    'Protect',
    'Pick one of the side’s figures. The side is out when that one is down.',
    aboutFigure('protect', true),
  ),
];
