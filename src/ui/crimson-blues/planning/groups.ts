// The buttons of the action bar. Each stands for a group of commands that are aimed in the same way.
import { type Scene, sceneOf } from '../../../rules/crimson-blues/actions/action.ts';
import {
  ACTIONS,
  commandsFor,
  type Option,
  optionRefusal,
  repertoireOf,
} from '../../../rules/crimson-blues/actions/catalogue.ts';
import type { CrimsonCommand, RovingCommand } from '../../../rules/crimson-blues/commands.ts';
import { type CrimsonView, standingEnemies } from '../../../rules/crimson-blues/field.ts';
import { type Arm, isDowned } from '../../../rules/crimson-blues/figure.ts';
import { rovingRefusal } from '../../../rules/crimson-blues/roving/orders.ts';
import { perObject } from '../../../rules/memo.ts';
import type { IconName } from '../../parts/icon.tsx';

export type CommandType = CrimsonCommand['type'];

export interface Choice {
  readonly type: CommandType;
  readonly name: string;
  readonly arm: Arm | null;
  readonly ap: number;
  readonly stamina: number;
  /** Why it cannot be used now, whatever it is aimed at. */
  readonly barred: string | null;
}

interface Slot {
  /** Its key on the keyboard, which never changes. */
  readonly key: string;
  readonly icon: IconName;
  readonly aim: 'route' | 'enemy' | 'ally' | 'square' | 'none';
  readonly types: readonly CommandType[];
  /** Left out, it is named after its first choice. */
  readonly name?: string;
  /** What to say when it could be used but has nothing to be aimed at. */
  readonly idle?: string;
}

const TURN_SLOTS = {
  move: { key: '1', icon: 'move', aim: 'route', types: ['move', 'sprint'] },
  fire: {
    key: '2',
    icon: 'fire',
    aim: 'enemy',
    name: 'Fire',
    types: ['aimed-fire', 'run-and-gun', 'reaction-fire'],
    idle: 'No enemy in sight and range.',
  },
  suppress: {
    key: '3',
    icon: 'burst',
    aim: 'square',
    name: 'Suppress',
    types: ['suppressive-fire'],
    idle: 'Nobody to suppress in sight.',
  },
  explosive: { key: '4', icon: 'grenade', aim: 'square', types: ['indirect-fire', 'throw'] },
  melee: {
    key: '5',
    icon: 'blade',
    aim: 'enemy',
    types: ['melee', 'frenzy', 'pounce', 'charge'],
    idle: 'No enemy within a charge.',
  },
  cover: { key: '6', icon: 'cover', aim: 'none', types: ['take-cover'] },
  overwatch: { key: '7', icon: 'eye', aim: 'none', types: ['overwatch'] },
  reload: { key: '8', icon: 'reload', aim: 'none', types: ['reload', 'clear-jam'] },
  aid: {
    key: '9',
    icon: 'aid',
    aim: 'ally',
    name: 'Aid',
    types: ['stabilise', 'first-aid'],
    idle: 'Nobody adjacent needs it.',
  },
  rally: { key: '0', icon: 'flag', aim: 'none', types: ['rally'] },
  smoke: { key: '0', icon: 'star', aim: 'square', types: ['smoke'] },
  dread: { key: '0', icon: 'danger', aim: 'none', types: ['dread'] },
} as const satisfies Record<string, Slot>;

const ROVING_SLOTS = {
  together: { key: '1', icon: 'party', aim: 'route', name: 'Move party', types: ['rove'] },
  alone: { key: '2', icon: 'move', aim: 'route', name: 'Move alone', types: ['rove'] },
  wait: { key: '3', icon: 'clock', aim: 'none', name: 'Wait', types: ['wait'] },
  engage: { key: '4', icon: 'fire', aim: 'none', name: 'Open combat', types: ['engage'] },
  slip: {
    key: '5',
    icon: 'sneak',
    aim: 'enemy',
    name: 'Slip past',
    types: ['slip-past'],
    idle: 'No watchful sentry within 10.',
  },
  force: {
    key: '6',
    icon: 'door',
    aim: 'enemy',
    name: 'Force door',
    types: ['force-door'],
    idle: 'Not at a guarded door.',
  },
} as const satisfies Record<string, Slot>;

export type GroupId = keyof typeof TURN_SLOTS | keyof typeof ROVING_SLOTS;

export interface Group extends Slot {
  readonly id: GroupId;
  readonly name: string;
  readonly choices: readonly Choice[];
  /** Why none of its choices can be used now. */
  readonly barred: string | null;
}

function choiceOf(scene: Scene, option: Option): Choice {
  const { name, ap, stamina = 0 } = ACTIONS[option.type];
  return { type: option.type, arm: option.arm, name, ap, stamina, barred: optionRefusal(scene, option) };
}

/** Clearing a jam and stabilising are left off the bar until there is a jam, or somebody down. */
function worthShowing({ field, actor }: Scene, { type, arm }: Option): boolean {
  if (type === 'stabilise') return field.figures.some((figure) => figure.side === actor.side && isDowned(figure));
  return type !== 'clear-jam' || arm?.jammed === true;
}

const turnGroups = perObject((view: CrimsonView): Group[] => {
  const scene = sceneOf(view)!;
  const repertoire = repertoireOf(scene.actor).filter((option) => worthShowing(scene, option));
  return (Object.entries(TURN_SLOTS) as [GroupId, Slot][]).flatMap(([id, slot]) => {
    const options = slot.types.flatMap((type) => repertoire.filter((option) => option.type === type));
    const choices = options.map((option) => choiceOf(scene, option));
    const first = choices.find(({ barred }) => !barred) ?? choices[0];
    if (!first) return [];
    let barred: string | null | undefined;
    const idle = (): boolean => options.every((option) => commandsFor(scene, option).length === 0);
    const group = {
      ...slot,
      id,
      name: slot.name ?? first.name,
      choices,
      // Found only when asked for: each hover makes groups for a square that the figure has not moved to.
      get barred(): string | null {
        if (barred === undefined) barred = first.barred ?? (slot.idle && idle() ? slot.idle : null);
        return barred;
      },
    };
    return [group];
  });
});

function rovingBar(view: CrimsonView, leader: string, id: GroupId, slot: Slot): string | null {
  const [type] = slot.types;
  if (type === 'engage') return rovingRefusal(view, { type });
  if (type === 'slip-past' || type === 'force-door') {
    const tries = standingEnemies(view, view.side).map(({ id: target }): RovingCommand => ({
      type,
      figure: leader,
      target,
    }));
    return tries.some((command) => !rovingRefusal(view, command)) ? null : slot.idle!;
  }
  const alone =
    view.figures.filter(({ side, condition }) => side === view.side && condition === 'standing').length === 1;
  return id === 'together' && alone ? 'There is nobody to follow.' : null;
}

/** `leader` is the chosen member of a Roving party. */
export function groupsOf(view: CrimsonView, leader: string): Group[] {
  if (view.engagement) return view.turn ? turnGroups(view) : [];
  return (Object.entries(ROVING_SLOTS) as [GroupId, Slot & { name: string }][]).map(([id, slot]) => {
    const barred = rovingBar(view, leader, id, slot);
    return {
      ...slot,
      id,
      barred,
      choices: [{ type: slot.types[0]!, name: slot.name, arm: null, ap: 0, stamina: 0, barred }],
    };
  });
}
