import { centreOf, type Area, type Point } from '../../rules/board/square.ts';
import { bearing, span } from '../motion/easing.ts';
import type { Token } from '../stage.ts';

/** A token on the table. Animations set the fields; `sync` moves the images to match. */
export abstract class Piece {
  token: Token;
  /** In squares, and between squares during a move. */
  at: Point;
  heading: number;
  /** Its lean away from where it stands, in drawing units. */
  lean: Point = { x: 0, y: 0 };
  /** Above 1 when it is off the ground. */
  scale = 1;
  /** A swing on top of the heading. */
  sway = 0;
  alpha = 1;

  constructor(token: Token) {
    this.token = token;
    this.at = token.at;
    this.heading = span(token.at, token.facing) > 0 ? bearing(token.at, token.facing) : 0;
  }

  get centre(): Point {
    return centreOf(this.at);
  }

  /** Where words rise from. */
  get crown(): Point {
    return this.centre;
  }

  /** The squares that must be in view for all of it to be. */
  get outline(): Point[] {
    return [this.at];
  }

  update(change: Partial<Token>): void {
    this.token = { ...this.token, ...change };
    if (change.at) this.at = change.at;
  }

  /** `clock` is in milliseconds, and runs only while something else keeps the board moving. */
  abstract sync(clock: number, inView: Area, squarePixels: number): void;

  abstract destroy(): void;
}
