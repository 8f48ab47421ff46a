// Tells what a file holds, and loads the reader for it.
import type { ScenarioFile } from '../built-in-scenarios.ts';
import { InputError } from '../../rules/input-error.ts';
import { SCENARIO_FORMAT } from '../../rules/match/scenario.ts';
import { decodeText } from '../decode-text.ts';
import { parseJson } from '../parse-json.ts';
import { RECORD_FORMAT } from '../record.ts';
import { readWrittenScenario } from '../scenario-file.ts';
import { readTextGrid } from '../text-map.ts';
import type { FindCompanion } from './companion.ts';
import { type ImportedMap, TERRAIN_NAMES } from './imported-map.ts';
import type { TiledMap } from './tiled/tiled-map.ts';

const UVTT_NAME = /\.(dd2vtt|df2vtt|uvtt)$/i;
const CELL_MARKS = new RegExp(`[;\\t|"]|\\b(${TERRAIN_NAMES.join('|')})\\b`, 'i');

export type Content =
  | { readonly kind: 'map'; readonly imported: ImportedMap }
  | { readonly kind: 'tiled'; readonly tiled: TiledMap }
  /** Not yet checked. */
  | { readonly kind: 'scenario'; readonly file: ScenarioFile };

/** A Universal VTT file holds its picture. */
export function megabytesAllowed(name: string): number {
  return UVTT_NAME.test(name) ? 200 : 16;
}

/** In a text map a comma is rough ground, so it takes more than commas to make cells of a file that is not a .csv. */
function hasCells(name: string, text: string): boolean {
  const lines = text
    .slice(0, 100_000)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const underAnyTitle = lines.slice(Math.min(5, lines.length >> 1));
  const isSheet = /\.[ct]sv$/i.test(name) && /[,\t]/.test(text);
  return isSheet || underAnyTitle.some((line) => CELL_MARKS.test(line));
}

async function tiledContent(written: object, find: FindCompanion): Promise<Content> {
  const { type = 'map' } = written as { type?: unknown };
  if (type === 'tileset' || type === 'template')
    throw new InputError(`This is a Tiled ${type}. Import the map that uses it.`);
  if (type !== 'map') throw new InputError('This is not a Tiled map.');
  return { kind: 'tiled', tiled: await (await import('./tiled/tiled-map.ts')).readTiled(written, find) };
}

async function jsonContent(name: string, text: string, bytes: Uint8Array, find: FindCompanion): Promise<Content> {
  const isScenario = text.includes(`"${SCENARIO_FORMAT}"`);
  const json = Object(parseJson(text, isScenario ? 'The scenario' : 'The file')) as Record<string, unknown>;
  if (json.format === RECORD_FORMAT) throw new InputError('This is the record of a battle, not a map.');
  if (isScenario || 'sides' in json) return { kind: 'scenario', file: readWrittenScenario(bytes) as ScenarioFile };
  if ('resolution' in json || UVTT_NAME.test(name))
    return { kind: 'map', imported: (await import('./uvtt.ts')).readUvtt(json) };
  if ('layers' in json || 'tilewidth' in json || json.type === 'template') return tiledContent(json, find);
  throw new InputError('This JSON is not a scenario, a Tiled map or a Universal VTT file.');
}

/** Goes by what is in the file; its name only settles doubts. Throws an InputError that names the cause. */
export async function readMapFile(name: string, bytes: Uint8Array, find: FindCompanion): Promise<Content> {
  const text = decodeText(bytes);
  const first = /\S/.exec(text)?.[0];
  if (!first) throw new InputError('The file is empty.');
  if (first === '<') return tiledContent((await import('./tiled/xml.ts')).tiledFromXml(text), find);
  if (first === '{' || /\.(json|tmj)$/i.test(name) || text.includes('"format"'))
    return jsonContent(name, text, bytes, find);
  const read = hasCells(name, text) ? (await import('./csv-grid.ts')).readCsvGrid : readTextGrid;
  return { kind: 'map', imported: read(text) };
}
