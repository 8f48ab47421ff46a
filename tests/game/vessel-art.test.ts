import { describe, expect, it } from 'vitest';
import { cardArtOf } from '../../src/game/art/cards/card-art.ts';
import { portraitOf } from '../../src/game/art/portrait.ts';
import { DESIGNS, designOf } from '../../src/game/art/vessels/designs.ts';
import { vesselMedium } from '../../src/game/art/vessels/vessel.ts';
import duelCards from '../../src/rules/machina-obscura/content/cards.json' with { type: 'json' };
import cards from '../../src/rules/machina-vessels/content/cards.json' with { type: 'json' };
import vessels from '../../src/rules/machina-vessels/content/vessels.json' with { type: 'json' };

const BODIES = Object.keys(vessels).map((id) => `vessel/${id}`);

/** The ids that are drawn like an earlier one. */
function repeats(ids: readonly string[], drawingOf: (id: string) => unknown): string[] {
  return ids.filter((id, i) => ids.slice(0, i).some((earlier) => drawingOf(earlier) === drawingOf(id)));
}

describe('the art of the vessels', () => {
  it('gives each vessel a plan and a profile of its own', () => {
    expect(BODIES.filter((body) => !DESIGNS.has(body))).toEqual([]);
    expect(repeats(BODIES, (body) => designOf(body).plan)).toEqual([]);
    expect(repeats(BODIES, (body) => designOf(body).profile)).toEqual([]);
  });

  it('gives each vessel a portrait that no figure has', () => {
    expect(repeats(['unknown', 'armoured-car', ...BODIES], portraitOf)).toEqual([]);
  });

  it('puts each vessel in the medium of its kind', () => {
    const media: Record<string, string> = {
      ship: 'water',
      submarine: 'water',
      airship: 'air',
      tracked: 'land',
      wheeled: 'land',
    };
    for (const [id, { kind }] of Object.entries(vessels))
      expect(vesselMedium({ body: `vessel/${id}`, weapon: null, seat: 0, name: id })).toBe(media[kind]);
  });

  it('gives each card an illustration of its own', () => {
    const ids = ['unknown', ...Object.keys(duelCards), ...Object.keys(cards)];
    expect(repeats(ids, (id) => cardArtOf(id).draw)).toEqual([]);
  });

  it('gives each card the hue that its timing has in a duel', () => {
    const hues = new Map(Object.entries(duelCards).map(([id, { timing }]) => [timing, cardArtOf(id).hue]));
    for (const [id, { timing }] of Object.entries(cards)) expect(cardArtOf(id).hue).toBe(hues.get(timing));
  });
});
