// A table, a camera and cues with no canvas, played frame by frame.
import { vi } from 'vitest';
import { Table } from '../../src/game/board/table.ts';
import { Troupe } from '../../src/game/cues/troupe.ts';
import type { Cue, Tableau, Token } from '../../src/game/stage.ts';
import { Camera } from '../../src/game/view/camera.ts';
import { Homing } from '../../src/game/view/homing.ts';
import { NO_CHANGES } from '../../src/rules/board/grid-map.ts';
import { bareMap } from './bare-map.ts';

export const FRAME_MS = 10;
export const reducedMotion = { matches: false };

vi.stubGlobal('matchMedia', () => reducedMotion);

const image = { setDepth: () => image, once: () => image, destroy: () => {} };

export function figure(id: string, x: number, y: number, more: Partial<Token> = {}): Token {
  const look = { body: 'rifleman', weapon: 'assault-rifle', seat: id === 'ours' ? 0 : 1, name: id };
  const at = { x, y };
  return { id, at, facing: at, look, posture: 'standing', bars: [1], badges: [], selected: false, ...more };
}

export function vessel(id: string, x: number, y: number): Token {
  const hull = { heading: 0, length: 4, beam: 1, level: 'surface', speed: 0, burning: false } as const;
  return figure(id, x, y, { hull, look: { body: 'vessel/ironclad', weapon: null, seat: 0, name: id } });
}

export function field(tokens: Token[], more: object = {}, letter = '.') {
  const map = bareMap(Array<string>(40).fill(letter.repeat(60)), { doors: [[1, 1, 1, 2]] });
  return { theme: 'crimson', map, changes: NO_CHANGES, tokens, round: 1, ...more };
}

export function sea(tokens: Token[]): Tableau {
  const chart = { width: 48, height: 32, ground: 'water', patches: [], obstacles: [], fog: [] } as const;
  return { theme: 'machina', chart, tokens };
}

/** On a phone's board. */
export function rehearse(tableau: Tableau) {
  const camera = new Camera(
    { width: 390, height: 388 },
    () => {},
    () => true,
  );
  const table = new Table({ add: { image: () => image } } as never, camera);
  const heard: { noise: string; weapon?: string | null; ms: number }[] = [];
  let ms = 0;
  const troupe = new Troupe(table, camera, (noise, weapon) => heard.push({ noise, weapon, ms }));
  table.show(tableau);
  function run(eachFrame = () => {}) {
    while (troupe.moving) {
      ms += FRAME_MS;
      troupe.advance(FRAME_MS);
      eachFrame();
    }
  }
  function play(cues: Cue[], speed = 1, eachFrame?: () => void) {
    void troupe.play(cues, speed);
    run(eachFrame);
  }
  return { camera, table, troupe, homing: new Homing(troupe), heard, play, run };
}
