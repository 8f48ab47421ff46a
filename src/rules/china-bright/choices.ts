// What a side may do at each moment of the round, and why not.
import { figureById } from '../match/figures.ts';
import type { SideId } from '../match/table.ts';
import { awarenessChoices, awarenessOf } from './awareness.ts';
import { type ChinaCommand, type CommandOf, isClause } from './commands.ts';
import { clauseRefusal, clausesOf } from './declaring.ts';
import { actorOf, alliesOf, type Character, type Field, momentOf } from './field.ts';
import { recoveriesOf } from './healing.ts';
import { settlingRefusal, settlingsOf } from './rolling.ts';
import { traumasOf } from './trauma.ts';
import { woundChoices } from './wounding.ts';

type Moment = ReturnType<typeof momentOf>;

const MOMENTS: Readonly<
  Partial<Record<Moment, { types: readonly ChinaCommand['type'][]; words: string; otherwise?: string }>>
> = {
  recover: {
    types: ['rest', 'stay-active'],
    words: 'the wounded are recovering',
    otherwise: 'Its Health does not flex to that Height, or that is no free medic of its side.',
  },
  flex: {
    types: ['flex', 'ready'],
    words: 'Awareness is being flexed',
    otherwise: 'A character of yours may flex once a round, to another Height that leaves it some Width.',
  },
  declare: { types: ['declare'], words: 'a character is declaring' },
  roll: { types: ['roll'], words: 'the pools are being rolled' },
  settle: { types: ['settle'], words: 'special dice are being settled' },
  act: { types: ['act'], words: 'the lands are acting' },
  wound: {
    types: ['take-wound'],
    words: 'a wound must be taken',
    otherwise: 'The wound cannot be written in that box.',
  },
  trauma: {
    types: ['trauma', 'ready'],
    words: 'the round is ending',
    otherwise: 'That wound cannot become that trauma.',
  },
};

export function flexesFor(field: Field, character: Character): CommandOf<'flex'>[] {
  const others = awarenessChoices(field, character).filter(
    ({ height }) => height !== awarenessOf(field, character).height,
  );
  return character.chosen ? [] : others.map(({ height }) => ({ type: 'flex', figure: character.id, height }));
}

export function legalCommands(field: Field, side: SideId): ChinaCommand[] {
  const actor = actorOf(field)!;
  switch (momentOf(field)) {
    case 'recover':
      return recoveriesOf(field, actor);
    case 'flex':
      return [{ type: 'ready' }, ...alliesOf(field, side).flatMap((ally) => flexesFor(field, ally))];
    case 'declare':
      return [{ type: 'declare' }, ...clausesOf(field, actor)];
    case 'settle':
      return settlingsOf(actor);
    case 'wound':
      return woundChoices(actor, field.hits[0]!).map(({ height }) => ({ type: 'take-wound', box: height }));
    case 'trauma':
      return [{ type: 'ready' }, ...alliesOf(field, side).flatMap((ally) => traumasOf(field, ally))];
    default:
      return [{ type: field.step === 'roll' ? 'roll' : 'act' }];
  }
}

function isSame(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
  return Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);
}

export function refusal(field: Field, side: SideId, command: ChinaCommand): string | null {
  const { types, words, otherwise = null } = MOMENTS[momentOf(field)]!;
  if (isClause(command) && momentOf(field) === 'declare') return clauseRefusal(field, actorOf(field)!, command);
  if (!types.includes(command.type)) return `Not now: ${words}.`;
  if (command.type === 'settle') return settlingRefusal(actorOf(field)!, command);
  if ('figure' in command && figureById(field, command.figure)?.side !== side)
    return `Your side has no figure ${JSON.stringify(command.figure)}.`;
  return !otherwise || legalCommands(field, side).some((legal) => isSame(legal, command)) ? null : otherwise;
}
