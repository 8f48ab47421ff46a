// One figure of a draft as the rules would set it up, whatever is wrong with the rest.
import { z } from 'zod';
import { NO_CHANGES } from '../rules/board/grid-map.ts';
import { DiceCup, seededRng } from '../rules/dice/dice-cup.ts';
import { absentOwn } from '../rules/match/own.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import { Memo } from '../rules/memo.ts';
import { systemById } from '../rules/systems.ts';
import { kitFor } from '../sandbox/kits/registry.ts';
import { commonStateOf, type Layout } from '../sandbox/layout.ts';
import type { Place } from '../sandbox/scene.ts';
import type { Draft, DraftFigure } from './draft.ts';

/** A figure that could stand on any of the system's fields. */
export function standIn(system: string, id: string, at: Place): DraftFigure {
  const kit = kitFor(system);
  return { id, name: id, at, ...kit.recruit(kit.blanks[0]!.native) };
}

/** The schema without its search for faults. */
function shapeOf(schema: z.ZodType): z.ZodType {
  return schema instanceof z.ZodPipe ? shapeOf(schema.in as z.ZodType) : schema;
}

function alone({ format, version, system, own }: Draft, figure: object): Layout | null {
  const kit = kitFor(system);
  const sides = [figure, standIn(system, 'other', [0, 0])].map((one, i) => ({
    id: `side-${i}`,
    name: 'Side',
    figures: [one],
  }));
  const file = {
    format,
    version,
    system,
    own,
    id: 'alone',
    name: 'Alone',
    roundLimit: { rounds: 1 },
    sides,
    ...kit.blanks[0]!.field,
  };
  const scenario = shapeOf(systemById(system).scenarioSchema).safeParse(file).data as Scenario | undefined;
  const [kindKey] = Object.keys(kit.recruit(''));
  if (!scenario || absentOwn(scenario as never, kindKey!).length > 0) return null;
  return kit.setUp(scenario, commonStateOf(scenario), new DiceCup(seededRng('editor')), NO_CHANGES);
}

const known = new Memo<string, Layout | null>(1000);

/** A state whose first figure it is, with no name or place of its own. Null if the figure is malformed. */
export function mustered(draft: Draft, figure: DraftFigure): Layout | null {
  const timed = kitFor(draft.system).timed ?? [];
  const fields = Object.entries(figure).filter(([key]) => !timed.includes(key));
  const plain = { ...Object.fromEntries(fields), id: 'one', name: 'One', at: [0, 0] };
  return known.get(JSON.stringify([draft.system, plain, draft.own]), () => alone(draft, plain));
}
