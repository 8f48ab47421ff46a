import { defenceOf } from '../../../rules/china-bright/body.ts';
import type { ChinaEvent, Condition, EventOf } from '../../../rules/china-bright/events.ts';
import type { ChinaView, PoolDie } from '../../../rules/china-bright/field.ts';
import { type Land, landName, landsIn } from '../../../rules/china-bright/land.ts';
import { diceCatchOf } from '../../../rules/china-bright/verdict.ts';
import { figureById } from '../../../rules/match/figures.ts';
import type { LogEntry, Phrase } from '../../battle/log.tsx';
import { percent, signed } from '../../format.ts';
import { nameIn } from '../../hud/seats.ts';
import { tableEntry } from '../../hud/table-log.ts';
import { actionName, armourWear, injuryName, woundName } from '../words.ts';

const CONDITIONS: Readonly<Record<Condition, string>> = {
  down: 'is Down: it crawls, and its lands fail at its filled boxes',
  up: 'is no longer Down',
  dying: 'is Dying: it fights on, but loses a box each round',
  stable: 'is stable, and no longer Dying',
  dropped: 'drops: extras fall at any wound above box 4',
  dead: 'is dead',
};

function listed(lands: readonly Land[], none: string): string {
  return lands.map(landName).join(', ') || none;
}

function landsOf(dice: readonly PoolDie[]): Land[] {
  return landsIn(dice.map(({ face }) => face));
}

/** The dice of that kind, lit where they are part of a land. Dice that were set are told in words. */
function diceOf(dice: readonly PoolDie[], kind: PoolDie['kind']): Phrase {
  const lands = landsOf(dice);
  return dice.flatMap(({ face, kind: own }) =>
    own === kind ? { face, sides: 10, tone: lands.some(({ height }) => height === face) ? 'lit' : 'plain' } : [],
  );
}

function setDice(dice: readonly PoolDie[], kind: 'target' | 'master'): string {
  const faces = dice.flatMap((die) => (die.kind === kind && die.face > 0 ? die.face : []));
  return faces.length > 0 ? ` ${kind === 'target' ? 'Target' : 'Master'} ${faces.join(', ')}` : '';
}

function declared(
  view: ChinaView,
  { figure, declaration: { to, sprint, guard, actions } }: EventOf<'declared'>,
): Phrase {
  const actor = figureById(view, figure)!;
  const parts: Phrase[] = [
    ...(to ? [[sprint ? 'sprint' : 'move']] : []),
    ...(guard ? [['guard']] : []),
    ...actions.map((action) => [
      `${actionName(actor, action).toLowerCase()} › `,
      nameIn(view, action.target),
      ...(action.do === 'attack' && action.alternative ? [' or ', nameIn(view, action.alternative)] : []),
    ]),
  ];
  return [': ', ...(parts.length > 0 ? parts.flatMap((part, i) => [i > 0 ? ', ' : '', ...part]) : ['nothing'])];
}

function verdictWords(view: ChinaView, { action, verdict, land }: EventOf<'land'>): string {
  const target = figureById(view, action.target)!;
  const flexed = (from: Land, to: Land): string =>
    from.height === to.height ? landName(to) : `${landName(from)} flexes to ${landName(to)}, which`;
  switch (verdict?.is) {
    case undefined:
      return 'The target is out of reach, of sight or of the fight';
    case 'faltered':
      return `Fails: Down, and box ${land.height} is filled`;
    case 'too-low':
      return action.do === 'attack'
        ? `Fails: the Called Shot has a Dice Catch of ${diceCatchOf(action.call)}`
        : 'Too low for any wound that it could treat';
    case 'dodged':
      return `Dodged: ${flexed(land, verdict.as)} fits the Dice Catch of ${landName(defenceOf(target))}`;
    case 'stopped':
      return `Stopped: ${flexed(verdict.damage, verdict.as)} fits within the armour`;
    case 'works':
      return action.do === 'attack' ? `Gets through as ${landName(verdict.damage)}` : 'Succeeds';
  }
}

function thrownDetails({ dice, base, modifiers, chance }: EventOf<'attack' | 'throw'>): Phrase[] {
  const sum = modifiers.map(({ value, name }) => `, ${signed(value)} ${name.toLowerCase()}`).join('');
  return [
    [...diceOf(dice, 'plain'), setDice(dice, 'target')],
    [`${base} dice${sum}: ${percent(chance)} to match as thrown`],
  ];
}

