import type { D10x } from '../../../rules/cyborg-commando/d10x.ts';
import type { Announcement, CyborgEvent, EventOf } from '../../../rules/cyborg-commando/events.ts';
import { armOf, type CyborgView } from '../../../rules/cyborg-commando/field.ts';
import { cycleOf } from '../../../rules/cyborg-commando/phases.ts';
import { figureById } from '../../../rules/match/figures.ts';
import type { LogEntry, LogLine, Phrase } from '../../battle/log.tsx';
import { percent, signed } from '../../format.ts';
import { nameIn } from '../../hud/seats.ts';
import { tableEntry } from '../../hud/table-log.ts';
import { actionName, EFFECT_WORDS, FORM_WORDS } from '../words.ts';

const FORGOING = { chosen: 'forgoes', useless: 'has nothing in reach for', stunned: 'is stunned, and loses' } as const;
const VERDICTS = { hit: 'hits', miss: 'misses', 'clean-miss': 'cleanly misses' } as const;

function product({ dice: [first, second], roll }: D10x): Phrase {
  return [{ face: first, sides: 10 }, '×', { face: second, sides: 10 }, ` = ${roll}`];
}

function announced(view: CyborgView, { figure, orders }: Announcement, revised: boolean): Phrase {
  const fighter = figureById(view, figure)!;
  const said = orders.filter(({ phase }) => !revised || cycleOf(phase) === 2);
  const actions = [...new Set(said.map(({ action }) => action))].map(
    (action) =>
      `${actionName(fighter, action)} in ${said.flatMap((order) => (order.action === action ? order.phase : [])).join(', ')}`,
  );
  return [nameIn(view, figure), `: ${actions.join('; ') || 'nothing'}`];
}

function attackEntry(view: CyborgView, event: EventOf<'attack'>): LogEntry {
  const { figure, target, verdict, test, modifiers, roll, rule, chance, hit, power, phase } = event;
  const { weapon } = armOf(figureById(view, figure)!, event.weapon)!;
  const changes = modifiers
    .map(({ value, name }) => ` ${signed(value)} ${name === 'PAD' ? name : name.toLowerCase()}`)
    .join('');
  const sum = `${changes && `,${changes} = ${roll + test.bonus}`} against ${FORM_WORDS[weapon.form].short} ${test.defence}`;
  return {
    weight: 'major',
    rule,
    die: { face: roll, sides: 100, tone: hit ? 'lit' : 'plain' },
    text: [nameIn(view, figure), ` ${VERDICTS[verdict]} `, nameIn(view, target)],
    details: [
      { rule, text: [`Phase ${phase}: ${weapon.name}, ${percent(chance)}${power > 0 ? `, ${power} PU` : ''}`] },
      { rule, text: [...product(event), verdict === 'clean-miss' ? `, not above CR ${test.rating}` : sum] },
    ],
  };
}

/** What follows from a roll, and so is told under it. */
function sequel(view: CyborgView, event: CyborgEvent): Phrase | null {
  switch (event.type) {
    case 'damage':
      return [nameIn(view, event.figure), ` loses ${event.amount} IP: ${event.ip} left`];
    case 'special':
      return ['Doubles: ', { face: event.face, sides: 10 }, ` ${EFFECT_WORDS[event.effect].name}`];
    case 'repaired':
      return [nameIn(view, event.figure), ` is mended by ${event.amount} IP, to ${event.ip}`];
    case 'gate':
      return ['The blast door opens'];
    default:
      return null;
  }
}

function effectWords(view: CyborgView, { figure, effect, weapon, dice }: EventOf<'effect'>): Phrase {
  if (dice) return [' loses ', ...dice.map((face) => ({ face, sides: 10 })), ' PU'];
  if (weapon === null) return [' has no weapon to lose'];
  if (weapon) return [` loses its ${actionName(figureById(view, figure)!, weapon).toLowerCase()}`];
  return [`: ${EFFECT_WORDS[effect].name.toLowerCase()}. ${EFFECT_WORDS[effect].meaning}`];
}

function entryFor(view: CyborgView, event: CyborgEvent): LogEntry | null {
  const { rule } = event;
  switch (event.type) {
    case 'turn':
      return { weight: 'heading', rule, text: [`Turn ${event.turn}`] };
    case 'announcements': {
      const details = event.all.map((each): LogLine => ({ rule, text: announced(view, each, event.revised) }));
      return { weight: 'minor', rule, text: [event.revised ? 'Second cycle revised' : 'Announced, by phase'], details };
    }
    case 'arrival':
      return { weight: 'major', rule, text: [nameIn(view, event.figure), ' arrives'] };
    case 'attack':
      return attackEntry(view, event);
    case 'check': {
      const deed = actionName(figureById(view, event.figure)!, event.deed);
      return {
        weight: 'major',
        rule,
        die: { face: event.roll, sides: 100, tone: event.success ? 'lit' : 'plain' },
        text: [nameIn(view, event.figure), `: ${deed} ${event.success ? 'succeeds' : 'fails'}`],
        details: [{ rule, text: [...product(event), `, needs ${event.score} or less (${percent(event.chance)})`] }],
      };
    }
    case 'forgone': {
      const action = actionName(figureById(view, event.figure)!, event.action).toLowerCase();
      return {
        weight: 'minor',
        rule,
        text: [nameIn(view, event.figure), ` ${FORGOING[event.cause]} ${action} in phase ${event.phase}`],
      };
    }
    case 'effect':
      return { weight: 'major', rule, text: [nameIn(view, event.figure), ...effectWords(view, event)] };
    case 'out':
      return { weight: 'major', rule, text: [nameIn(view, event.figure), ' is out'] };
    case 'score':
    case 'side-out':
    case 'outcome':
      return tableEntry(event, view);
    default:
      return null;
  }
}

export function logOf(events: readonly CyborgEvent[], view: CyborgView): LogEntry[] {
  const entries: LogEntry[] = [];
  for (const event of events) {
    const [text, entry] = [sequel(view, event), entryFor(view, event)];
    const roll = text && entries.pop();
    if (roll) entries.push({ ...roll, details: [...(roll.details ?? []), { text, rule: event.rule }] });
    if (entry) entries.push(entry);
  }
  return entries;
}
