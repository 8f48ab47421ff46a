// Importing the largest map in every form, against one with a tenth of its squares.
import { deflateSync } from 'node:zlib';
import { type ImportedMap, UNASSIGNED } from '../src/formats/maps/imported-map.ts';
import { readMapFile } from '../src/formats/maps/read-map.ts';
import { writeTiledMap } from '../src/formats/maps/tiled-export.ts';
import { firstBattle, usualChoices } from '../src/import/first-battle.ts';
import { MAX_MAP_SIDE } from '../src/rules/board/grid-map.ts';
import { checkScenario } from '../src/rules/check-scenario.ts';
import { DiceCup, seededRng } from '../src/rules/dice/dice-cup.ts';

const SMALL_SIDE = Math.round(MAX_MAP_SIDE / Math.sqrt(10));
const RUNS = 9;
const BUDGET_MS = 1000;
const LARGEST_RATIO = 15;
const LETTERS = '..............,,~scb=mk##'.split('');
const SQUARES_TO_A_WALL = 16;

function rowsOf(side: number): string[] {
  const cup = new DiceCup(seededRng('import'));
  const letters = Array.from({ length: side }, (_, x) => LETTERS[x % LETTERS.length]!);
  return letters.map(() => cup.shuffle(letters).join(''));
}

function tiled(terrain: string[], form: 'tmx' | 'tmj'): string {
  return writeTiledMap({ format: 'grid', map: { terrain }, starts: [], notes: [] }, form);
}

function recoded(rows: string[], write: (gids: number[]) => string): string {
  return tiled(rows, 'tmx').replace(/<data encoding="csv">([^<]*)/, (_, csv: string) =>
    write(csv.split(',').map(Number)),
  );
}

function uvtt({ length: side }: string[]): string {
  const walls = Array.from({ length: side ** 2 / SQUARES_TO_A_WALL }, (_, i) => {
    const [x, y] = [(i * SQUARES_TO_A_WALL) % side, Math.floor((i * SQUARES_TO_A_WALL) / side)];
    return [
      { x, y },
      { x: x + 1, y: y + 0.5 },
    ];
  });
  return JSON.stringify({ resolution: { map_size: { x: side, y: side } }, line_of_sight: walls });
}

const FILES: Record<string, (rows: string[]) => string> = {
  'text.txt': (rows) => rows.join('\n'),
  'sheet.csv': (rows) => rows.map((row) => row.split('').join(';')).join('\n'),
  'csv.tmx': (rows) => tiled(rows, 'tmx'),
  'zlib.tmx': (rows) =>
    recoded(
      rows,
      (gids) => `<data encoding="base64" compression="zlib">${deflateSync(Uint32Array.from(gids)).toString('base64')}`,
    ),
  'elements.tmx': (rows) => recoded(rows, (gids) => `<data>${gids.map((gid) => `<tile gid="${gid}"/>`).join('\n')}`),
  'list.tmj': (rows) => tiled(rows, 'tmj'),
  'walls.dd2vtt': uvtt,
};

async function mapIn(name: string, bytes: Uint8Array): Promise<ImportedMap> {
  const content = await readMapFile(name, bytes, async () => null);
  if (content.kind === 'scenario') throw new Error(`${name} was taken for a scenario.`);
  return content.kind === 'tiled' ? content.tiled.assigned(UNASSIGNED) : content.imported;
}

/**
 * The processor time of all threads, from bytes to a checked scenario.
 * Each run has a lamp of its own, so that no board is found in a cache.
 */
async function timeOf(name: string, bytes: Uint8Array, run: number): Promise<number> {
  const start = process.cpuUsage();
  const read = await mapIn(name, bytes);
  const imported: ImportedMap = { ...read, map: { ...read.map, lamps: [{ at: [run, 0], radius: 1 }] } };
  checkScenario(firstBattle(imported, usualChoices(imported, name)).file);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1]!;

console.log(
  `Importing ${MAX_MAP_SIDE} × ${MAX_MAP_SIDE} squares (budget ${BUDGET_MS} ms) against ${SMALL_SIDE} × ${SMALL_SIDE} (at most ${LARGEST_RATIO} times):`,
);
let run = 0;
for (const [name, write] of Object.entries(FILES)) {
  const [large, small] = [MAX_MAP_SIDE, SMALL_SIDE].map((side) => ({
    bytes: Buffer.from(write(rowsOf(side))),
    times: [] as number[],
  }));
  for (let i = 0; i < RUNS; i++, run++)
    for (const { bytes, times } of [large!, small!]) times.push(await timeOf(name, bytes, run));
  const [slow, quick] = [median(large!.times), median(small!.times)];
  const holds = Math.max(...large!.times) < BUDGET_MS && slow / quick <= LARGEST_RATIO;
  const figures = `first ${large!.times[0]!.toFixed(0)} ms, median ${slow.toFixed(0)} ms against ${quick.toFixed(1)} ms, ${(slow / quick).toFixed(1)} times`;
  console.log(`  ${name.padEnd(13)} ${figures}${holds ? '' : ' (over budget)'}`);
}
