import type Phaser from 'phaser';
import type { MapChanges } from '../../rules/board/grid-map.ts';
import type { Nameplate } from '../overlays/nameplates.ts';
import type { Tableau, Token } from '../stage.ts';
import type { Camera } from '../view/camera.ts';
import type { Sights } from '../view/framing.ts';
import { visibleArea } from '../view/view.ts';
import { FigurePiece } from './figure-piece.ts';
import { Ground } from './ground.ts';
import type { Piece } from './piece.ts';
import { fieldSize, sameField } from './setting.ts';
import { Shelf } from './shelf.ts';
import { Smoke } from './smoke.ts';
import { Traces } from './traces.ts';
import { VesselPiece } from './vessel-piece.ts';

/** Squares beyond the screen from which a figure or a mark may still reach onto it. */
const MARGIN = 3;

/** Everything that stays on the board between animations. */
export class Table {
  readonly ground: Ground;
  readonly shelf: Shelf;
  readonly smoke: Smoke;
  readonly pieces = new Map<string, Piece>();
  readonly traces: Traces;
  private readonly camera: Camera;

  constructor(scene: Phaser.Scene, camera: Camera) {
    this.camera = camera;
    this.ground = new Ground(scene);
    this.shelf = new Shelf(scene);
    this.smoke = new Smoke(this.shelf);
    this.traces = new Traces(this.shelf);
  }

  get selected(): Piece | undefined {
    return [...this.pieces.values()].find(({ token }) => token.selected);
  }

  get nameplates(): Nameplate[] {
    return [...this.pieces.values()].flatMap((piece) => (piece instanceof VesselPiece && piece.nameplate) || []);
  }

  show(tableau: Tableau): void {
    const { tokens, ...setting } = tableau;
    const before = this.ground.setting;
    const size = fieldSize(setting);
    const charted = 'chart' in setting;
    const { map } = this.camera;
    const fresh = !before || size.width !== map.width || size.height !== map.height || charted !== this.camera.charted;
    if (fresh) {
      this.ground.replace(setting);
      this.camera.charted = charted;
      this.camera.map = size;
    }
    const redrawn = !fresh && !sameField(before, setting);
    if (redrawn) this.ground.repaint(setting);
    if (fresh || redrawn) this.traces.clear();
    this.traces.follow(tableau);
    if (charted) this.smoke.fill([], setting.theme, false);
    else this.change(setting.changes, !fresh);

    const present = new Set(tokens.map(({ id }) => id));
    for (const id of this.pieces.keys()) if (fresh || !present.has(id)) this.remove(id);
    for (const token of tokens) this.put(token);
    if (fresh) this.camera.open(this.sightsFor(this.selected ?? [...this.pieces.values()][0]));
  }

  /** What the camera should open on, for the person who plays the piece. */
  sightsFor(piece: Piece | undefined): Sights {
    const { width, height } = this.camera.map;
    const living = [...this.pieces.values()].filter(({ token }) => token.posture !== 'dead');
    const seaRoom = piece instanceof VesselPiece ? piece.seaRoom : [];
    return {
      interest: piece?.at ?? { x: width / 2, y: height / 2 },
      crowd: [...living.flatMap(({ outline }) => outline), ...seaRoom],
    };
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

  sync(clock: number): void {
    const inView = visibleArea(this.camera.view, MARGIN);
    this.traces.sync(inView);
    for (const piece of this.pieces.values()) piece.sync(clock, inView, this.camera.view.size);
  }
}
