import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Square } from '../../rules/board/square.ts';
import type { VesselView } from '../../rules/machina-vessels/field.ts';
import { squareOf, vesselAt } from './charting.ts';

/** Ranges are from centre to centre, so the ruler snaps to a vessel's. */
export function snapped(view: VesselView, square: Square): Square {
  const vessel = vesselAt(view, square);
  return vessel ? squareOf(vessel.at) : square;
}

/** Measures between any two places: a drag, or a click at each end. */
export class FreeRuler {
  readonly inHand = signal(false);
  private readonly from = signal<Square | null>(null);
  private readonly to = signal<Square | null>(null);
  private readonly pointer: ReadonlySignal<Square | null>;

  readonly ends: ReadonlySignal<readonly [Square, Square] | null> = computed(() => {
    const [from, to] = [this.from.value, this.to.value ?? this.pointer.value];
    return this.inHand.value && from && to ? [from, to] : null;
  });

  constructor(pointer: ReadonlySignal<Square | null>) {
    this.pointer = pointer;
  }

  toggle(): void {
    this.start(null);
    this.inHand.value = !this.inHand.value;
  }

  start(square: Square | null): void {
    this.from.value = square;
    this.to.value = null;
  }

  mark(square: Square): void {
    if (this.from.value && !this.to.value) this.to.value = square;
    else this.start(square);
  }
}
