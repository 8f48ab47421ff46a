import type { Piece } from '../board/piece.ts';
import type { Troupe } from '../cues/troupe.ts';

/** The last hit's number is read before the camera leaves it. */
const READING_MS = 600;

/** Brings the camera back to a person's figure when they are to choose. */
export class Homing {
  /** The next return opens the board afresh: it is the first, or somebody else was at the screen before. */
  afresh = true;
  private home: string | undefined;
  private awaited: number | null = null;
  private readonly troupe: Troupe;

  constructor(troupe: Troupe) {
    this.troupe = troupe;
  }

  comeBack(seat: number): void {
    const { effects, words, playing } = this.troupe;
    this.awaited = seat;
    effects.after(words.busy && !playing ? READING_MS : 0, () => {
      if (this.awaited === seat) this.go(seat);
    });
  }

  /** The person has not waited, and the board must not move under their hand. */
  cancel(): void {
    this.awaited = null;
  }

  private pieceFor(seat: number): Piece | undefined {
    const { selected, pieces } = this.troupe.table;
    // Someone who answers in another's turn needs to see what they answer.
    if (selected) return selected.token.look.seat === seat || this.afresh ? selected : undefined;
    return [...pieces.values()].find(({ token }) => token.look.seat === seat && token.posture === 'standing');
  }

  private go(seat: number): void {
    const { camera, table, skipped } = this.troupe;
    const piece = this.pieceFor(seat);
    if (!piece || !(this.afresh || camera.led || piece.token.id !== this.home)) return;
    // Fleets close and part, so a chart is framed anew until the person takes the camera in hand.
    if (this.afresh || (camera.charted && !camera.steered)) camera.reopen(table.sightsFor(piece));
    else camera.closeIn(piece.outline);
    if (this.afresh || skipped) camera.settle();
    camera.led = this.afresh = false;
    this.home = piece.token.id;
  }
}
