// Events into the log: every die, and the rule that asked for it.
import type { CrimsonEvent, EventOf } from '../../../rules/crimson-blues/events.ts';
import type { CrimsonView } from '../../../rules/crimson-blues/field.ts';
import { isVehicle } from '../../../rules/crimson-blues/figure.ts';
import { diceOf, type LogEntry, type LogLine, type Phrase, tieBreakEntry } from '../../battle/log.tsx';
import { counted } from '../../format.ts';
import { tableEntry } from '../../hud/table-log.ts';
import { Cast, lowestFaceOf, STATUS_NAMES } from './cast.ts';
import { d20, hitLines, sumOf } from './rolls.ts';

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

const CHECK_RESULTS = {
  suppression: ['suppresses', 'fails to suppress'],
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

/** The hits on one figure that follow an attack or a blast, as lines under it. */
function consequences(events: readonly CrimsonEvent[]): LogLine[] {
  return events.flatMap((event, i): LogLine[] => {
    const { rule } = event;
    if (event.type === 'fragments') {
      const reflex = events.find((other) => other.type === 'check')?.roll;
      const fewer = event.thrown.notation.includes('-') ? ' less 3 at the edge' : '';
      const ducking: Phrase = reflex
        ? [`, Reflex on ${lowestFaceOf(reflex)} `, d20(reflex), reflex.success ? ' halves' : ' fails']
        : [];
      return [{ text: ['Fragments ', ...diceOf(event.thrown), fewer, ...ducking, `: ${event.count || 'none'}`], rule }];
    }
    if (event.type === 'crew-lost')
      return [{ text: [`One of the crew is out: ${event.crew} left, and 1 AP less`], rule }];
    if (event.type !== 'hit') return [];
    const alike = (other: CrimsonEvent): other is EventOf<'hit'> =>
      other.type === 'hit' && other.source === event.source;
    return events.findIndex(alike) < i ? [] : hitLines(events.filter(alike));
  });
}

/** As in "11 HP and 3 CHP"; empty for no damage. */
function lossIn(events: readonly CrimsonEvent[]): string {
  const lost = (key: 'hpLost' | 'chpLost'): number =>
    events.reduce((sum, event) => sum + (event.type === 'hit' ? event[key] : 0), 0);
  return [lost('hpLost') && `${lost('hpLost')} HP`, lost('chpLost') && `${lost('chpLost')} CHP`]
    .filter(Boolean)
    .join(' and ');
}

function blastEntries(cast: Cast, event: EventOf<'blast'>, results: readonly CrimsonEvent[]): LogEntry[] {
  const { rule, cleared } = event;
  const wrecked = cleared.length > 0 ? ` and destroys ${counted(cleared.length, 'object')}` : '';
  const figureOf = (result: CrimsonEvent): string =>
    'figure' in result && typeof result.figure === 'string' ? result.figure : '';
  const victims = [...new Set(results.map(figureOf))].map((figure): LogEntry => {
    const own = results.filter((result) => figureOf(result) === figure);
    const loss = lossIn(own);
    return {
      weight: loss ? 'major' : 'minor',
      text: [cast.name(figure), loss ? ` loses ${loss}` : ' is unhurt'],
      rule,
      details: consequences(own),
    };
  });
  return [
    {
      weight: 'major',
      text: [`The ${cast.weapon(event.thrower, event.weapon).name.toLowerCase()} blast goes off${wrecked}`],
      rule,
    },
    ...victims,
  ];
}

function attackEntry(cast: Cast, event: EventOf<'attack'>, results: readonly CrimsonEvent[]): LogEntry {
  const { attacker, target, hit, roll, rule, mode } = event;
  const weapon = cast.weapon(attacker, event.weapon).name.toLowerCase();
  const harm = results.length > 0 ? (lossIn(results) ? ` for ${lossIn(results)}` : ', but does no damage') : '';
  const how = mode === 'overwatch' ? ' from Overwatch' : mode === 'stand-fast' ? ', standing fast' : '';
  const text: Phrase = target
    ? [cast.name(attacker), hit ? ' hits ' : ' misses ', cast.name(target), harm + how]
    : [cast.name(attacker), `’s ${weapon} ${hit ? 'is on target' : 'goes astray'}`];
  return {
    weight: 'major',
    die: d20(roll),
    text,
    rule,
    details: [...sumOf(roll, rule), ...consequences(results)],
  };
}

function checkEntry(cast: Cast, { purpose, figure, other, roll, rule }: EventOf<'check'>): LogEntry {
  // The firer's die is thrown at the figure; in every other check, the figure rolls for itself.
  const [subject, object] =
    purpose === 'suppression'
      ? [other!, figure]
      : [figure, purpose === 'stabilise' || purpose === 'notice' ? other : null];
  const text = [
    cast.name(subject),
    ` ${CHECK_RESULTS[purpose][roll.success ? 0 : 1]}`,
    ...(object ? [' ', cast.name(object)] : []),
  ];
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

function entryFor(cast: Cast, event: CrimsonEvent, results: readonly CrimsonEvent[]): LogEntry | LogEntry[] | null {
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
    case 'blast':
      return blastEntries(cast, event, results);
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
    case 'side-out':
    case 'outcome':
      return tableEntry(event, cast.view);
    case 'tie-break':
    case 'turn':
    case 'door':
    case 'hit':
    case 'fragments':
    case 'crew-lost':
      return null;
  }
}

function tieBreaks(cast: Cast, events: readonly CrimsonEvent[]): LogEntry {
  const rolls = events.flatMap((event) =>
    event.type === 'tie-break' ? [{ name: cast.name(event.figure), face: event.face }] : [],
  );
  return tieBreakEntry(rolls, 'high', 'crimson/initiative');
}

/** The entries for one command's events, oldest first. */
export function logOf(events: readonly CrimsonEvent[], view: CrimsonView): LogEntry[] {
  const cast = new Cast(view);
  return events.flatMap((event, i) => {
    if (
      isConsequence(event) ||
      (event.type === 'status' && event.rule === 'crimson/suppressive-fire' && event.status === 'suppressed')
    )
      return [];
    if (event.type === 'round' && events[i - 1]?.type === 'tie-break')
      return [entryFor(cast, event, [])!, tieBreaks(cast, events)].flat();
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
