import type { Point } from '../../rules/board/square.ts';
import type { Context } from '../art/brush.ts';
import { easeOut, phase } from '../motion/easing.ts';
import type { Effects } from '../motion/effects.ts';
import { prefersStillness } from '../motion/stillness.ts';
import { collide, keptOnScreen, type Box } from '../overlays/label-placement.ts';
import { drawPlate, measurePlate, type Wording } from '../overlays/plates.ts';
import { toScreen, type View } from '../view/view.ts';

interface Word {
  readonly from: Point;
  readonly wording: Wording;
  share: number;
}

const LIFE_MS = 1100;
const RISE_PIXELS = 16;
const STACK_GAP = 3.5;

/** Numbers and words over the figures. The newest is nearest its figure, and pushes older ones out of its way. */
export class RisingWords {
  /** Places that the words climb over: a die puts itself here while it shows. */
  readonly obstacles = new Map<object, Box>();
  private newestFirst: Word[] = [];
  private readonly effects: Effects;

  constructor(effects: Effects) {
    this.effects = effects;
  }

  get busy(): boolean {
    return this.newestFirst.some(({ share }) => share < 0.5);
  }

  add(from: Point, wording: Wording): void {
    const word: Word = { from, wording, share: 0 };
    this.newestFirst.unshift(word);
    this.effects.add({
      // Longer words need longer to read.
      ms: LIFE_MS + Math.min(600, wording.text.length * 25),
      step: (share) => {
        word.share = share;
        if (share === 1) this.newestFirst = this.newestFirst.filter((other) => other !== word);
      },
      write: (c, _, view) => {
        // They are laid out together, so the newest draws them all.
        if (this.newestFirst[0] === word) this.draw(c, view);
      },
    });
  }

  private draw(c: Context, view: View): void {
    const taken = [...this.obstacles.values()];
    for (const { from, wording, share } of this.newestFirst) {
      const anchor = toScreen(view, from);
      const size = measurePlate(c, wording);
      const rise = prefersStillness() ? 0 : easeOut(share) * RISE_PIXELS;
      const home = keptOnScreen({ ...size, x: anchor.x, y: anchor.y - view.size * 0.4 - size.height / 2 - rise }, view);
      const place = stacked(home, taken);
      taken.push(place);
      c.globalAlpha = 1 - phase(share, 0.8, 1);
      drawPlate(c, wording, place);
    }
  }
}

/** Climbs over whatever is in the way, and starts another column on reaching the top of the screen. */
function stacked(home: Box, taken: readonly Box[]): Box {
  let place = home;
  const sideways = home.x < 300 ? 1 : -1;
  for (let tries = 0; tries < 60; tries++) {
    const here = place;
    const blocker = taken.find((other) => collide(here, other));
    if (!blocker) break;
    const y = blocker.y - (blocker.height + home.height) / 2 - STACK_GAP;
    const x = blocker.x + sideways * ((blocker.width + home.width) / 2 + STACK_GAP);
    place = y > home.height / 2 ? { ...place, y } : { ...home, x };
  }
  return place;
}
