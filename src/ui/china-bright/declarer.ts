import { computed, type ReadonlySignal } from '@preact/signals';
import type { Square } from '../../rules/board/square.ts';
import {
  actorOf,
  type Character,
  type ChinaView,
  type Declaration,
  momentOf,
  occupantOf,
} from '../../rules/china-bright/field.ts';
import { figureById } from '../../rules/match/figures.ts';
import type { Candidate } from '../hud/target-picker.tsx';
import { aimedAt, type Drafted, drafted, goingTo, type Tool } from './planning/drafting.ts';
import type { Notebook } from './planning/notebook.ts';

interface Hands {
  readonly view: ReadonlySignal<ChinaView>;
  readonly myTurn: ReadonlySignal<boolean>;
  notify(message: string): void;
}

/** Builds the declaration of the character whose turn it is, from tools and clicks. */
export class Declarer {
  /** The declaration so far; null unless a person is declaring. */
  readonly firm: ReadonlySignal<Drafted | null>;
  /** The same, as a click on the square that is pointed at would leave it. */
  readonly preview: ReadonlySignal<Drafted | null>;
  /** Until an action is declared, the odds against each enemy in reach of where the preview leads. */
  readonly prospects: ReadonlySignal<readonly Candidate[]> = computed(() => this.prospectsOf(this.preview.value));
  private readonly hands: Hands;
  private readonly notebook: Notebook;

  constructor(hands: Hands, notebook: Notebook, square: ReadonlySignal<Square | null>) {
    this.hands = hands;
    this.notebook = notebook;
    this.firm = computed(() => {
      const view = hands.view.value;
      return hands.myTurn.value && momentOf(view) === 'declare' ? drafted(view, this.wanted) : null;
    });
    this.preview = computed(() => this.previewAt(square.value));
  }

  get tool(): Tool {
    return this.notebook.draft.tool;
  }

  private get wanted(): Declaration {
    return this.notebook.draft.declaration ?? actorOf(this.hands.view.value)!.declaration!;
  }

  previewAt(square: Square | null): Drafted | null {
    const clicked = this.firm.value && square && this.afterClick(square);
    return clicked ? drafted(this.hands.view.value, clicked) : this.firm.value;
  }

  private prospectsOf(draft: Drafted | null): Candidate[] {
    const view = this.hands.view.value;
    if (!draft || draft.forecast || draft.actor.declaration.sprint) return [];
    if (this.tool.mode === 'first-aid' || this.tool.mode === 'douse') return [];
    return view.figures
      .filter(({ side }) => side !== view.side)
      .flatMap((target) => {
        const { refusal, forecast } = drafted(view, aimedAt(view, draft.actor.declaration, this.tool, target));
        return refusal || !forecast ? [] : { target, chance: forecast.actions[0]!.works };
      });
  }

  /** Whether a click there would change nothing. Such a second click commits. */
  isSettledOn(square: Square): boolean {
    const clicked = this.afterClick(square);
    return clicked !== null && JSON.stringify(clicked) === JSON.stringify(this.wanted);
  }

  private afterClick(square: Square): Declaration | null {
    const view = this.hands.view.value;
    const [actor, occupant] = [actorOf(view)!, occupantOf(view, square)];
    if (!occupant) return goingTo(view, this.wanted, { x: square.x, y: square.y });
    if (occupant.id === actor.id && !actor.burn) return this.wanted.to && { ...this.wanted, to: null, sprint: false };
    const same = !this.tool.adds && !this.wanted.sprint && this.wanted.actions.at(-1)?.target === occupant.id;
    return same ? this.wanted : aimedAt(view, this.wanted, this.tool, occupant);
  }

  click(square: Square): void {
    const clicked = this.afterClick(square);
    if (!clicked) return;
    const { actor, refusal } = drafted(this.hands.view.value, clicked);
    if (refusal) this.hands.notify(refusal);
    // What a sprint displaces is remembered, and comes back with a nearer square.
    if (actor.declaration.sprint) return this.keep(clicked, { adds: null });
    const moves = clicked.to !== this.wanted.to;
    // A new square stands even if it spoils an action, which is then dropped.
    if (!refusal || (moves && (actor.declaration.to || !clicked.to)))
      this.keep({ ...actor.declaration, faces: clicked.faces }, { adds: null });
  }

  /** A change of weapon or aim also changes the last action, if it can be made so. A lone target needs no click. */
  take(change: Partial<Tool>): void {
    const view = this.hands.view.value;
    const tool = { ...this.tool, ...change };
    const [only, ...others] = tool.mode === 'attack' || tool.adds ? [] : this.targetsFor(change);
    const last = tool.adds ? undefined : figureById(view, this.wanted.actions.at(-1)?.target);
    const target = others.length === 0 ? (only ?? last) : last;
    const again = target && aimedAt(view, this.wanted, tool, target);
    const dropped = { ...this.wanted, actions: this.wanted.actions.slice(0, -1) };
    this.keep(!again ? this.wanted : drafted(view, again).refusal ? dropped : again, change);
  }

  /** Those on whom a click with this tool would be allowed. */
  targetsFor(change: Partial<Tool>): Character[] {
    const view = this.hands.view.value;
    const tool = { ...this.tool, ...change };
    return view.figures.filter((figure) => {
      const helps = tool.mode === 'first-aid' || tool.mode === 'douse';
      return helps === (figure.side === view.side) && !drafted(view, aimedAt(view, this.wanted, tool, figure)).refusal;
    });
  }

  toggleGuard(): void {
    const { wanted } = this;
    this.keep({ ...wanted, ...(wanted.sprint && { to: null, sprint: false }), guard: wanted.sprint || !wanted.guard });
  }

  setTargetDie(index: number, face: number): void {
    const faces = this.firm.value!.actor.declaration.faces!.with(index, face).toSorted((a, b) => a - b);
    this.keep({ ...this.wanted, faces });
  }

  /** Takes back the last part, and says whether there was one. */
  takeBack(): boolean {
    const { wanted } = this;
    const last = wanted.actions.at(-1);
    if (this.tool.adds) this.keep(wanted, { adds: null });
    else if (wanted.sprint) this.keep({ ...wanted, to: null, sprint: false });
    else if (last?.do === 'attack' && last.alternative)
      this.keep({ ...wanted, actions: [...wanted.actions.slice(0, -1), { ...last, alternative: null }] });
    else if (last) this.keep({ ...wanted, actions: wanted.actions.slice(0, -1) });
    else if (wanted.guard || wanted.to)
      this.keep({ ...wanted, guard: false, ...(!wanted.guard && { to: null, sprint: false }) });
    else return false;
    return true;
  }

  private keep(declaration: Declaration, change: Partial<Tool> = {}): void {
    this.notebook.write({ declaration, tool: { ...this.tool, ...change } });
  }
}
