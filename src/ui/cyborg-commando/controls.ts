import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { onBoard } from '../../rules/board/board.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import type { CyborgCommand } from '../../rules/cyborg-commando/commands.ts';
import type { DeedCommand } from '../../rules/cyborg-commando/deeds.ts';
import {
  boardFor,
  type CyborgView,
  type Fighter,
  isFleeing,
  occupantOf,
  type Order,
  standingAllies,
  standingEnemies,
} from '../../rules/cyborg-commando/field.ts';
import { MOST_PAD } from '../../rules/cyborg-commando/shot.ts';
import type { CyborgShapes } from '../../rules/cyborg-commando/system.ts';
import { figureById } from '../../rules/match/figures.ts';
import { series } from '../format.ts';
import { after, GridControls, type KeyActions } from '../hud/grid-controls.ts';
import type { Candidate } from '../hud/target-picker.tsx';
import { keysOf } from './keys.ts';
import { type Aim, aimsAhead, bestAim, foremostAim } from './planning/aiming.ts';
import { Film } from './planning/film.ts';
import { asIntended, mayAnnounce, routeEnd, UNDECIDED } from './planning/intentions.ts';
import { Notebook } from './planning/notebook.ts';
import { attackOf, type Choice, choiceIn, isOpenTo, standingAim } from './planning/standing-orders.ts';

/** What the gold button would do now. */
export type Errand = 'wait' | 'route' | 'target' | 'announce' | 'attack' | 'deed' | 'play';

/** The selected figure, what it is pointed at, and the clicks and keys that turn those into intentions. */
export class Controls extends GridControls<CyborgShapes> {
  readonly notebook = new Notebook(this.desk.view);
  readonly film = new Film(this.notebook);
  private readonly selected = signal<string | null>(null);
  /** The weapon whose odds are shown, if the person has singled one out. */
  readonly weapon = signal<string | null>(null);
  /** Failing that, the one announced last, if it can reach. */
  private readonly latest = signal<string | null>(null);

  /** The view as it will be once the side's intentions have been given as commands. */
  readonly intended = computed(() => {
    const view = asIntended(this.view, this.notebook.page);
    // People who share a screen watch the phases together, and a route is its side's secret.
    const watched = this.desk.shared && view.step !== 'announce';
    return watched ? { ...view, figures: view.figures.map((fighter) => ({ ...fighter, route: [] })) } : view;
  });
  readonly choice: ReadonlySignal<Choice | null> = computed(() =>
    this.desk.myTurn.value ? choiceIn(this.view, this.notebook.page) : null,
  );
  readonly actor: ReadonlySignal<Fighter | null> = computed(() => {
    const allies = standingAllies(this.intended.value, this.view.side);
    const wanted = this.choice.value?.fighter.id ?? this.selected.value;
    const revisers = this.view.step === 'revise' ? allies.filter((ally) => mayAnnounce(this.view, ally)) : [];
    return allies.find(({ id }) => id === wanted) ?? revisers[0] ?? allies[0] ?? null;
  });
  readonly pointed = computed(() => (this.square.value && occupantOf(this.view, this.square.value)) ?? null);

  /** The same with the actor's route led to the empty square that is pointed at. */
  readonly previewed = computed(() => {
    const [actor, to] = [this.actor.value, this.square.value];
    if (!actor || !to || this.pointed.value || this.choice.value || !this.desk.myTurn.value) return this.intended.value;
    return asIntended(this.intended.value, { ...UNDECIDED, destinations: new Map([[actor.id, to]]) });
  });

