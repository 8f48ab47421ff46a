import { type Board, indexOf } from '../../rules/board/board.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import { type Deed, isDeed, type Weapon } from '../../rules/cyborg-commando/content.ts';
import { checkChance } from '../../rules/cyborg-commando/d10x.ts';
import { isWithinReach, needsRepair } from '../../rules/cyborg-commando/deeds.ts';
import { boardFor, type CyborgView, type Fighter, standingAllies } from '../../rules/cyborg-commando/field.ts';
import { actionsIn } from '../../rules/cyborg-commando/orders.ts';
import { Memo } from '../../rules/memo.ts';
import { mostOf, sumOf } from '../best.ts';
import type { Temper } from '../temper.ts';
import { routeEnd } from './errand.ts';
import { type Foe, foesOf, NEXT_TURN } from './foresight.ts';
import { Gunsight, usableWeapons } from './gunsight.ts';
import { type Purpose, purposeOf } from './purpose.ts';
import { repairGain } from './repairs.ts';
import { WEIGHTS } from './weights.ts';
import { firingPrice, powerPrice } from './worth.ts';

type Whereabouts = (foe: Foe, phase: number) => Square;

/** The enemy either stands or comes on. */
const GUESSES: readonly { readonly chance: number; readonly where: Whereabouts }[] = [
  { chance: 1 - WEIGHTS.enemyAdvances, where: ({ fighter }) => fighter.at },
  { chance: WEIGHTS.enemyAdvances, where: ({ advance }, phase) => advance[phase]! },
];
/** How much nearer than foreseen an enemy may turn up. */
const SURPRISE = 3;

interface Armament {
  readonly weapon: Weapon;
  readonly price: number;
  /** One for each foe. */
  readonly sights: readonly Gunsight[];
  /** What it does to the figure itself and to each friend, if its burst catches them. */
  readonly backlash: readonly number[];
  readonly known: Memo<number, number>;
}

interface Threat {
  readonly phase: number;
  readonly shots: number;
  readonly from: Square;
  readonly sights: readonly Gunsight[];
  /** The most that it could do to a friend instead. */
  readonly elsewhere: number;
}

/** What one figure stands to do and to suffer, on any square in any phase to come. */
export class Appraiser {
  readonly view: CyborgView;
  readonly fighter: Fighter;
  readonly board: Board;
  readonly friends: readonly Fighter[];
  private readonly temper: Temper;
  private readonly purpose: Purpose;
  private readonly foes: readonly Foe[];
  private readonly armaments: ReadonlyMap<string, Armament>;
  private readonly threats: readonly Threat[];
  private readonly fearsBursts: boolean;
  private readonly dangers = new Memo<number, number>(Infinity);
  private readonly deeds = new Memo<string, number>(Infinity);

  constructor(view: CyborgView, fighter: Fighter, temper: Temper) {
    this.view = view;
    this.temper = temper;
    this.fighter = fighter;
    this.board = boardFor(view);
    this.friends = standingAllies(view, view.side).filter(({ id }) => id !== fighter.id);
    this.purpose = purposeOf(view, fighter);
    this.foes = foesOf(view);
    this.armaments = new Map(this.weapons().map((weapon) => [weapon.id, this.armament(weapon)]));
    this.threats = this.foes.flatMap((foe) => this.threatsFrom(foe));
    this.fearsBursts = this.foes.some((foe) => usableWeapons(foe.fighter).some(({ burst }) => burst > 0));
  }

  /** Of carrying out the action there and then; 0 if it would be forgone. */
  gain(action: string, phase: number, at: Square): number {
    if (isDeed(action)) return this.deeds.get(action + indexOf(this.board, at), () => this.deedGain(action, at));
    const armament = this.armaments.get(action);
    if (!armament) return 0;
    const slot = this.slot(phase, at);
    return (
      armament.known.peek(slot) ??
      armament.known.get(slot, () =>
        sumOf(GUESSES, ({ chance, where }) => chance * this.bestShot(armament, at, (foe) => where(foe, phase))),
      )
    );
  }

  /** A little for a weapon whose range an enemy might enter: an action announced in vain costs nothing. */
  hope(action: string, phase: number, at: Square): number {
    const armament = this.armaments.get(action);
    if (!armament) return 0;
    const harm = (sight: Gunsight, i: number): number =>
      distance(at, this.foes[i]!.advance[phase]!) <= sight.weapon.range + SURPRISE ? sight.harmAt(0) : 0;
    return WEIGHTS.hope * Math.max(0, Math.max(...armament.sights.map(harm)) - armament.price);
  }

