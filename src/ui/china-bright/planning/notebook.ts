import { type ReadonlySignal, signal } from '@preact/signals';
import { awarenessChoices } from '../../../rules/china-bright/awareness.ts';
import { hasDropped } from '../../../rules/china-bright/body.ts';
import { refusal } from '../../../rules/china-bright/choices.ts';
import type { ChinaCommand, CommandOf } from '../../../rules/china-bright/commands.ts';
import { actorOf, alliesOf, type ChinaView, type Declaration, momentOf } from '../../../rules/china-bright/field.ts';
import type { Recovery } from '../../../rules/china-bright/healing.ts';
import { bestSettlingFor } from '../../../rules/china-bright/rolling.ts';
import { traumasOf } from '../../../rules/china-bright/trauma.ts';
import { bestWound, wounded } from '../../../rules/china-bright/wounding.ts';
import type { SideId } from '../../../rules/match/table.ts';
import { clausesFor, drafted, PLAIN_TOOL, type Tool } from './drafting.ts';

/** What a person has picked for the choice on screen. Whatever is left out is as advised. */
export interface Draft {
  readonly declaration?: Declaration;
  readonly tool: Tool;
  /** The Height of each character's Awareness. */
  readonly flexes: ReadonlyMap<string, number>;
  readonly settling?: CommandOf<'settle'>;
  readonly trauma?: CommandOf<'trauma'>;
  readonly recovery?: Recovery;
  readonly box?: number;
  /** The person has said that it is finished. */
  readonly sealed: boolean;
}

/** The choices that a side leaves to the game. */
export interface Habits {
  readonly bestWound: boolean;
  readonly bestDice: boolean;
  readonly sameAwareness: boolean;
  /** Its wounds when it last took no trauma. It is not asked again until they change. */
  readonly woundsKept: string;
}

const BLANK: Draft = { tool: PLAIN_TOOL, flexes: new Map(), sealed: false };
const ASKS_EVERYTHING: Habits = { bestWound: false, bestDice: false, sameAwareness: false, woundsKept: '' };

function choiceName(view: ChinaView): string {
  const marks = momentOf(view) === 'wound' || view.step === 'trauma' ? view.figures.map(({ boxes }) => boxes) : null;
  return JSON.stringify([view.round, momentOf(view), view.queue[0], marks]);
}

export function woundsInQuestion(view: ChinaView): string {
  const open = alliesOf(view, view.side).filter((ally) => traumasOf(view, ally).length > 0);
  return JSON.stringify(open.map(({ id, boxes, burn }) => [id, boxes.map(({ width }) => width), burn]));
}

/** The view with Awareness flexed as drafted. */
export function asFlexed(view: ChinaView, { flexes }: Draft): ChinaView {
  const figures = view.figures.map((character) => {
    const choice = awarenessChoices(view, character).find(({ height }) => height === flexes.get(character.id));
    return choice ? { ...character, flex: choice.flex } : character;
  });
  return { ...view, figures };
}

/** What people have decided but the rules have not yet been told. */
export class Notebook {
  private readonly latest = signal({ choice: '', draft: BLANK });
  private readonly habitsBySide = signal<ReadonlyMap<SideId, Habits>>(new Map());
  private readonly view: ReadonlySignal<ChinaView>;

  constructor(view: ReadonlySignal<ChinaView>) {
    this.view = view;
  }

  get draft(): Draft {
    return this.draftFor(this.view.value);
  }

  get habits(): Habits {
    return this.habitsOf(this.view.value.side);
  }

  write(change: Partial<Draft>): void {
    this.latest.value = { choice: choiceName(this.view.value), draft: { ...this.draft, ...change } };
  }

  unseal(): void {
    const { choice, draft } = this.latest.value;
    this.latest.value = { choice, draft: { ...draft, sealed: false } };
    this.adopt({ woundsKept: '' });
  }

  adopt(change: Partial<Habits>): void {
    this.habitsBySide.value = new Map(this.habitsBySide.value).set(this.view.value.side, { ...this.habits, ...change });
  }

  /** The next command of the view's side, or null if there is a real choice to make. */
  standingOrder(view: ChinaView): ChinaCommand | null {
    return this.candidates(view).find((command) => !refusal(view, view.side, command)) ?? null;
  }

  private draftFor(view: ChinaView): Draft {
    const { choice, draft } = this.latest.value;
    return choice === choiceName(view) ? draft : BLANK;
  }

  private habitsOf(side: SideId): Habits {
    return this.habitsBySide.value.get(side) ?? ASKS_EVERYTHING;
  }

  private candidates(view: ChinaView): ChinaCommand[] {
    const [{ sealed, flexes, declaration }, habits, actor] = [
      this.draftFor(view),
      this.habitsOf(view.side),
      actorOf(view)!,
    ];
    switch (momentOf(view)) {
      case 'flex':
        if (!sealed && !habits.sameAwareness) return [];
        return [
          ...[...flexes].map(([figure, height]) => ({ type: 'flex', figure, height }) as const),
          { type: 'ready' },
        ];
      case 'declare': {
        if (!sealed) return [];
        const said = clausesFor(actor.declaration!).length;
        return [...drafted(view, declaration ?? actor.declaration!).clauses.slice(said), { type: 'declare' }];
      }
      case 'settle':
        return habits.bestDice ? [bestSettlingFor(view, actor)] : [];
      case 'wound': {
        const best = bestWound(actor, view.hits[0]!)!;
        // An extra that drops in its best box drops in every one.
        return habits.bestWound || hasDropped(wounded(actor, best)) ? [{ type: 'take-wound', box: best.height }] : [];
      }
      case 'trauma':
        return habits.woundsKept === woundsInQuestion(view) ? [{ type: 'ready' }] : [];
      default:
        return [];
    }
  }
}