/** What an event says of its figure, and any lines under that. */
function wordsFor(view: ChinaView, event: Extract<ChinaEvent, { figure: string }>): Phrase[] | null {
  switch (event.type) {
    case 'flexed':
      return [[` flexes Awareness from ${landName(event.from)} to ${landName(event.to)}`]];
    case 'crossed':
      return [[` is Dying, and crosses off box ${event.box}`]];
    case 'declared':
      return [declared(view, event)];
    case 'attack':
    case 'throw':
      return [
        [
          ` throws ${listed(landsOf(event.dice), 'no land')}${event.dice.some(({ face }) => face === 0) ? ', before Master Dice' : ''}`,
        ],
        ...thrownDetails(event),
      ];
    case 'settled': {
      const again = event.before.flatMap(({ face }, i) => (event.dice[i]!.kind === 'wrangled' ? face : []));
      const wrangled = again.length > 0 ? [`Wrangles ${again.join(', ')} to `, ...diceOf(event.dice, 'wrangled')] : [];
      return [[` keeps ${listed(landsOf(event.dice), 'no land')}`], [...wrangled, setDice(event.dice, 'master')]];
    }
    case 'land': {
      const { figure, land, action, switched } = event;
      const deed = actionName(figureById(view, figure)!, action).toLowerCase();
      return [
        [`’s ${landName(land)}: ${deed} › `, nameIn(view, action.target), switched ? ', the alternative' : ''],
        [verdictWords(view, event)],
      ];
    }
    case 'lands-lost':
      return [[` loses ${listed(event.lands, '')}`]];
    case 'wound': {
      const { land } = event.hit;
      const flexes =
        land.height === event.wound.height
          ? ''
          : land.width === event.wound.width
            ? ` has no box in reach of ${landName(land)}, and`
            : ` flexes ${landName(land)} to ${landName(event.wound)}, and`;
      return [[`${flexes} takes ${woundName(event.wound)}`]];
    }
    case 'condition':
      return [[` ${CONDITIONS[event.condition]}`]];
    case 'ablation':
      return [[`’s armour ${armourWear(event.to)}`]];
    case 'shoved':
      return [
        [
          event.to
            ? event.metres > 0
              ? ` is shoved off a ledge of ${event.metres} m`
              : ' is shoved back'
            : ' has no room to be shoved into',
        ],
      ];
    case 'fall':
      return [
        [` falls ${landName(event.fall)}, which does ${listed(event.lands, '')}`],
        event.dice.map((face) => ({ face, sides: 10 })),
      ];
    case 'rail':
      return [[` is on a live rail: ${landName(event.land)}`]];
    case 'burn':
      return [
        [
          `${{ lit: ' is alight', climbs: '’s burn climbs', out: '’s burn is put out' }[event.change]}: ${woundName(event.burn)}${event.total > event.burn.width ? `, which makes ${event.total} with the wound there` : ''}`,
        ],
      ];
    case 'treated':
      return [[` is treated: box ${event.wound.height} is emptied`]];
    case 'trauma':
      return [
        [
          ` empties box ${event.wound.height}: ${event.part === 'armour' ? 'the armour soaks it up' : injuryName(event.part, event.wound.height)}`,
        ],
      ];
    case 'healing': {
      const { medic, dice, land, before, after } = event;
      const how =
        dice.length === 0 ? ' rests' : medic ? ` is cared for by ${nameIn(view, medic).name}` : ' stays active';
      const rolled = [...diceOf(dice, 'plain'), setDice(dice, 'target'), setDice(dice, 'master')];
      return [
        [`${how}: ${land ? landName(land) : 'no land'}`],
        rolled,
        [`Wounds go from ${listed(before, 'none')} to ${listed(after, 'none')}`],
      ];
    }
    case 'move':
      return null;
  }
}

const MINOR: readonly ChinaEvent['type'][] = ['flexed', 'declared', 'attack', 'throw', 'settled', 'lands-lost'];

export function logOf(events: readonly ChinaEvent[], view: ChinaView): LogEntry[] {
  return events.flatMap((event): LogEntry[] => {
    const { rule } = event;
    if (event.type === 'round') return [{ weight: 'heading', rule, text: [`Round ${event.round}`] }];
    if (!('figure' in event)) return event.type === 'door' ? [] : [tableEntry(event, view)];
    const [words, ...lines] = wordsFor(view, event) ?? [];
    if (!words) return [];
    const details = lines.filter((line) => line.some(Boolean)).map((text) => ({ rule, text }));
    return [
      {
        weight: MINOR.includes(event.type) ? 'minor' : 'major',
        rule,
        text: [nameIn(view, event.figure), ...words],
        details,
      },
    ];
  });
}
