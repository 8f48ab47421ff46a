import { basename } from 'node:path';
import type { ImportedMap } from '../../formats/maps/imported-map.ts';
import type { Content } from '../../formats/maps/read-map.ts';
import { writeTiledMap } from '../../formats/maps/tiled-export.ts';
import { writeScenarioFile } from '../../formats/scenario-file.ts';
import {
  type Choices,
  checkedMap,
  firstBattle,
  SYSTEMS_WITH_SQUARES,
  usualChoices,
  withinLimits,
} from '../../import/first-battle.ts';
import { MAP_THEMES } from '../../rules/board/grid-map.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { InputError } from '../../rules/input-error.ts';
import { checkWritable, sameFile, writeText } from '../files.ts';
import { mapIn, type TerrainFlags } from '../import/assignment.ts';
import { readMapAt } from '../import/read-map-at.ts';
import { summaryOf } from '../import/summary.ts';
import { note, type Report } from '../terminal.ts';

interface Options extends TerrainFlags {
  readonly json?: boolean;
  readonly out?: string;
  readonly system?: string;
  readonly theme?: string;
  readonly name?: string;
}

function oneOf<Id extends string>(flag: string, typed: string | undefined, ids: readonly Id[]): Id | undefined {
  const id = ids.find((known) => known === typed?.toLowerCase());
  if (typed !== undefined && !id) throw new InputError(`${flag} cannot be "${typed}"; it is one of ${ids.join(', ')}.`);
  return id;
}

/** The text for `--out`, by its extension, and the map as it is written there. */
function output(out: string, content: Content, imported: ImportedMap, choices: Choices): [string, ImportedMap] {
  const form = /\.(tmx|tmj)$/i.exec(out)?.[1]!.toLowerCase();
  if (form === 'tmx' || form === 'tmj') {
    const lost = content.kind === 'scenario' ? ['Only the map is written, with a spawn for each figure.'] : [];
    const map = {
      ...imported,
      ...choices,
      map: { ...imported.map, theme: choices.theme },
      notes: [...imported.notes, ...lost],
    };
    return [writeTiledMap(map, form), map];
  }
  const battle = firstBattle(imported, choices);
  if (battle.sides.some(({ length }) => length === 0))
    throw new InputError('The map has no room for two sides to stand.');
  checkScenario(battle.file);
  const lost = content.kind === 'scenario' ? ['Only the map and the starts are kept; the sides are new.'] : [];
  return [writeScenarioFile(battle.file), { ...imported, notes: [...battle.notes, ...lost] }];
}

function checkOut(path: string, out: string): void {
  checkWritable(out);
  if (sameFile(path, out)) throw new InputError(`${out} is the file that is being imported; give --out another name.`);
  if (/\.(txt|[ct]sv|dd2vtt|df2vtt|uvtt|ts[xj])$/i.test(out))
    throw new InputError(`--out writes a scenario (.json) or a Tiled map (.tmx, .tmj), so it cannot be ${out}.`);
}

export async function importMap(path: string, options: Options): Promise<Report> {
  const { out, name } = options;
  const system = oneOf(
    '--system',
    options.system,
    SYSTEMS_WITH_SQUARES.map(({ id }) => id),
  );
  const theme = oneOf('--theme', options.theme, MAP_THEMES);
  if (out !== undefined) checkOut(path, out);
  else if (system ?? theme ?? name)
    throw new InputError('--system, --theme and --name are for the file that --out writes.');
  const [content, imported] = await readMapAt(path, (found) => {
    const map = mapIn(found, options);
    checkedMap(withinLimits(map).map);
    return [found, map] as const;
  });
  const tiled = content.kind === 'tiled' ? content.tiled : null;
  const report = (map: ImportedMap): Report => {
    // One map gives the same JSON, however its file was laid out.
    if (options.json) for (const sentence of map.notes) note(sentence);
    return summaryOf(map, tiled, out ?? null);
  };
  if (out === undefined) return report(imported);
  const usual = usualChoices(imported, basename(path));
  const choices = { name: name ?? usual.name, system: system ?? usual.system, theme: theme ?? usual.theme };
  const [text, written] = output(out, content, withinLimits(imported), choices);
  writeText(out, text);
  return report(written);
}