  /** In a phase, the attack that is about to be made; before it, what each weapon could do to the enemy in question. */
  readonly aims: ReadonlySignal<readonly Aim[]> = computed(() => {
    const [choice, pointed, view] = [this.choice.value, this.pointed.value, this.previewed.value];
    const { page } = this.notebook;
    if (choice) {
      const aim =
        choice.aims.find(({ shot }) => shot.target.id === pointed?.id) ??
        standingAim(choice, page) ??
        bestAim(view, choice.aims);
      return aim ? [aim] : [];
    }
    const attacker = figureById(view, this.actor.value?.id);
    const enemies = standingEnemies(view, view.side);
    const target = [pointed?.id, attacker && page.targets.get(attacker.id)].flatMap(
      (id) => figureById({ figures: enemies }, id) ?? [],
    )[0];
    if (!attacker || !target || !this.desk.myTurn.value) return [];
    return aimsAhead(view, attacker, target, page.pads.get(attacker.id) ?? 0);
  });
  readonly aim: ReadonlySignal<Aim | null> = computed(() => {
    const aims = this.aims.value;
    return (
      aims.find(({ shot }) => shot.weapon.id === this.weapon.value) ??
      aims.find(({ shot, refusal }) => shot.weapon.id === this.latest.value && !refusal) ??
      foremostAim(this.view, aims) ??
      null
    );
  });
  /** Whom the attack that is due could be made at; before it, every enemy, with the odds of the foremost weapon. */
  readonly candidates: ReadonlySignal<readonly Candidate[]> = computed(() => {
    const [choice, attacker, view] = [this.choice.value, this.actor.value, this.intended.value];
    if (!attacker) return [];
    const pad = this.notebook.page.pads.get(attacker.id) ?? 0;
    const aims =
      choice?.aims ??
      standingEnemies(view, view.side).flatMap(
        (target) => foremostAim(view, aimsAhead(view, attacker, target, pad)) ?? [],
      );
    return aims.map(({ shot, refusal, forecast }) => ({
      target: shot.target,
      chance: refusal ? null : forecast.chance,
    }));
  });
  readonly deed: ReadonlySignal<DeedCommand | null> = computed(() => {
    const ways = this.choice.value?.ways ?? [];
    return ways.find((way) => way.type === 'repair' && way.target === this.pointed.value?.id) ?? ways[0] ?? null;
  });

  get errand(): Errand {
    if (!this.desk.myTurn.value) return 'wait';
    if (this.choice.value) return this.deed.value ? 'deed' : 'attack';
    const pointed = this.pointed.value;
    if (this.pinned.value && pointed?.side !== this.view.side) return pointed ? 'target' : 'route';
    return this.view.step === 'move' ? 'play' : 'announce';
  }

  standingOrder(view: CyborgView): CyborgCommand | null {
    const command = this.film.nextCommand(view);
    if (!command && view.step === 'revise') this.selected.value = null;
    return command;
  }

  protected onField(square: Square): boolean {
    return onBoard(boardFor(this.view), square);
  }

  protected figureAt(square: Square): string | undefined {
    return occupantOf(this.view, square)?.id;
  }

  protected ownKeys(): KeyActions {
    return keysOf(this);
  }

  override press(event: KeyboardEvent): boolean {
    if (event.key.toLowerCase() === 'p') this.togglePause();
    // The slider has a use of its own for the arrows.
    else if (event.key.startsWith('Arrow') && (event.target as Element | null)?.tagName === 'INPUT')
      this.changePad(/Right|Up/.test(event.key) ? 1 : -1);
    else return super.press(event);
    return true;
  }

  select(id: string | undefined): void {
    batch(() => {
      this.selected.value = id ?? null;
      this.weapon.value = this.latest.value = this.pinned.value = null;
    });
  }

  protected override isPoised(square: Square): boolean {
    const choice = this.choice.value;
    return choice !== null && this.isPinned(square) && isOpenTo(choice, this.figureAt(square));
  }

  pick(square: Square): void {
    const [actor, occupant, choice] = [this.actor.value, occupantOf(this.view, square), this.choice.value];
    if (!actor || !this.desk.myTurn.value) return;
    if (choice) return this.pickInPhase(choice, square);
    this.pinned.value = null;
    if (occupant && occupant.side !== actor.side) return this.notebook.setTarget(actor.id, occupant.id);
    if (occupant && occupant.id !== actor.id) return this.select(occupant.id);
    if (occupant) return;
    const end = routeEnd(this.view, actor, square);
    if (typeof end === 'string') this.desk.notify(end);
    else this.notebook.setDestination(actor.id, square);
  }

  /** As a first click on an enemy that may be off the screen. */
  aimAt(square: Square): void {
    if (!this.isPoised(square)) this.pick(square);
    this.desk.reveal(square);
  }

  private pickInPhase(choice: Choice, square: Square): void {
    const id = this.figureAt(square);
    if (this.isPoised(square)) void this.commit();
    else if (isOpenTo(choice, id)) this.pinned.value = square;
    else if (id) this.desk.notify('That one is not within reach of this action.');
    else this.desk.notify('This phase’s actions come first. Pause to change a route after them.');
  }

