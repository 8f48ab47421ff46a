// Events into the log: every die, and the rule that asked for it. No event names a card that is still secret.
import type { Throw } from '../../../rules/dice/dice-cup.ts';
import { needs, type Test } from '../../../rules/machina-obscura/core/attack.ts';
import { textOf } from '../../../rules/machina-obscura/core/card.ts';
import type { CoreEvent } from '../../../rules/machina-obscura/core/events.ts';
import type { GameEvent } from '../../../rules/match/table.ts';
import { diceOf, type LogEntry, type Name, type Phrase, tieBreakEntry } from '../../battle/log.tsx';
import { counted, signed } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import { tableEntry } from '../../hud/table-log.ts';
import type { DieFace } from '../../parts/gauges.tsx';
import { CARD_VERBS, type CardView, nameOf, sumOf } from './card-view.ts';

type EventOf<Type extends CoreEvent['type']> = Extract<CoreEvent, { type: Type }>;

function w20(face: number, success: boolean): DieFace {
  return { face, sides: 20, tone: success ? 'lit' : undefined };
}

/** The dice, and what their notation adds to them, so that the sum can be followed. */
function addendsOf(thrown: Throw): Phrase {
  const added = thrown.dice.reduce((rest, { face }) => rest - face, thrown.total);
  return [...diceOf(thrown), added === 0 ? '' : ` ${signed(added)}`];
}

function needed(test: Test): string {
  return `Needed ${needs(test)} or less: ${sumOf(test)}`;
}

function damageEntry(
  view: CardView,
  { attack, thrown, criticalDice, critical, scaled, damage, rule }: EventOf<'damage'>,
): LogEntry {
  const chances = criticalDice.map((face) => w20(face, attack.criticalNumbers.includes(face)));
  const rounded = (thrown.total * (critical ? 2 : 1) * attack.share) % 100 !== 0;
  const comesTo = rounded ? `rounds ${critical ? 'down' : 'up'} to` : 'is';
  const doubled = critical ? ', doubled' : '';
  const whole = critical ? ` to ${scaled}` : '';
  const share = attack.share === 100 ? whole : `, at ${attack.share}% ${comesTo} ${scaled}`;
  return {
    weight: 'major',
    rule,
    text: [critical ? 'Critical! ' : '', `${damage} damage to `, nameOf(view, attack.target)],
    details: [
      ...(chances.length > 0
        ? [
            {
              text: [
                `${critical ? 'Critical' : 'Not critical'} (${attack.criticalNumbers.join(' or ')}): `,
                ...chances,
              ],
              rule: 'machina/critical',
            },
          ]
        : []),
      {
        text: [...addendsOf(thrown), ` = ${thrown.total}${doubled}${share}, less armour ${attack.armour}`],
        rule: 'machina/marksmanship',
      },
    ],
  };
}

function defenceEntry(view: CardView, { attack, thrown, success, rule }: EventOf<'defence'>): LogEntry {
  const verb = attack.ranged ? (success ? 'dodges' : 'fails to dodge') : success ? 'parries' : 'fails to parry';
  const sum = { text: [needed(attack.defence!)], rule };
  if (!attack.ranged)
    return {
      weight: 'major',
      rule,
      die: w20(thrown.total, success),
      text: [nameOf(view, attack.target), ` ${verb}`],
      details: [sum],
    };
  return {
    weight: 'major',
    rule,
    text: [nameOf(view, attack.target), ` ${verb}: `, ...diceOf(thrown), ` = ${thrown.total}`],
    details: [sum],
  };
}

interface Pens {
  readonly major: (...text: Phrase) => LogEntry;
  readonly minor: (...text: Phrase) => LogEntry;
  readonly name: (figure: string) => Name;
}

export function pensFor(view: CardView, { rule }: GameEvent): Pens {
  return {
    major: (...text) => ({ weight: 'major', text, rule }),
    minor: (...text) => ({ weight: 'minor', text, rule }),
    name: (id) => nameOf(view, id),
  };
}

export function coreEntry(view: CardView, event: CoreEvent): LogEntry | null {
  const { rule } = event;
  const { major, minor, name } = pensFor(view, event);
  const side = (id: string): Name => ({ name: view.sides[seatOf(view, id)]!.name, seat: seatOf(view, id) });
  const title = (card: string): string => view.cards.kinds[card]!.name;
  switch (event.type) {
    case 'round':
      return { weight: 'heading', rule, text: [`Turn ${event.round}`] };
    case 'placed':
      return minor(side(event.side), `: ${counted(event.count, 'card')} face down`);
    case 'card': {
      const who = event.figure ? name(event.figure) : side(event.side);
      return {
        ...major(who, ` ${CARD_VERBS[event.how]} ${title(event.card)}`),
        details: [{ text: [textOf(view.cards.kinds[event.card]!)], rule }],
      };
    }
    case 'cancelled':
      return major(`${title(event.card)} is cancelled`);
    case 'draw':
      return minor(side(event.side), event.cause === 'bought' ? ': a card bought' : ': a card drawn for the critical');
    case 'reshuffle':
      return minor('The used pile is shuffled into a new deck');
    case 'discard':
      return minor(side(event.side), `: ${event.cards.map(title).join(', ')} discarded unused`);
    case 'attack': {
      const { attack, face, hit, again } = event;
      const text = [
        name(attack.attacker),
        again ? ' rolls again and' : '',
        hit ? ' hits ' : ' misses ',
        name(attack.target),
      ];
      return { ...major(...text), die: w20(face, hit), details: [{ text: [needed(attack.roll)], rule }] };
    }
    case 'defence':
      return defenceEntry(view, event);
    case 'damage':
      return damageEntry(view, event);
    case 'luck': {
      const text = [name(event.figure), event.success ? ' is lucky: the shot misses after all' : ' is out of luck'];
      return {
        ...major(...text),
        die: w20(event.face, event.success),
        details: [{ text: [`It would kill. Needed Luck ${event.luck} or less`], rule }],
      };
    }
    case 'hazard': {
      const { thrown, armour, damage } = event;
      const sum =
        thrown.dice.length > 0
          ? [{ text: [...addendsOf(thrown), ` = ${thrown.total}, less armour ${armour}`], rule }]
          : [];
      return { ...major(`${damage} damage to `, name(event.figure)), details: sum };
    }
    case 'heal':
      return major(name(event.figure), ` heals to ${event.vitality}: `, ...addendsOf(event.thrown));
    case 'out':
      return major(name(event.figure), ' is out');
    case 'score':
    case 'side-out':
    case 'outcome':
      return tableEntry(event, view);
    case 'tie-break':
    case 'turn':
    case 'wound':
      return null;
  }
}

/** The entries for one command's events, oldest first. */
export function logWith<Event extends GameEvent>(
  events: readonly Event[],
  view: CardView,
  entryFor: (event: Event) => LogEntry | null,
): LogEntry[] {
  const ties = events.filter((event): event is Event & EventOf<'tie-break'> => event.type === 'tie-break');
  return events.flatMap((event) => {
    if (event !== ties[0]) return entryFor(event) ?? [];
    return tieBreakEntry(
      ties.map(({ figure, face }) => ({ name: nameOf(view, figure), face })),
      'low',
      event.rule,
    );
  });
}
