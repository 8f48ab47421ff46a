import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Square } from '../../rules/board/square.ts';
import { helmLimit, sceneOf } from '../../rules/machina-vessels/actions.ts';
import type { Helm } from '../../rules/machina-vessels/course.ts';
import {
  actorOf,
  figureById,
  type Speed,
  standingAllies,
  standingEnemies,
  type Vessel,
  type VesselView,
} from '../../rules/machina-vessels/field.ts';
import { unrung } from '../../rules/machina-vessels/flow.ts';
import { isOffTheField } from '../../rules/machina-vessels/hulls.ts';
import { playableCards, SPEED_NAMES, speedRefusal } from '../../rules/machina-vessels/speed.ts';
import type { VesselShapes } from '../../rules/machina-vessels/system.ts';
import { phaseOf } from '../../rules/machina-vessels/view.ts';
import { ARROWS } from '../battle/keys.ts';
import { after, type KeyActions } from '../hud/grid-controls.ts';
import { CardControls } from '../machina-obscura/core/card-controls.ts';
import type { Holding } from '../machina-obscura/core/holdings.ts';
import { isOn, pointOf, squareOf, vesselAt } from './charting.ts';
import { FreeRuler, snapped } from './free-ruler.ts';
import { keysOf } from './keys.ts';
import { bestShots, type Chore, holdingsOf, type Plan, planChore, planned, plansOf, usefulLeft } from './plan.ts';
import { helmTowards, restingHelm, sameHelm, STRAIGHT } from './steering.ts';

/** The telegraph, the helm and the guns. */
export class Controls extends CardControls<VesselShapes, Chore> {
  private readonly nextToRing = signal<string | null>(null);
  private readonly chosenSpeed = signal<Speed | null>(null);
  private readonly chosenTitle = signal<string | null>(null);
  /** The helm once it has been clicked or keyed. Until then the ghost follows the pointer. */
  readonly setHelm = signal<Helm | null>(null);
  readonly pointedSpeed = signal<Speed | null>(null);
  readonly ruler = new FreeRuler(
    computed(() => {
      const end = this.looked.value ?? this.hovered.value;
      return end && snapped(this.view, end);
    }),
  );

  /** The vessel that acts, or whose Speed Card is being chosen. */
  readonly vessel: ReadonlySignal<Vessel | null> = computed(() => {
    const waiting = this.phase.value === 'ringing' ? unrung(this.view, this.view.side) : [];
    return waiting.find(({ id }) => id === this.nextToRing.value) ?? waiting[0] ?? actorOf(this.view) ?? null;
  });

  readonly actor = computed(
    () => this.vessel.value && { id: this.vessel.value.id, at: squareOf(this.vessel.value.at) },
  );
  readonly pointed: ReadonlySignal<Vessel | undefined> = computed(() => vesselAt(this.view, this.square.value));

  /** While ringing: the card chosen, or else the one nearest to the last speed. */
  readonly speed: ReadonlySignal<Speed | null> = computed(() => {
    const vessel = this.phase.value === 'ringing' && this.vessel.value;
    if (!vessel) return null;
    const playable = playableCards(vessel);
    return this.chosenSpeed.value ?? (playable.includes(vessel.speed) ? vessel.speed : playable.at(-1)!);
  });

  readonly steering: ReadonlySignal<boolean> = computed(
    () => this.phase.value === 'acting' && this.view.turn?.moved === false,
  );

  private readonly helm: ReadonlySignal<Helm> = computed(() => {
    if (!this.steering.value) return STRAIGHT;
    const square = !this.ruler.inHand.value && (this.pinned.value ?? this.hovered.value);
    return this.setHelm.value ?? (square ? helmTowards(this.view, square) : restingHelm(this.view));
  });

