import { describe, expect, it } from 'vitest';
import { muzzleOf } from '../../src/game/art/figures/figure.ts';
import { outfitOf } from '../../src/game/art/figures/outfits.ts';
import { weaponNamed, weaponOf } from '../../src/game/art/figures/weapons.ts';
import { portraitOf } from '../../src/game/art/portrait.ts';
import { surveySite } from '../../src/game/art/scenery/site.ts';
import { SCENERY_THEMES } from '../../src/game/art/scenery/themes.ts';
import { isBlock } from '../../src/game/art/scenery/walls.ts';
import { NO_CHANGES } from '../../src/rules/board/grid-map.ts';
import { bareMap } from './bare-map.ts';
import { withoutOwn } from './own-art.ts';

const DEFENDERS = ['soldier', 'commando', 'veteran-commando'];
const ALIENS = ['alien-skirmisher', 'alien-hulk'];
const HELD = [
  'finger-laser',
  'microwave-beam',
  'rifle',
  'machine-gun',
  'rocket',
  'dart',
  'grenade',
  'flamer',
  'fist',
  'steel-fist',
  'sonic-blast',
];

describe('the art of Cyborg Commando', () => {
  it('gives each body a portrait of its own, and each defender an outfit', () => {
    expect(withoutOwn([...DEFENDERS, ...ALIENS], portraitOf)).toEqual([]);
    expect(withoutOwn(DEFENDERS, (id) => outfitOf(id).hat)).toEqual([]);
  });

  it('gives each held weapon a drawing of its own', () => {
    expect(withoutOwn(HELD, (weapon) => weaponOf({ body: 'commando', weapon }).draw)).toEqual([]);
  });

  it('keeps its rifle out of the hands of other ages', () => {
    expect(weaponOf({ body: 'soldier', weapon: 'rifle' })).not.toBe(weaponNamed('rifle'));
    expect(weaponOf({ body: 'rifleman', weapon: 'rifle' })).toBe(weaponNamed('rifle'));
  });

  it.each(ALIENS)('has an %s shoot from its mouth', (body) => {
    expect(muzzleOf({ body, weapon: 'dart', seat: 1, name: 'Drone' })[1]).toBe(0);
  });

  describe('on a desert with a saucer', () => {
    const map = bareMap(['##.#', '##..'], {
      scenery: [
        { kind: 'dust', area: [0, 0, 4, 2] },
        { kind: 'saucer', area: [0, 0, 2, 2] },
      ],
    });
    const site = surveySite(map, NO_CHANGES, SCENERY_THEMES.cyborg, [0, 0, 4, 2]);

    it('builds no wall under the saucer', () => {
      expect([isBlock(site, 1, 0), isBlock(site, 3, 0)]).toEqual([false, true]);
    });

    it('lets the dust run on beyond the edge', () => {
      expect(site.dressing('dust', -2, -2)).toBeDefined();
    });
  });
});
