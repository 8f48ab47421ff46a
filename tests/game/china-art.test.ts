import { describe, expect, it } from 'vitest';
import { gangStyleOf } from '../../src/game/art/figures/china-outfits.ts';
import { outfitOf } from '../../src/game/art/figures/outfits.ts';
import { weaponNamed, weaponOf } from '../../src/game/art/figures/weapons.ts';
import { portraitOf } from '../../src/game/art/portrait.ts';
import { ascentOf, heightMarksOf, ledgesIn } from '../../src/game/art/scenery/china/relief.ts';
import { squareName } from '../../src/rules/board/square.ts';
import { bareMap } from './bare-map.ts';
import { withoutOwn } from './own-art.ts';

const BODIES = [
  'fang',
  'king',
  'fixer',
  'street-samurai',
  'street-medic',
  'riot-officer',
  'carapace-trooper',
  'stripped-trooper',
  'ganger',
];
const HELD = ['pistol', 'machine-pistol', 'rifle', 'heavy-rifle', 'shotgun', 'blade', 'shock-baton', 'incendiary'];

describe('the art of China Bright', () => {
  it('gives each body a portrait and an outfit of its own', () => {
    expect(withoutOwn(BODIES, portraitOf)).toEqual([]);
    expect(withoutOwn(BODIES, (id) => outfitOf(id).hat)).toEqual([]);
  });

  it('gives each weapon a drawing of its own', () => {
    expect(withoutOwn(HELD, (weapon) => weaponOf({ body: 'fang', weapon }).draw)).toEqual([]);
  });

  it.each(HELD)('keeps its %s out of the hands of other ages', (weapon) => {
    expect(weaponOf({ body: 'ganger', weapon })).not.toBe(weaponNamed(weapon));
    expect(weaponOf({ body: 'rifleman', weapon })).toBe(weaponNamed(weapon));
  });

  it('gives numbered gangers different heads', () => {
    expect(new Set([1, 2, 3, 4].map((number) => gangStyleOf(`Ganger ${number}`).head)).size).toBe(4);
  });

  describe('on a roof of two areas, with a fire escape', () => {
    const map = bareMap(['m.....', '.m....', '......'], {
      heights: [
        { area: [0, 0, 2, 2], metres: 12 },
        { area: [2, 0, 1, 2], metres: 12 },
      ],
      stairs: [[3, 0, 2, 1]],
    });

    it('has no ledge at the stairs or at the edge of the map', () => {
      const ledges = ledgesIn(map, [0, 0, 6, 3]).map(
        ({ square, outward }) => `${squareName(square)} to ${squareName(outward)}`,
      );
      expect(ledges).toEqual(['0,1 to 0,1', '1,1 to 0,1', '2,1 to 1,0', '2,1 to 0,1']);
    });

    it('writes the height once, on bare squares', () => {
      expect(heightMarksOf(map)).toEqual([{ area: [1, 0, 2, 1], metres: 12 }]);
    });

    it('has the stairs climb towards the roof', () => {
      expect(ascentOf(map, [3, 0, 2, 1])).toEqual({ x: -1, y: 0 });
    });
  });
});
