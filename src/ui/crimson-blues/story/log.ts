// Events into the log: every die, and the rule that asked for it.
import type { CrimsonEvent, EventOf } from '../../../rules/crimson-blues/events.ts';
import type { CrimsonView } from '../../../rules/crimson-blues/field.ts';
import { isVehicle } from '../../../rules/crimson-blues/figure.ts';
import type { LogEntry, LogLine, Phrase } from '../../battle/log.tsx';
import { counted } from '../../format.ts';
import { Cast, lowestFaceOf, STATUS_NAMES } from './cast.ts';
import { d20, diceOf, hitLines, sumOf } from './rolls.ts';

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

const CHECK_RESULTS = {
  suppression: ['is pinned by the fire', 'shrugs off the fire'],
  demoralise: ['is flanked but keeps its nerve', 'is flanked and loses its nerve'],
  dread: ['resists the Dread', 'gives in to the Dread'],
  fragments: ['ducks', 'fails to duck'],
  recover: ['makes a Fortitude save', 'fails a Fortitude save'],
  stabilise: ['treats', 'fails to treat'],
  'spot-mine': ['makes a Cunning save', 'overlooks a mine'],
  notice: ['notices', 'does not notice'],
  'slip-past': ['scores in the contest', 'does not score in the contest'],
  'force-door': ['scores in the contest', 'does not score in the contest'],
} as const;

const GAITS = { move: 'moves', sprint: 'sprints', charge: 'charges', pounce: 'pounces' } as const;

function isConsequence(event: CrimsonEvent): boolean {
  return (
    ['hit', 'fragments', 'crew-lost'].includes(event.type) || (event.type === 'check' && event.purpose === 'fragments')
  );
}

/** The hits that follow an attack or a blast, as lines under it. */
function consequences(cast: Cast, events: readonly CrimsonEvent[]): LogLine[] {
  return events.flatMap((event, i): LogLine[] => {
    const { rule } = event;
    if (event.type === 'check') {
      return [
        {
          text: [
            cast.name(event.figure),
            `, Reflex on ${lowestFaceOf(event.roll)} `,
            d20(event.roll),
            event.roll.success ? ' halves the fragments' : ' fails',
          ],
          rule,
        },
      ];
    }
    if (event.type === 'fragments') {
      return [
        {
          text: [
            cast.name(event.figure),
            `, ${event.thrown.notation.replace('-', '−')} `,
            ...diceOf(event.thrown),
            `: ${counted(event.count, 'fragment')}`,
          ],
          rule,
        },
      ];
    }
    if (event.type === 'crew-lost')
      return [{ text: [`One of the crew is out: ${event.crew} left, and 1 AP less`], rule }];
    if (event.type !== 'hit') return [];
    const alike = (other: CrimsonEvent): other is EventOf<'hit'> =>
      other.type === 'hit' && other.figure === event.figure && other.source === event.source;
    if (events.findIndex(alike) < i) return [];
    return hitLines(
      events.filter(alike),
      event.source === 'blast' || event.source === 'fragment' ? cast.name(event.figure) : null,
    );
  });
}

function damageIn(events: readonly CrimsonEvent[]): number {
  return events.reduce((sum, event) => sum + (event.type === 'hit' ? event.hpLost + event.chpLost : 0), 0);
}

function attackEntry(cast: Cast, event: EventOf<'attack'>, results: readonly CrimsonEvent[]): LogEntry {
  const { attacker, target, hit, roll, rule, mode } = event;
  const weapon = cast.weapon(attacker, event.weapon).name.toLowerCase();
  const harm = results.length > 0 ? (damageIn(results) > 0 ? ` for ${damageIn(results)}` : ', but does no damage') : '';
  const how = mode === 'overwatch' ? ' from Overwatch' : mode === 'stand-fast' ? ', standing fast' : '';
  const text: Phrase = target
    ? [cast.name(attacker), hit ? ' hits ' : ' misses ', cast.name(target), harm + how]
    : [cast.name(attacker), `’s ${weapon} ${hit ? 'is on target' : 'goes astray'}`];
  return {
    weight: 'major',
    die: d20(roll),
    text,
    rule,
    details: [...sumOf(roll, rule), ...consequences(cast, results)],
  };
}

function checkEntry(cast: Cast, { purpose, figure, other, roll, rule }: EventOf<'check'>): LogEntry {
  const object: Phrase = other && (purpose === 'stabilise' || purpose === 'notice') ? [' ', cast.name(other)] : [];
  const text = [cast.name(figure), ` ${CHECK_RESULTS[purpose][roll.success ? 0 : 1]}`, ...object];
  return { weight: 'major', die: d20(roll), text, rule, details: sumOf(roll, rule) };
}

function statusWords({ status, on }: EventOf<'status'>): string {
  if (status === 'cover') return on ? 'takes cover' : 'has lost its cover';
  if (status === 'overwatch') return on ? 'goes on Overwatch' : 'is off Overwatch';
  return `is ${on ? '' : 'no longer '}${STATUS_NAMES[status]}`;
}

function conditionWords(cast: Cast, { figure, condition }: EventOf<'condition'>): string {
  const dead = isVehicle(cast.identity(figure)) ? 'is destroyed' : 'dies';
  return { standing: 'is back up', downed: 'is Downed', stable: 'is stable', dead, gone: 'leaves the field' }[
    condition
  ];
}

