// china/declare: who declares when, and how much.
import { hamperOn } from './body.ts';
import { type Character, type Field, isIn } from './field.ts';
import { flexesOf, type Land, TOP } from './land.ts';

/** An injury takes from its Height first, and then from its Width. */
function unflexed(field: Field, character: Character): Land {
  if (character.rested && field.round === 1) return { width: 1, height: 1 };
  const { width, height } = character.profile.awareness;
  const loss = hamperOn(character, 'awareness');
  return { width: Math.max(1, width - Math.max(0, loss - (height - 1))), height: Math.max(1, height - loss) };
}

/** Every way to flex it, slowest first, each with the `flex` that stands for it. */
export function awarenessChoices(field: Field, character: Character): (Land & { flex: number })[] {
  const base = unflexed(field, character);
  return flexesOf(base, TOP).map(({ width, height }) => ({ width, height, flex: height - base.height }));
}

export function awarenessOf(field: Field, character: Character): Land {
  const choices = awarenessChoices(field, character);
  const { width, height } = choices.findLast(({ flex }) => flex <= character.flex) ?? choices[0]!;
  return { width, height };
}

/** Slowest first: by Height, then Width. Between equals, the sides take turns to be the slower. */
export function declaringOrder(field: Field): Character[] {
  const turn = ({ side }: Character): number =>
    (field.sides.findIndex(({ id }) => id === side) + field.round) % field.sides.length;
  return field.figures
    .filter(isIn)
    .map((character) => ({ character, land: awarenessOf(field, character) }))
    .toSorted(
      (a, b) => a.land.height - b.land.height || a.land.width - b.land.width || turn(a.character) - turn(b.character),
    )
    .map(({ character }) => character);
}

/** Each action and each alternative takes one point of Width. */
export function widthLeft(field: Field, character: Character): number {
  const actions = character.declaration?.actions ?? [];
  const alternatives = actions.filter((action) => action.do === 'attack' && action.alternative !== null);
  return awarenessOf(field, character).width - actions.length - alternatives.length;
}
