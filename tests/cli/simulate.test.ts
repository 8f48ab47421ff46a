import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import type { Tally } from '../../src/battle/simulation/tally.ts';
import { skirmish } from '../formats/skirmish.ts';
import { scratch } from '../project/scratch.ts';
import { enfilade, enfiladeJson, expectRefusal } from './enfilade.ts';

const files = scratch();
const duel = files.write('duel.json', JSON.stringify(skirmish()));

describe.concurrent('simulate', () => {
  test('the result depends on the seed, and not on the jobs', async () => {
    const run = (seed: string, jobs: string): Promise<Tally> =>
      enfiladeJson(
        'simulate',
        duel,
        '--games',
        '6',
        '--ai',
        'recruit,random',
        '--swap',
        '--seed',
        seed,
        '--jobs',
        jobs,
      );
    const [alone, together, other] = await Promise.all([run('a', '1'), run('a', '2'), run('b', '1')]);
    expect(JSON.stringify(together)).toBe(JSON.stringify(alone));
    expect(other).not.toEqual(alone);
    expect(alone.wins[0]! + alone.wins[1]! + alone.draws).toBe(6);
  });

  test("four sides rotate, and a file's text stays text in the terminal and the CSV", async () => {
    const names = ['=1+1', '@b', '+c\u001b[2J', '-d'];
    const changes = { name: 'Bell\u0007', roundLimit: { rounds: 1, winner: 'side-0' } };
    const file = files.write('four.json', JSON.stringify(skirmish(names, changes)));
    const csv = join(files.folder, 'games.csv');
    const options = '--games 4 --jobs 1 --swap --seed =A1 --ai recruit,random,random,random'.split(' ');
    const { stdout, stderr } = await enfilade('simulate', file, ...options, '--csv', csv);
    expect(stderr).toContain('4 of 4 games');
    expect(stdout).toContain('Bell\\u0007');
    expect(stdout).toContain('+c\\u001b[2J');
    expect(stdout).not.toContain('side-0');

    const text = readFileSync(csv, 'utf8');
    const rows = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
    expect(rows.map((row) => row.seed)).toEqual(["'=A1-1", "'=A1-2", "'=A1-3", "'=A1-4"]);
    expect(rows.map((row) => Object.keys(row).find((key) => row[key] === 'recruit'))).toEqual(
      [0, 3, 2, 1].map((side) => `ai_side-${side}`),
    );
    expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  });

  test('the CSV never replaces the scenario', async () => {
    expectRefusal(await enfilade('simulate', duel, '--csv', duel), 'would overwrite the scenario');
  });
});
