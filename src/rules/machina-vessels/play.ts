import type { DiceCup } from '../dice/dice-cup.ts';
import type { Attack } from '../machina-obscura/core/attack.ts';
import { CardPlay, isStanding } from '../machina-obscura/core/card-play.ts';
import { HAND_SIZE } from '../machina-obscura/core/card-table.ts';
import type { SideId } from '../match/table.ts';
import type { Fault, SailingEvent, VesselEvent } from './events.ts';
import { type Field, figureById, type Mount, type Vessel, type VesselTask } from './field.ts';
import { sidesThatKnow } from './hiding.ts';

/** An engine always keeps ¼ ahead. */
export const MOST_ENGINE_HITS = 3;

export function faultsOf({ burning, engineHits, rudderHits, mounts }: Vessel): Fault[] {
  const systems = [burning && 'fire', engineHits > 0 && 'engine', rudderHits > 0 && 'rudder'].filter(
    (fault) => fault !== false,
  );
  return [...systems, ...mounts.filter(({ damaged }) => damaged).map(({ id }) => id)];
}

/** One command being carried out in a battle of vessels. */
export class Play<F extends Field = Field> extends CardPlay<VesselTask, SailingEvent, F> {
  constructor(field: F, cup: DiceCup) {
    super({ ...field, figures: field.figures.map((vessel) => ({ ...vessel })) }, cup);
  }

  fighter(id: string | null | undefined): Vessel {
    const vessel = figureById(this.field, id);
    if (!vessel) throw new Error(`There is no vessel "${id}".`);
    return vessel;
  }

  handLimit(): number {
    return HAND_SIZE;
  }

  defended(): void {}

  misfired({ attacker, weapon }: Attack): void {
    this.changeMount(this.fighter(attacker), weapon, { loaded: 0 });
    this.tell({ type: 'mount', rule: 'machina/instants', figure: attacker, mount: weapon, change: 'misfired' });
  }

  tellTo(audience: readonly SideId[], event: VesselEvent): void {
    this.tell(
      audience.length === this.field.sides.length ? event : ({ ...event, secret: { to: audience } } as VesselEvent),
    );
  }

  /** Tells those who know where the vessel is. */
  report(vessel: Vessel, event: VesselEvent): void {
    this.tellTo(sidesThatKnow(this.field, vessel), event);
  }

  changeMount(vessel: Vessel, id: string, change: Partial<Mount>): void {
    vessel.mounts = vessel.mounts.map((mount) => (mount.id === id ? { ...mount, ...change } : mount));
  }

  /** The sides note where a submarine is. Those that had lost it are told. */
  sight(vessel: Vessel, sides: readonly SideId[], hadLostIt: readonly SideId[]): void {
    if (vessel.design.kind !== 'submarine') return;
    const { at, heading, speed, level } = vessel;
    const noted = sides
      .filter((side) => side !== vessel.side)
      .map((side) => [side, { at, heading, speed, round: this.field.round }] as const);
    vessel.sightings = { ...vessel.sightings, ...Object.fromEntries(noted) };
    if (hadLostIt.length > 0)
      this.tellTo(hadLostIt, {
        type: 'sighting',
        rule: 'vessels/diving',
        figure: vessel.id,
        pose: { at, heading },
        level,
      });
  }

  /** Makes a change after which submarines may be found or lost. */
  lookingOut(change: () => void): void {
    const knew = this.field.figures.map((vessel) => sidesThatKnow(this.field, vessel));
    // Whoever is about to lose it has seen the Speed Card with which it leaves.
    this.field.figures.forEach((vessel, i) => this.sight(vessel, knew[i]!, []));
    change();
    this.field.figures.forEach((vessel, i) => {
      const know = sidesThatKnow(this.field, vessel);
      this.sight(
        vessel,
        know,
        know.filter((side) => !knew[i]!.includes(side)),
      );
    });
  }

  /** A shot or a collision gives a submarine's place away to everyone, though it does not stay found. */
  expose(vessel: Vessel): void {
    const sides = this.field.sides.map(({ id }) => id);
    this.sight(
      vessel,
      sides,
      sides.filter((side) => !sidesThatKnow(this.field, vessel).includes(side)),
    );
  }

  /** vessels/system-damage: critical damage also rolls a W4 for the engine, the rudder, a weapon or a fire. */
  override wound(id: string, damage: number, critical: boolean): void {
    super.wound(id, damage, critical);
    const vessel = this.fighter(id);
    if (!critical || damage === 0 || !isStanding(vessel)) return;
    const face = this.cup.die(4);
    const sound = vessel.mounts.filter(({ damaged }) => !damaged);
    const pick = face === 3 && sound.length > 1 ? { faces: sound.length, face: this.cup.die(sound.length) } : null;
    const fault =
      ['engine', 'rudder', sound[(pick?.face ?? 1) - 1]?.id, vessel.level === 'under' ? undefined : 'fire'][face - 1] ??
      null;
    if (fault === 'engine') vessel.engineHits = Math.min(MOST_ENGINE_HITS, vessel.engineHits + 1);
    else if (fault === 'rudder') vessel.rudderHits = Math.min(vessel.design.turn, vessel.rudderHits + 1);
    else if (fault === 'fire') vessel.burning = true;
    else if (fault) this.changeMount(vessel, fault, { damaged: true });
    this.tell({ type: 'fault', rule: 'vessels/system-damage', figure: id, face, pick, fault });
  }

  repair(vessel: Vessel, fault: Fault): void {
    if (fault === 'engine') vessel.engineHits--;
    else if (fault === 'rudder') vessel.rudderHits--;
    else if (fault === 'fire') vessel.burning = false;
    else this.changeMount(vessel, fault, { damaged: false });
    this.report(vessel, { type: 'repair', rule: 'vessels/system-damage', figure: vessel.id, fault });
  }
}