function entryFor(cast: Cast, event: CrimsonEvent, results: readonly CrimsonEvent[]): LogEntry | null {
  const { rule } = event;
  const major = (...text: Phrase): LogEntry => ({ weight: 'major', text, rule });
  const minor = (...text: Phrase): LogEntry => ({ weight: 'minor', text, rule });
  switch (event.type) {
    case 'round':
      return {
        weight: 'heading',
        rule,
        text: [`Round ${event.round}`, ...(event.surprise ? [': a free turn for ', cast.side(event.surprise)] : [])],
      };
    case 'engagement':
      return major(
        { opening: 'The Engagement begins', opened: 'The party opens combat', noticed: 'The alarm is raised' }[
          event.cause
        ],
      );
    case 'roving':
      return major(
        {
          opening: 'The party is Roving',
          cleared: 'All is quiet: the party rests, and is Roving again',
          retreated: 'Contact is broken: the party rests, and is Roving again',
        }[event.cause],
      );
    case 'tie-break':
      return minor(cast.name(event.figure), ' rolls for a tie ', { face: event.face, sides: 20 });
    case 'spotted':
      return minor(cast.name(event.figure.id), ' is spotted');
    case 'alerted':
      return minor(cast.name(event.figure), ' joins the fight');
    case 'move':
      return event.gait === 'rove' ? null : minor(cast.name(event.figure), ` ${GAITS[event.gait]}`);
    case 'blocked':
      return major(cast.name(event.figure), ' is stopped by ', cast.name(event.by));
    case 'attack':
      return attackEntry(cast, event, results);
    case 'suppressive-fire':
      return major(
        cast.name(event.attacker),
        ` opens up with the ${cast.weapon(event.attacker, event.weapon).name.toLowerCase()}`,
      );
    case 'check':
      return checkEntry(cast, event);
    case 'long-contest': {
      const won = event.score[0] > event.score[1];
      const deed =
        event.purpose === 'slip-past'
          ? won
            ? ' slips past '
            : ' fails to slip past '
          : won
            ? ' forces the door on '
            : ' fails to force the door on ';
      return major(cast.name(event.figure), deed, cast.name(event.other), `, ${event.score.join(' to ')}`);
    }
    case 'scatter':
      return minor(
        'It scatters ',
        { face: event.direction, sides: 8, tone: 'plain' },
        ` ${COMPASS[event.direction - 1]}, by `,
        { face: event.squares, sides: 3, tone: 'plain' },
      );
    case 'blast': {
      const wrecked = event.cleared.length > 0 ? `, and destroys ${counted(event.cleared.length, 'object')}` : '';
      const what = `${cast.weapon(event.thrower, event.weapon).name}: the blast does ${damageIn(results) || 'no'} damage${wrecked}`;
      return { ...major(what), details: consequences(cast, results) };
    }
    case 'suffer':
      return major(
        cast.name(event.figure),
        ` is ${STATUS_NAMES[event.status]}, and loses ${event.thrown.total} HP `,
        ...diceOf(event.thrown),
      );
    case 'heal':
      return major(
        cast.name(event.medic),
        ' gives ',
        cast.name(event.figure),
        ` a dressing: now ${event.hp} HP `,
        ...diceOf(event.thrown),
      );
    case 'status':
      return minor(cast.name(event.figure), ` ${statusWords(event)}`);
    case 'condition':
      return major(cast.name(event.figure), ` ${conditionWords(cast, event)}`);
    case 'weapon': {
      const weapon = cast.weapon(event.figure, event.weapon).name.toLowerCase();
      return minor(
        cast.name(event.figure),
        { jammed: `’s ${weapon} jams`, cleared: ` clears the ${weapon}`, reloaded: ` reloads the ${weapon}` }[
          event.change
        ],
      );
    }
    case 'shout':
      return major(cast.name(event.figure), event.ability === 'rally' ? ' rallies the squad' : ' spreads Dread');
    case 'smoke':
      return minor(cast.name(event.figure), ' throws smoke');
    case 'mine-found':
      return major(cast.name(event.figure), ' finds a mine');
    case 'score':
      return major(cast.side(event.side), ` holds the zone: ${counted(event.score, 'point')}`);
    case 'side-out':
      return major(event.reason);
    case 'outcome':
      return major(event.outcome.reason);
    case 'turn':
    case 'door':
    case 'hit':
    case 'fragments':
    case 'crew-lost':
      return null;
  }
}

/** The entries for one command's events, oldest first. */
export function logOf(events: readonly CrimsonEvent[], view: CrimsonView): LogEntry[] {
  const cast = new Cast(view);
  return events.flatMap((event, i) => {
    if (isConsequence(event)) return [];
    // A move that something interrupted comes in pieces, and is still one move.
    if (
      event.type === 'move' &&
      events.findIndex((other) => other.type === 'move' && other.figure === event.figure) < i
    )
      return [];
    const rest = event.type === 'attack' || event.type === 'blast' ? events.slice(i + 1) : [];
    const next = rest.findIndex(({ type }) => type === 'attack' || type === 'blast');
    return entryFor(cast, event, rest.slice(0, next < 0 ? undefined : next).filter(isConsequence)) ?? [];
  });
}
