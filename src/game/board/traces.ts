import type Phaser from 'phaser';
import { inArea, type Area, type Point } from '../../rules/board/square.ts';
import { seeded, SQ, type Context } from '../art/brush.ts';
import {
  drawCasing,
  drawPool,
  drawScar,
  drawScorch,
  drawSpatter,
  FLUIDS,
  TRACE_REACH,
  type Fluid,
} from '../art/effects/traces.ts';
import type { Random } from '../art/noise.ts';
import type { Tableau } from '../stage.ts';
import { DEPTH } from './depth.ts';
import type { Art, Shelf } from './shelf.ts';

export interface Trace {
  readonly kind: keyof typeof KINDS;
  /** In squares. */
  readonly at: Point;
  readonly angle: number;
  readonly scale?: number;
  readonly fluid?: Fluid;
}

interface Left extends Trace {
  readonly art: Art;
  readonly round: number;
  /** The only side that may see it, if it is not for all. */
  readonly witness: string | null;
}

/** Each kind has its own limit, so that one machine gun's casings never sweep the craters away. */
const KINDS = {
  scorch: { most: 40, reach: TRACE_REACH, draw: drawScorch },
  pool: { most: 30, reach: 34, draw: drawPool },
  spatter: { most: 40, reach: 46, draw: drawSpatter },
  scar: { most: 40, reach: 26, draw: drawScar },
  casing: { most: 50, reach: 5, draw: drawCasing },
} satisfies Record<string, { most: number; reach: number; draw(c: Context, random: Random, colour: string): void }>;
const VARIANTS = 3;

function artOf({ kind, fluid = 'blood' }: Trace, variant: number): Art {
  const { reach, draw } = KINDS[kind];
  return { key: `${kind} ${fluid} ${variant}`, reach, draw: (c) => draw(c, seeded(variant + 11), FLUIDS[fluid]) };
}

/** The marks that a fight leaves on the ground. */
export class Traces {
  private all: Left[] = [];
  private made = 0;
  private round = 0;
  private viewer: Tableau['viewer'];
  private readonly images = new Map<Left, Phaser.GameObjects.Image>();
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  /** Those that whoever is at the screen may see, oldest first. */
  get shown(): readonly Trace[] {
    return this.all.filter((trace) => this.isShown(trace));
  }

  /** A board that has been wound back loses the marks of the rounds to come. A bare board is for anyone's eyes. */
  follow({ round = 0, viewer, tokens }: Tableau): void {
    this.round = round;
    this.viewer = tokens.length > 0 ? viewer : undefined;
    this.keep((trace) => trace.round <= round || !this.isShown(trace));
  }

  leave(trace: Trace): void {
    const witness = this.viewer?.seesSecrets ? this.viewer.side : null;
    // Each witness has its own count, or a mark that went would tell of another that came unseen.
    const alike = this.all.filter((other) => other.kind === trace.kind && other.witness === witness);
    if (alike.length >= KINDS[trace.kind].most) this.keep((other) => other !== alike[0]);
    this.all.push({ ...trace, art: artOf(trace, this.made++ % VARIANTS), round: this.round, witness });
  }

  clear(): void {
    this.keep(() => false);
  }

  inherit(earlier: Traces): void {
    this.all = earlier.all;
  }

  sync(inView: Area): void {
    for (const trace of this.all) {
      const visible = this.isShown(trace) && inArea(trace.at, inView);
      if (visible && !this.images.has(trace)) this.images.set(trace, this.imageOf(trace));
      this.images.get(trace)?.setVisible(visible);
    }
  }

  private isShown({ witness }: Left): boolean {
    return witness === null || witness === this.viewer?.side;
  }

  private imageOf({ art, at, angle, scale }: Left): Phaser.GameObjects.Image {
    return this.shelf
      .dress(this.shelf.image(DEPTH.traces), art, scale)
      .setPosition(at.x * SQ, at.y * SQ)
      .setRotation(angle);
  }

  private keep(stays: (trace: Left) => boolean): void {
    for (const gone of this.all.filter((trace) => !stays(trace))) {
      this.images.get(gone)?.destroy();
      this.images.delete(gone);
    }
    this.all = this.all.filter(stays);
  }
}