  cancel(): boolean {
    const wasPinned = this.pinned.value !== null;
    this.pinned.value = null;
    return wasPinned;
  }

  nextTarget(step: number): void {
    const [actor, choice] = [this.actor.value, this.choice.value];
    if (!actor) return;
    const patients = choice?.ways.flatMap((way) => (way.type === 'repair' ? figureById(this.view, way.target)! : []));
    const figures = choice
      ? [...choice.aims.map(({ shot }) => shot.target), ...patients!]
      : standingEnemies(this.view, actor.side);
    const squares = figures.map(({ at }) => at).toSorted((a, b) => distance(actor.at, a) - distance(actor.at, b));
    const next = after(squares, this.pointed.value?.at, step);
    if (next) this.pin(next);
  }

  announce(action: string, phase?: number): void {
    const refusal = this.actor.value && this.notebook.wish(this.actor.value.id, action, phase);
    if (refusal) this.desk.notify(refusal);
    this.weapon.value = null;
    this.latest.value = action;
  }

  /** Takes an action out of the draft or, once it has been announced, forgoes it. */
  drop(fighter: Fighter, order: Order): void {
    if (mayAnnounce(this.view, fighter)) return this.notebook.unwish(fighter.id, order);
    if (!this.desk.myTurn.value) return this.desk.notify('Pause to forgo an action that is still to come.');
    this.film.paused.value ||= this.view.step === 'move';
    void this.give({ type: 'forgo', figure: fighter.id, action: order.action, phase: order.phase });
  }

  takeBackLast(): void {
    const actor = this.actor.value;
    const last = actor?.orders.findLast(({ fate }) => fate === 'due');
    if (actor && last) this.drop(actor, last);
  }

  forgoNow(): void {
    const choice = this.choice.value;
    if (choice) this.drop(choice.fighter, { action: choice.action, phase: this.view.phase, fate: 'due' });
  }

  repeatLastTurn(): void {
    if (this.view.step === 'announce' && this.view.round > 1) this.notebook.repeatLastTurn();
  }

  halt(): void {
    if (this.actor.value) this.notebook.setDestination(this.actor.value.id, this.actor.value.at);
  }

  changePad(by: number): void {
    const id = this.actor.value?.id;
    if (id) this.notebook.setPad(id, Math.max(0, Math.min(MOST_PAD, (this.notebook.page.pads.get(id) ?? 0) + by)));
  }

  togglePause(): void {
    const paused = (this.film.paused.value = !this.film.paused.value);
    if (!paused && this.errand === 'play') void this.playOn();
  }

  /** Gives the side's next command, paused or not. */
  async playOn(): Promise<void> {
    const command = this.desk.myTurn.value && this.film.release(this.view);
    if (command) await this.give(command);
  }

  async commit(): Promise<void> {
    const aim = this.aim.value;
    switch (this.errand) {
      case 'route':
      case 'target':
        return this.pick(this.pinned.value!);
      case 'deed':
        return this.give(this.deed.value!);
      case 'attack':
        this.notebook.keepAim(aim!.shot.attacker.id, aim!.shot.target.id);
        return this.give(attackOf(aim!));
      case 'announce':
      case 'play':
        return this.endTurn();
      case 'wait':
    }
  }

  /** Lets the turn run on. */
  async endTurn(): Promise<void> {
    if (this.view.step === 'move') this.film.paused.value = false;
    else if (this.view.step !== 'act' && (await this.mayAnnounceNow())) this.notebook.seal();
    else return;
    await this.playOn();
  }

  private async mayAnnounceNow(): Promise<boolean> {
    const view = this.intended.value;
    const idle = standingAllies(view, view.side).filter(
      (ally) => ally.orders.length + ally.route.length === 0 && !isFleeing(view, ally),
    );
    if (view.step !== 'announce' || idle.length === 0) return true;
    const names = series(idle.map(({ name }) => name));
    const yes = await this.mayLeaveUndone({
      title: 'Leave somebody idle?',
      lines: [`${names} ${idle.length > 1 ? 'have' : 'has'} no action and no route this turn.`],
      yes: 'Play the turn',
      no: `Plan for ${idle[0]!.name}`,
    });
    if (!yes) this.select(idle[0]!.id);
    return yes;
  }

  private async give(command: CyborgCommand): Promise<void> {
    this.pinned.value = this.weapon.value = this.latest.value = null;
    await this.desk.give(command);
  }
}