  /** The ways of doing what is asked for: each weapon at a target, or each fault to repair. */
  readonly options: ReadonlySignal<readonly Plan[]> = computed(() => {
    const { view } = this;
    const [phase, vessel, speed] = [this.phase.value, this.vessel.value, this.speed.value];
    if (phase === 'placing') return [planned(view, ...this.placing)];
    if (vessel && speed) return [planned(view, SPEED_NAMES[speed], { type: 'ring', vessel: vessel.id, speed })];
    if (!phase) return [];
    return plansOf(view, this.wish.value, this.pointed.value, this.helm.value);
  });

  readonly plan: ReadonlySignal<Plan | null> = computed(() => {
    const options = this.options.value;
    return options.find(({ title, ready }) => ready && title === this.chosenTitle.value) ?? options[0] ?? null;
  });

  protected holdingsOf(view: VesselView): readonly Holding[] {
    return holdingsOf(view);
  }

  protected phaseOf(view: VesselView): ReturnType<typeof phaseOf> {
    return phaseOf(view);
  }

  protected planChore(chore: Chore): Plan {
    return planChore(this.view, chore)[0]!;
  }

  protected onField(square: Square): boolean {
    return !isOffTheField(this.view.chart, pointOf(square));
  }

  protected override get home(): Square | undefined {
    const vessel = this.vessel.value ?? standingAllies(this.view, this.view.side)[0];
    return vessel && squareOf(vessel.at);
  }

  protected figureAt(square: Square): string | undefined {
    return vesselAt(this.view, square)?.id;
  }

  protected ownKeys(): KeyActions {
    return keysOf(this);
  }

  override press(event: KeyboardEvent): boolean {
    const { ruler } = this;
    const [arrow, at] = [ARROWS[event.key], this.looked.value];
    if (event.key.toLowerCase() === 'm' || (event.key === 'Escape' && ruler.inHand.value)) this.toggleRuler();
    else if (ruler.inHand.value && arrow) this.measureOn(arrow);
    else if (ruler.inHand.value && at && event.key === 'Enter') ruler.start(snapped(this.view, at));
    else return super.press(event);
    return true;
  }

  /** Only an enemy to fire at is pinned. Anything else would steer, or change whose Speed Card is chosen. */
  override point(square: Square): void {
    const aiming = this.phase.value === 'acting' && !this.steering.value && !this.ruler.inHand.value;
    if (aiming && vesselAt(this.view, square)) this.pin(square);
    else this.look(square);
  }

  /** A drag that starts on the ghost or on its vessel steers; with the ruler in hand, any drag measures. */
  grab(square: Square): boolean {
    if (this.ruler.inHand.value) {
      this.ruler.start(snapped(this.view, square));
      return true;
    }
    const [vessel, voyage] = [this.vessel.value, this.plan.value?.voyage];
    if (!vessel || !voyage || !(isOn(vessel, square) || isOn({ ...vessel, ...voyage.course.end }, square)))
      return false;
    this.reset();
    return true;
  }

  protected override isPoised(square: Square): boolean {
    if (this.ruler.inHand.value || this.wish.value) return false;
    if (this.steering.value) return sameHelm(this.setHelm.value, helmTowards(this.view, square));
    const vessel = vesselAt(this.view, square);
    const held = vessel !== undefined && vessel === vesselAt(this.view, this.pinned.value);
    return held && this.phase.value === 'acting' && vessel.side !== this.view.side;
  }

  pick(square: Square): void {
    if (this.isPoised(square)) return void this.commit();
    const vessel = vesselAt(this.view, square);
    const again = vessel !== undefined && vessel === vesselAt(this.view, this.pinned.value);
    if (this.ruler.inHand.value) return this.ruler.mark(snapped(this.view, square));
    if (this.steering.value) return this.holdHelm(helmTowards(this.view, square));
    const aiming = this.phase.value === 'acting' && vessel !== undefined && vessel.side !== this.view.side;
    if (vessel && !again) this.pin(square);
    else this.pinned.value = null;
    if (aiming && this.plan.value?.refusal) this.desk.notify(this.plan.value.refusal);
  }

