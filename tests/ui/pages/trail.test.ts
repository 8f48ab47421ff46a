import { expect, test } from 'vitest';
import { FIRST_STOP, type Manner, stopAfter, stopIn } from '../../../src/ui/pages/trail.ts';

/** Each sheet after those links, with the stop that closing it returns to. */
function sheetsAfter(...links: [string, Manner?][]) {
  const stop = links.reduce((last, [fragment, manner = 'over']) => stopAfter(last, fragment, manner), FIRST_STOP);
  return stop.sheets.map(({ kind, from }) => `${kind} ${from}`);
}

const RULE = '#/rules/board/sight';

test('steps within a page, and its tabs, keep the way back', () => {
  expect(sheetsAfter(['#/lessons'], ['#/lessons/one'], ['#/lab', 'instead'])).toEqual(['lab 0']);
});

test('a rule, and the whole book after it, leave the lesson under them', () => {
  expect(sheetsAfter(['#/lessons/one'], [RULE, 'drawer'], [`${RULE}s`, 'drawer'])).toEqual(['lessons 0', 'drawer 1']);
  expect(sheetsAfter(['#/lessons/one'], [RULE, 'drawer'], [RULE])).toEqual(['lessons 0', 'rules 1']);
});

test('a page that is open further down comes to the top', () => {
  expect(sheetsAfter([RULE], ['#/lessons/one'], [RULE, 'drawer'], [RULE])).toEqual(['lessons 0', 'rules 2']);
});

test('an unknown page lies over the others, and a record closes them', () => {
  expect(sheetsAfter(['#/lab'], ['#/attic'])).toEqual(['lab 0', 'unknown 1']);
  expect(sheetsAfter(['#/lab'], ['#record=abc'])).toEqual([]);
});

test('a history entry of version 1 is read, and any other is left to its address', () => {
  const entry = { version: 1, index: 2, afield: true, sheets: [{ kind: 'drawer', fragment: RULE, from: 1 }] };
  expect(stopIn(entry)).toEqual(entry);
  expect([stopIn({ ...entry, version: 2 }), stopIn(null)]).toEqual([null, null]);
});
