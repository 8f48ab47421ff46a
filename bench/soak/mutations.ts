// Spoils good files at random, and feeds them to their readers.
import { deflateSync } from 'fflate';
import type { ScenarioFile } from '../../src/formats/built-in-scenarios.ts';
import { checksumOf, readRecord, writeRecord } from '../../src/formats/record-file.ts';
import { recordIn } from '../../src/formats/record-link.ts';
import type { BattleRecord } from '../../src/formats/record.ts';
import { readScenarioFile } from '../../src/formats/scenario-file.ts';
import { readTextMap } from '../../src/formats/text-map.ts';
import { DiceCup, seededRng } from '../../src/rules/dice/dice-cup.ts';
import { open } from '../../src/rules/engine.ts';
import { InputError } from '../../src/rules/input-error.ts';

type Json = Record<string, unknown>;

const ODD_VALUES = [null, true, 0, -1, 0.5, 4e9, 1e300, '', 'constructor', '/sides/length', [], {}, [null], [[]]];
const TEXT_MAP = '1..#..\n.=.#~.\n.....2\n';
/** A short record has every part that a long one has, and is read many times as fast. */
const COMMANDS_KEPT = 12;

function spoiltBytes(text: string, cup: DiceCup): Buffer {
  const bytes = Buffer.from(text);
  const at = cup.die(bytes.length) - 1;
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at + 1)];
  const byte = Buffer.of(cup.die(256) - 1);
  return Buffer.concat(cup.pick([[head], [head, byte, tail], [head, tail.subarray(cup.die(40))], [head, tail, tail]]));
}

const isNested = (value: unknown): value is Json => typeof value === 'object' && value !== null;

/** Still JSON, with one value removed, swapped for its neighbour's or replaced by an odd one. */
function spoiltJson(original: object, cup: DiceCup): Json {
  const whole = JSON.parse(JSON.stringify(original)) as Json;
  const places: [Json, string][] = [];
  const survey = (parent: Json): void => {
    for (const [key, value] of Object.entries(parent)) {
      places.push([parent, key]);
      if (isNested(value)) survey(value);
    }
  };
  survey(whole);
  const [parent, key] = cup.pick(places);
  parent[key] = cup.pick([undefined, cup.pick(Object.values(parent)), cup.pick(ODD_VALUES), cup.pick(ODD_VALUES)]);
  return JSON.parse(JSON.stringify(whole)) as Json;
}

const bytesOf = (json: object): Buffer => Buffer.from(JSON.stringify(json));

/** A record's file, with a checksum that fits whatever has been done to it. */
export function refitted({ checksum: _checksum, ...content }: Json): Buffer {
  return bytesOf({ ...content, checksum: checksumOf(content) });
}

export function linkTo(bytes: Uint8Array): string {
  return `#record=${Buffer.from(deflateSync(bytes, { level: 1 })).toString('base64url')}`;
}

function feedings(record: string, scenario: ScenarioFile, cup: DiceCup): Record<string, () => unknown> {
  const edited = (): Json => spoiltJson(JSON.parse(record) as Json, cup);
  return {
    'a damaged record': () => readRecord(spoiltBytes(record, cup)),
    'an edited record': () => readRecord(bytesOf(edited())),
    'an edited record whose checksum fits': () => readRecord(refitted(edited())),
    'a damaged link': () => recordIn(spoiltBytes(linkTo(Buffer.from(record)), cup).toString()),
    'a damaged scenario': () => readScenarioFile(spoiltBytes(JSON.stringify(scenario), cup)),
    'an edited scenario': () => open(readScenarioFile(bytesOf(spoiltJson(scenario, cup))), { seed: '' }),
    'a damaged text map': () => readTextMap(spoiltBytes(TEXT_MAP, cup)),
  };
}

/** Feeds one file of each kind, and gives their number. Throws if anything but an InputError comes of one. */
export function feedMutations(record: BattleRecord, seed: string): number {
  const short = writeRecord({ ...record, steps: record.steps.slice(0, COMMANDS_KEPT) });
  const all = Object.entries(feedings(short, record.scenario, new DiceCup(seededRng(`${seed}/mutations`))));
  for (const [kind, feed] of all) {
    try {
      feed();
    } catch (cause) {
      if (!(cause instanceof InputError))
        throw new Error(`${record.scenario.id}, ${kind}: ${String(cause)}`, { cause });
    }
  }
  return all.length;
}
