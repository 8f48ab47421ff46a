import { describe, expect, it } from 'vitest';
import { cardArtOf } from '../../src/game/art/cards/card-art.ts';
import { outfitOf } from '../../src/game/art/figures/outfits.ts';
import { weaponNamed } from '../../src/game/art/figures/weapons.ts';
import { portraitOf } from '../../src/game/art/portrait.ts';
import cards from '../../src/rules/machina-obscura/content/cards.json' with { type: 'json' };
import characters from '../../src/rules/machina-obscura/content/characters.json' with { type: 'json' };
import weapons from '../../src/rules/machina-obscura/content/weapons.json' with { type: 'json' };
import { withoutOwn } from './own-art.ts';

describe('the art of Machina Obscura', () => {
  it('gives each card an illustration of its own', () => {
    expect(withoutOwn(cards, (id) => cardArtOf(id).draw)).toEqual([]);
  });

  it('tells a card’s timing by its hue', () => {
    const huesOf = (timings: string[]): string[] => [
      ...new Set(
        Object.entries(cards)
          .filter(([, { timing }]) => timings.includes(timing))
          .map(([id]) => cardArtOf(id).hue),
      ),
    ];
    const groups = [['turned', 'start'], ['trap'], ['answer'], ['instant'], ['item', 'feat', 'passive']].map(huesOf);
    expect(groups.map((hues) => hues.length)).toEqual([1, 1, 1, 1, 1]);
    expect(new Set(groups.flat()).size).toBe(5);
  });

  it('gives each character a figure and a portrait of its own', () => {
    expect(withoutOwn(characters, (id) => outfitOf(id).hat)).toEqual([]);
    expect(withoutOwn(characters, portraitOf)).toEqual([]);
  });

  it('gives each weapon a drawing of its own', () => {
    expect(withoutOwn(weapons, (id) => weaponNamed(id).draw)).toEqual([]);
  });
});
