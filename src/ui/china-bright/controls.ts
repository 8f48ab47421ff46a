import { computed, type ReadonlySignal } from '@preact/signals';
import { bestOf } from '../../ai/best.ts';
import { onBoard } from '../../rules/board/board.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import type { ChinaCommand, CommandOf } from '../../rules/china-bright/commands.ts';
import { actorOf, alliesOf, boardFor, type Character, momentOf, occupantOf } from '../../rules/china-bright/field.ts';
import { afterRest, carersOf, healthChoices, type Recovery } from '../../rules/china-bright/healing.ts';
import { bestSettlingFor } from '../../rules/china-bright/rolling.ts';
import type { ChinaShapes } from '../../rules/china-bright/system.ts';
import { traumasOf } from '../../rules/china-bright/trauma.ts';
import { bestWound, hurtOf, woundChoices } from '../../rules/china-bright/wounding.ts';
import { figureById } from '../../rules/match/figures.ts';
import { series } from '../format.ts';
import { after, GridControls, type KeyActions } from '../hud/grid-controls.ts';
import { Declarer } from './declarer.ts';
import { advisedTrauma } from './planning/advice.ts';
import type { Tool } from './planning/drafting.ts';
import { asFlexed, Notebook, woundsInQuestion } from './planning/notebook.ts';

export const MODE_KEYS = {
  'called-shot': 'C',
  'attack-armour': 'A',
  shove: 'H',
  'first-aid': 'M',
  douse: 'D',
} as const;

/** The choice that a person faces, what they have picked for it, and the clicks and keys that do so. */
export class Controls extends GridControls<ChinaShapes> {
  readonly notebook = new Notebook(this.desk.view);
  readonly declarer = new Declarer(this.desk, this.notebook, this.square);
  /** Null unless a person is asked. */
  readonly asked = computed(() => (this.desk.myTurn.value ? momentOf(this.view) : null));
  readonly flexed = computed(() =>
    this.asked.value === 'flex' ? asFlexed(this.view, this.notebook.draft) : this.view,
  );
  readonly pointed = computed(() => (this.square.value && occupantOf(this.view, this.square.value)) ?? null);
  readonly dramatic = computed(() =>
    this.asked.value === 'trauma'
      ? alliesOf(this.view, this.view.side).filter((ally) => traumasOf(this.view, ally).length > 0)
      : [],
  );
  readonly trauma: ReadonlySignal<CommandOf<'trauma'> | null> = computed(
    () =>
      this.notebook.draft.trauma ??
      this.dramatic.value.flatMap((ally) => advisedTrauma(this.view, ally) ?? [])[0] ??
      null,
  );
  readonly actor: ReadonlySignal<Character | null> = computed(() => {
    if (this.view.outcome) return null;
    return actorOf(this.view) ?? figureById(this.view, this.trauma.value?.figure) ?? this.dramatic.value[0] ?? null;
  });

  get settling(): CommandOf<'settle'> {
    return this.notebook.draft.settling ?? bestSettlingFor(this.view, this.actor.value!);
  }

  get box(): number {
    return this.notebook.draft.box ?? bestWound(this.actor.value!, this.view.hits[0]!)!.height;
  }

  get recovery(): Recovery {
    const patient = this.actor.value!;
    const best = bestOf(
      healthChoices(patient),
      (health) => -hurtOf({ ...patient, boxes: afterRest(patient, health) }),
    )!;
    const [medic] = carersOf(this.view, patient);
    return (
      this.notebook.draft.recovery ?? {
        type: 'rest',
        height: best.height,
        ...(medic && { medic: medic.id }),
      }
    );
  }

  protected onField(square: Square): boolean {
    return onBoard(boardFor(this.view), square);
  }

  protected figureAt(square: Square): string | undefined {
    return occupantOf(this.view, square)?.id;
  }

  protected ownKeys(): KeyActions {
    const { declarer, view } = this;
    const actor = this.actor.value;
    if (this.asked.value === 'wound')
      return Object.fromEntries(
        woundChoices(actor!, view.hits[0]!).map(({ height }) => [`${height % 10}`, () => void this.takeWound(height)]),
      );
    if (this.asked.value !== 'declare') return {};
    const modes = Object.entries(MODE_KEYS) as [Tool['mode'], string][];
    return {
      ...Object.fromEntries(actor!.arms.map(({ weapon }, i) => [`${i + 1}`, () => this.takeWeapon(weapon.id)])),
      ...Object.fromEntries(modes.map(([mode, key]) => [key.toLowerCase(), () => this.takeMode(mode)])),
      g: () => declarer.toggleGuard(),
      n: () => this.add('action'),
      l: () => this.add('alternative'),
      backspace: () => void declarer.takeBack(),
    };
  }

