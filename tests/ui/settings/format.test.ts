import { expect, test } from 'vitest';
import type { Overlay } from '../../../src/game/stage.ts';
import { DEFAULTS, readSettings, writeSettings } from '../../../src/ui/settings/format.ts';
import { wantedOverlays } from '../../../src/ui/settings/overlay-filter.ts';

// As the first release stored them, with no value at its default. Never edit this.
const VERSION_1 =
  '{"version":1,"speed":"fast","confirmEndTurn":false,"confirmClicks":false,"sight":true,"danger":true,"ranges":true,"rays":false,"moveCosts":false,"textSize":130,"volume":25,"muted":true}';

test('settings of version 1 open whole', () => {
  const { version: _, ...stored } = JSON.parse(VERSION_1);
  expect(readSettings(VERSION_1)).toMatchObject(stored);
});

test('what is written is read back', () => {
  const settings = { ...DEFAULTS, speed: 'slow', volume: 0, textSize: 115 } as const;
  expect(readSettings(writeSettings(settings))).toEqual(settings);
});

test.each([null, '', '{', 'null', '7', '[]', '"fast"'])('%j gives the defaults', (text) => {
  expect(readSettings(text)).toEqual(DEFAULTS);
});

test('a damaged value falls back alone', () => {
  const text = '{"version":1,"speed":"warp","volume":900,"textSize":"130","rays":0,"muted":true}';
  expect(readSettings(text)).toEqual({ ...DEFAULTS, muted: true });
});

test('settings of a later version are not read', () => {
  expect(readSettings('{"version":2,"muted":true}')).toBe('newer');
});

test('switching off rays and move costs takes out those and nothing else', () => {
  const priced = [{ x: 1, y: 2, label: '3' }];
  const reach: Overlay = { kind: 'area', squares: priced, tone: 'move', style: 'solid' };
  const blast: Overlay = { kind: 'area', squares: priced, tone: 'bad', style: 'solid' };
  const overlays: Overlay[] = [reach, blast, { kind: 'rays', rays: [] }];
  expect(wantedOverlays(overlays, DEFAULTS)).toEqual(overlays);
  expect(wantedOverlays(overlays, { rays: false, moveCosts: true })).toEqual([reach, blast]);
  expect(wantedOverlays(overlays, { rays: false, moveCosts: false })).toEqual([
    { ...reach, squares: [{ x: 1, y: 2 }] },
    blast,
  ]);
});
