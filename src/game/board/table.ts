import type Phaser from 'phaser';
import type { MapChanges } from '../../rules/board/grid-map.ts';
import type { Square } from '../../rules/board/square.ts';
import { SQ } from '../art/brush.ts';
import { drawScorch, SCORCH_REACH } from '../art/effects/marks.ts';
import type { Nameplate } from '../overlays/nameplates.ts';
import type { Tableau, Token } from '../stage.ts';
import type { Camera } from '../view/camera.ts';
import { DEPTH } from './depth.ts';
import { FigurePiece } from './figure-piece.ts';
import { Ground } from './ground.ts';
import type { Piece } from './piece.ts';
import { fieldSize, sameField } from './setting.ts';
import { Shelf } from './shelf.ts';
import { Smoke } from './smoke.ts';
import { VesselPiece } from './vessel-piece.ts';

const MOST_SCORCHES = 60;

/** Everything that stays on the board between animations. */
export class Table {
  readonly ground: Ground;
  readonly shelf: Shelf;
  readonly smoke: Smoke;
  readonly pieces = new Map<string, Piece>();
  private readonly scorches: { at: Square; radius: number; image: Phaser.GameObjects.Image }[] = [];
  private readonly camera: Camera;

  constructor(scene: Phaser.Scene, camera: Camera) {
    this.camera = camera;
    this.ground = new Ground(scene);
    this.shelf = new Shelf(scene);
    this.smoke = new Smoke(this.shelf);
  }

  get nameplates(): Nameplate[] {
    return [...this.pieces.values()].flatMap((piece) => (piece instanceof VesselPiece && piece.nameplate) || []);
  }

  show({ tokens, ...setting }: Tableau): void {
    const before = this.ground.setting;
    const size = fieldSize(setting);
    const charted = 'chart' in setting;
    const { map } = this.camera;
    const fresh = !before || size.width !== map.width || size.height !== map.height || charted !== this.camera.charted;
    if (fresh) {
      this.ground.replace(setting);
      this.camera.charted = charted;
      const interest = tokens.find(({ selected }) => selected) ?? tokens[0];
      this.camera.open(
        size,
        interest?.at ?? { x: size.width / 2, y: size.height / 2 },
        tokens.map(({ at }) => at),
      );
    }
    const redrawn = !fresh && !sameField(before, setting);
    if (redrawn) this.ground.repaint(setting);
    if (fresh || redrawn) for (const { image } of this.scorches.splice(0)) image.destroy();
    if (charted) this.smoke.fill([], setting.theme, false);
    else this.change(setting.changes, !fresh);

    const present = new Set(tokens.map(({ id }) => id));
    for (const id of this.pieces.keys()) if (fresh || !present.has(id)) this.remove(id);
    for (const token of tokens) this.put(token);
  }

  put(token: Token): Piece {
    const piece =
      this.pieces.get(token.id) ??
      (token.hull ? new VesselPiece(this.shelf, token, token.hull) : new FigurePiece(this.shelf, token));
    piece.update(token);
    this.pieces.set(token.id, piece);
    return piece;
  }

  remove(id: string): void {
    this.pieces.get(id)?.destroy();
    this.pieces.delete(id);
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
    this.scorches.push({ at: { x, y }, radius, image });
    if (this.scorches.length > MOST_SCORCHES) this.scorches.shift()?.image.destroy();
  }

  inherit(earlier: Table): void {
    for (const { at, radius } of earlier.scorches) this.scorch(at, radius);
  }
}