  takeWeapon(weapon: string): void {
    const { mode } = this.declarer.tool;
    this.declarer.take({ weapon, mode: mode === 'called-shot' || mode === 'attack-armour' ? mode : 'attack' });
  }

  takeMode(mode: Tool['mode']): void {
    this.declarer.take({ mode: this.declarer.tool.mode === mode ? 'attack' : mode });
  }

  add(what: 'action' | 'alternative'): void {
    this.declarer.take({ adds: this.declarer.tool.adds === what ? null : what });
  }

  protected override isPoised(square: Square): boolean {
    return this.asked.value === 'declare' && this.declarer.isSettledOn(square) && this.figureAt(square) !== undefined;
  }

  pick(square: Square): void {
    this.pinned.value = null;
    if (this.asked.value === 'flex') this.desk.notify('First settle everyone’s Awareness, and start the round.');
    else if (this.asked.value !== 'declare') return;
    else if (this.isPoised(square)) void this.commit();
    else this.declarer.click(square);
  }

  /** As a click on a figure that may be off the screen. A square that the keys have chosen is kept. */
  aimAt(square: Square): void {
    if (this.pinned.value && !this.pointed.value) this.pick(this.pinned.value);
    this.pick(square);
    this.desk.reveal(square);
  }

  cancel(): boolean {
    const wasPinned = this.pinned.value !== null;
    this.pinned.value = null;
    return wasPinned || (this.asked.value === 'declare' && this.declarer.takeBack());
  }

  nextTarget(step: number): void {
    if (this.asked.value !== 'declare') return;
    const { at } = this.actor.value!;
    const squares = this.declarer.targetsFor({}).map((target) => target.at);
    const next = after(
      squares.toSorted((a, b) => distance(at, a) - distance(at, b)),
      this.pointed.value?.at,
      step,
    );
    if (next) this.pin(next);
    else this.desk.notify('Nobody is within reach of that.');
  }

  takeWound(box: number): Promise<void> {
    return this.give({ type: 'take-wound', box });
  }

  async commit(): Promise<void> {
    switch (this.asked.value) {
      case 'declare':
        return this.pinned.value && !this.declarer.isSettledOn(this.pinned.value)
          ? this.pick(this.pinned.value)
          : this.endTurn();
      case 'recover':
        return this.give(this.recovery);
      case 'settle':
        return this.give(this.settling);
      case 'wound':
        return this.takeWound(this.box);
      case 'trauma':
        return this.trauma.value ? this.give(this.trauma.value) : this.endTurn();
      default:
        return this.endTurn();
    }
  }

  /** Finishes flexing, declaring or taking traumas. */
  async endTurn(): Promise<void> {
    if (this.asked.value === 'declare' && !(await this.mayDeclare())) return;
    if (this.asked.value === 'trauma') this.notebook.adopt({ woundsKept: woundsInQuestion(this.view) });
    else if (this.asked.value) this.notebook.write({ sealed: true });
    await this.followHabits();
  }

  /** Gives whatever command no longer needs asking for. */
  async followHabits(): Promise<void> {
    const command = this.asked.value && this.notebook.standingOrder(this.view);
    if (command) await this.give(command);
  }

  private async mayDeclare(): Promise<boolean> {
    const { name, declaration } = this.declarer.firm.value!.actor;
    const targets =
      declaration.sprint || declaration.actions.length > 0
        ? []
        : this.declarer.targetsFor({ mode: 'attack', weapon: null });
    if (targets.length === 0) return true;
    const names = targets.map((target) => target.name);
    const lines = [`${name} could still attack ${series(names, 'or')}.`];
    return this.mayLeaveUndone({ title: 'Declare no action?', lines, yes: 'Declare', no: 'Keep planning' });
  }

  private async give(command: ChinaCommand): Promise<void> {
    this.pinned.value = null;
    await this.desk.give(command);
  }
}
