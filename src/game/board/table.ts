import type Phaser from 'phaser';
import { mapSize, type GridMap, type MapChanges } from '../../rules/board/grid-map.ts';
import type { Square } from '../../rules/board/square.ts';
import { SQ } from '../art/brush.ts';
import { drawScorch, SCORCH_REACH } from '../art/effects/marks.ts';
import type { Tableau, Token } from '../stage.ts';
import type { Camera } from '../view/camera.ts';
import { DEPTH } from './depth.ts';
import { Ground } from './ground.ts';
import { Piece } from './piece.ts';
import { Shelf } from './shelf.ts';
import { Smoke } from './smoke.ts';

const MOST_SCORCHES = 60;

/** A map that has been through a worker or a save is a copy, so identity is not enough. */
function sameMap(a: GridMap, b: GridMap): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Everything that stays on the board between animations. */
export class Table {
  readonly ground: Ground;
  readonly shelf: Shelf;
  readonly smoke: Smoke;
  readonly pieces = new Map<string, Piece>();
  private readonly scorches: Phaser.GameObjects.Image[] = [];
  private readonly camera: Camera;

  constructor(scene: Phaser.Scene, camera: Camera) {
    this.camera = camera;
    this.ground = new Ground(scene);
    this.shelf = new Shelf(scene);
    this.smoke = new Smoke(this.shelf);
  }

  show({ theme, map, changes, tokens }: Tableau): void {
    const before = this.ground.setting;
    const size = mapSize(map);
    const fresh = !before || size.width !== this.camera.map.width || size.height !== this.camera.map.height;
    if (fresh) {
      this.ground.replace({ theme, map, changes });
      const interest = tokens.find(({ selected }) => selected) ?? tokens[0];
      this.camera.open(
        size,
        interest?.at ?? { x: size.width / 2, y: size.height / 2 },
        tokens.map(({ at }) => at),
      );
    }
    const redrawn = !fresh && (before.theme !== theme || !sameMap(before.map, map));
    if (redrawn) this.ground.repaint({ theme, map, changes });
    if (fresh || redrawn) for (const scorch of this.scorches.splice(0)) scorch.destroy();
    this.change(changes, !fresh);

    const present = new Set(tokens.map(({ id }) => id));
    for (const [id, piece] of this.pieces) {
      if (present.has(id) && !fresh) continue;
      piece.destroy();
      this.pieces.delete(id);
    }
    for (const token of tokens) this.put(token);
  }

  put(token: Token): Piece {
    const piece = this.pieces.get(token.id) ?? new Piece(this.shelf, token);
    piece.update(token);
    this.pieces.set(token.id, piece);
    return piece;
  }

  change(changes: MapChanges, gradually: boolean): void {
    this.ground.change(changes);
    if (this.ground.setting) this.smoke.fill(changes.smoke, this.ground.setting.theme, gradually);
  }

  scorch({ x, y }: Square, radius: number): void {
    const image = this.shelf.image(DEPTH.scorch);
    this.shelf
      .dress(image, { key: 'scorch', reach: SCORCH_REACH, draw: drawScorch }, Math.min(2, 0.7 + radius * 0.3))
      .setPosition((x + 0.5) * SQ, (y + 0.5) * SQ)
      .setRotation(x * 1.7 + y * 2.9 + this.scorches.length);
    this.scorches.push(image);
    if (this.scorches.length > MOST_SCORCHES) this.scorches.shift()?.destroy();
  }
}
