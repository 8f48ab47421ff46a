import { expect, test } from 'vitest';
import { DiceCup, seededRng } from '../../../src/rules/dice/dice-cup.ts';
import { listenTo } from './listener.ts';

const KEYS = [
  ...'1234567890ttwnlbpdmgcahe.[]'.split(''),
  ...['Up', 'Down', 'Left', 'Right'].map((way) => `Arrow${way}`),
  ...Array<string>(10).fill('Enter'),
  'Escape',
  'Backspace',
];

// The reader runs for everyone, and an error in it would stop the battle.
test.each(['night-raid', 'library-heist', 'harbour-raid', 'the-hive', 'last-train'])(
  '%s: whatever is pressed, there are words for it',
  { timeout: 60_000 },
  async (id) => {
    const { press, hear, hud, transcript } = await listenTo(id);
    const cup = new DiceCup(seededRng(id));
    for (let presses = 1; presses <= 200; presses++) {
      await press(cup.pick(KEYS));
      if (presses % 10 > 0) continue;
      const entries = cup.pick(hud.reader.lists()).entries();
      transcript.push(...entries.map(({ name, where, facts }) => `${name} ${where} ${facts}`));
      if (entries.length > 0) await hear(() => cup.pick(entries).choose());
    }
    expect(transcript.length).toBeGreaterThan(100);
    expect(transcript.filter((line) => /undefined|null|NaN|false|Infinity|\[object/.test(line))).toEqual([]);
  },
);