  danger(phase: number, at: Square): number {
    const slot = this.slot(phase, at);
    return (
      this.dangers.peek(slot) ??
      this.dangers.get(
        slot,
        () =>
          this.temper.caution *
          this.purpose.caution *
          sumOf(this.threats, (threat) => {
            if (threat.phase !== phase) return 0;
            const harm = mostOf(threat.sights, (sight) => sight.harm(threat.from, at));
            return threat.shots * (harm - WEIGHTS.sharedThreat * Math.min(harm, threat.elsewhere));
          }),
      )
    );
  }

  /** Of ending the turn on the square. */
  prospect(at: Square): number {
    const { kind } = this.purpose.errand;
    const actions = [...this.armaments.keys(), ...(isDeed(kind) ? [kind] : [])];
    const best = mostOf(actions, (action) => this.gain(action, NEXT_TURN, at));
    const crowded = this.fearsBursts && this.friends.some((friend) => distance(at, routeEnd(friend)) <= 1);
    const costs =
      this.danger(NEXT_TURN, at) + this.temper.drive * this.purpose.delay(at) + (crowded ? WEIGHTS.crowding : 0);
    return this.temper.foresight * WEIGHTS.nextTurn * actionsIn(this.fighter, 1) * best - costs;
  }

  private slot(phase: number, at: Square): number {
    return indexOf(this.board, at) * NEXT_TURN + phase;
  }

  /** One who may not choose the form of attack keeps to that of its first weapon. */
  private weapons(): Weapon[] {
    const usable = usableWeapons(this.fighter);
    return this.temper.forbidden.includes('choose-form')
      ? usable.filter(({ form }) => form === usable[0]!.form)
      : usable;
  }

  private armament(weapon: Weapon): Armament {
    const { view, fighter } = this;
    const sightOn = (victim: Fighter): Gunsight => new Gunsight(view, fighter, weapon, victim);
    return {
      weapon,
      price: firingPrice(weapon, powerPrice(view, fighter) / this.temper.craft),
      sights: this.foes.map((foe) => sightOn(foe.fighter)),
      backlash: weapon.burst > 0 ? [fighter, ...this.friends].map((ally) => sightOn(ally).harmAt(0)) : [],
      known: new Memo(Infinity),
    };
  }

  private threatsFrom(foe: Foe): Threat[] {
    return foe.volleys.flatMap(({ phase, weapons, shots }) => {
      const sightsOn = (victim: Fighter): Gunsight[] =>
        weapons.map((weapon) => new Gunsight(this.view, foe.fighter, weapon, victim));
      const sights = sightsOn(this.fighter);
      const others = this.friends.map((friend) => ({ at: friend.at, aimed: sightsOn(friend) }));
      return GUESSES.map(({ chance, where }): Threat => {
        const from = where(foe, phase);
        const elsewhere = mostOf(others, ({ at, aimed }) => mostOf(aimed, (sight) => sight.harm(from, at)));
        return { phase, shots: chance * shots, from, sights, elsewhere };
      });
    });
  }

  private bestShot({ weapon, price, sights, backlash }: Armament, from: Square, where: (foe: Foe) => Square): number {
    let best = 0;
    for (let i = 0; i < sights.length; i++) {
      const sight = sights[i]!;
      const target = where(this.foes[i]!);
      const penalty = sight.penalty(from, target);
      if (penalty === null) continue;
      let value = sight.harmAt(penalty) - price;
      if (weapon.burst > 0) {
        const caught = (at: Square): boolean => distance(at, target) <= weapon.burst;
        for (const [j, other] of sights.entries())
          if (j !== i && caught(where(this.foes[j]!))) value += other.harmAt(penalty);
        for (const [j, harm] of backlash.entries()) if (caught(this.friends[j - 1]?.at ?? from)) value -= harm;
      }
      best = Math.max(best, value);
    }
    return best;
  }

  private deedGain(deed: Deed, at: Square): number {
    const { view, fighter, purpose } = this;
    if (deed !== 'repair') {
      const there = purpose.errand.kind === deed && purpose.errand.way.costAt(at) === 0;
      return there ? checkChance(fighter.profile.skills[deed]) * WEIGHTS[deed] : 0;
    }
    const patients = [fighter, ...this.friends].filter(
      (ally) => needsRepair(ally) && (ally === fighter || isWithinReach(view, at, routeEnd(ally))),
    );
    const gain = mostOf(patients, (patient) => repairGain(view, patient));
    return gain > 0 ? purpose.caution * checkChance(fighter.profile.skills.repair) * gain : 0;
  }
}