  override pin(square: Square): void {
    const vessel = vesselAt(this.view, square);
    if (this.phase.value === 'ringing' && vessel?.side === this.view.side) return this.ringNext(vessel);
    this.chosen.value = null;
    super.pin(square);
  }

  override cancel(): boolean {
    if (!this.ruler.inHand.value)
      return [this.setHelm.value, this.chosenSpeed.value, super.cancel() || null].some((was) => was !== null);
    this.toggleRuler();
    return true;
  }

  /** Choosing a Speed Card again plays it. */
  chooseSpeed(speed: Speed): void {
    const refusal = speedRefusal(this.vessel.value!, speed);
    if (refusal) this.desk.notify(`${SPEED_NAMES[speed]}: ${refusal}`);
    else if (this.chosenSpeed.value === speed) void this.commit();
    else this.chosenSpeed.value = speed;
  }

  steer(turn: keyof Helm, step: number): void {
    const [helm, limit] = [this.helm.value, helmLimit(sceneOf(this.view)!)];
    if (Math.abs(helm[turn] + step) <= limit) this.holdHelm({ ...helm, [turn]: helm[turn] + step });
    else
      this.desk.notify(limit === 0 ? 'It cannot turn at this speed.' : `It can turn at most ${15 * limit}° at a time.`);
  }

  chooseOption({ title, refusal }: Plan): void {
    if (refusal) this.desk.notify(`${title}: ${refusal}`);
    else this.chosenTitle.value = title;
  }

  /** While ringing, the side's own vessels; then the enemies that can be fired at, or failing that all of them. */
  nextTarget(step: number): void {
    const { view } = this;
    if (this.phase.value === 'ringing') return this.ringNext(after(unrung(view, view.side), this.vessel.value!, step)!);
    const canFire = this.phase.value === 'acting' && this.vessel.value !== null;
    const inReach = canFire ? bestShots(view).map(({ forecast }) => figureById(view, forecast!.attack!.target)!) : [];
    const aimedAt = figureById(view, this.plan.value?.forecast?.attack?.target);
    const next = after(
      inReach.length > 0 ? inReach : standingEnemies(view, view.side),
      aimedAt ?? this.pointed.value,
      step,
    );
    if (next) this.pin(squareOf(next.at));
  }

  async endTurn(): Promise<void> {
    const { view } = this;
    if (this.phase.value !== 'acting' || !view.turn) return;
    if (!view.turn.moved) return this.desk.notify('It must move first.');
    const ideas = usefulLeft(view).map(
      ({ title, command }) => `${command!.type === 'fire' ? 'fire its ' : ''}${title.toLowerCase()}`,
    );
    if (!(await this.mayEndTurn(this.vessel.value!.name, view.turn.ap, ideas))) return;
    this.reset();
    await this.desk.give({ type: 'end-turn' });
  }

  protected override reset(): void {
    batch(() => {
      super.reset();
      // A pointer left at rest must not steer the next vessel.
      this.hovered.value = null;
      this.look(null);
      this.setHelm.value = this.chosenSpeed.value = this.pointedSpeed.value = this.chosenTitle.value = null;
    });
  }

  holdHelm(helm: Helm): void {
    batch(() => {
      this.choose(null);
      this.setHelm.value = helm;
    });
  }

  private ringNext({ id, name, card, at }: Vessel): void {
    if (card) return this.desk.notify(`${name} has played ${SPEED_NAMES[card]}.`);
    this.reset();
    this.nextToRing.value = id;
    this.desk.reveal(squareOf(at));
  }

  private toggleRuler(): void {
    this.ruler.toggle();
    this.look(null);
  }

  /** By keys, the ruler starts at the acting vessel. */
  private measureOn(step: Square): void {
    const start = this.ruler.ends.value && this.looked.value ? null : this.home;
    if (start) this.ruler.start(start);
    this.moveCursor(step);
  }
}
