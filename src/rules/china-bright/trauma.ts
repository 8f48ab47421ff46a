// china/drama-trauma, and china/ablation.
import { type Body, PARTS, tierOf, withBox, woundsOf } from './body.ts';
import type { CommandOf } from './commands.ts';
import { type Character, type Field, isIn } from './field.ts';
import { emptyBox } from './harm.ts';
import type { Land } from './land.ts';
import type { Play } from './play.ts';
import { ablated } from './wounding.ts';

type Trauma = CommandOf<'trauma'>;

/** The wounds that it could still turn into a trauma. A nameless extra has no drama. */
export function dramaticWounds({ options }: Field, character: Character): Land[] {
  const { profile, traumas } = character;
  const spent = ({ height }: Land): boolean =>
    traumas.some(({ wound }) => !options.traumaForEachTier || tierOf(wound.height) === tierOf(height));
  return profile.extra || !isIn(character) ? [] : woundsOf(character).filter((wound) => !spent(wound));
}

/** A called wound can only be an injury to the part that was called. */
export function traumasOf(field: Field, character: Character): Trauma[] {
  if (character.chosen) return [];
  const { id: figure, boxes, armour } = character;
  return dramaticWounds(field, character).flatMap(({ height: box }) => {
    const called = boxes[box - 1]!.part;
    const parts = [...(armour.ablation > 0 ? (['armour'] as const) : []), ...(called ? [called] : PARTS)];
    return parts.map((part): Trauma => ({ type: 'trauma', figure, box, part }));
  });
}

export function afterTrauma(
  body: Body,
  { box, part }: Pick<Trauma, 'box' | 'part'>,
): Pick<Body, 'boxes' | 'traumas' | 'armour'> {
  return {
    boxes: withBox(body, box, { width: 0, part: null }),
    traumas: [...body.traumas, { part, wound: { width: body.boxes[box - 1]!.width, height: box } }],
    armour: part === 'armour' ? ablated(body.armour, 1) : body.armour,
  };
}

export function takeTrauma(play: Play, command: Trauma): void {
  const { figure, part, box } = command;
  const character = play.character(figure);
  const { traumas, armour } = afterTrauma(character, command);
  play.tell({ type: 'trauma', rule: 'china/drama-trauma', figure, part, wound: traumas.at(-1)!.wound });
  if (part === 'armour')
    play.tell({ type: 'ablation', rule: 'china/ablation', figure, from: character.armour, to: armour });
  Object.assign(character, { traumas, armour, chosen: true });
  emptyBox(play, character, box);
}
