import type { JSX } from 'preact';
import { apOf, fullChp, fullHp, fullStamina } from '../../../rules/crimson-blues/attributes.ts';
import type { CrimsonView } from '../../../rules/crimson-blues/field.ts';
import { type Arm, type Figure, isStanding, isVehicle } from '../../../rules/crimson-blues/figure.ts';
import { Gauge, Pips } from '../../parts/gauges.tsx';
import { ActingCard, PointedCard } from '../../hud/figure-cards.tsx';
import { lookOf, signsOf } from '../tokens.ts';

interface Props {
  readonly view: CrimsonView;
  readonly figure: Figure;
}

export function ammunitionOf({ weapon, loaded, reloads }: Arm): string {
  if (loaded === null) return '';
  if (weapon.magazine === null) return `×${loaded}`;
  return `${loaded}/${weapon.magazine}${reloads === null ? '' : ` +${reloads}`}`;
}

export function Vitals({ figure, stamina }: { figure: Figure; stamina: boolean }): JSX.Element {
  const { creature } = figure;
  return (
    <>
      <Gauge name="HP" hint="Hit Points: Downed at 0" kind="hp" left={figure.hp} total={fullHp(creature)} />
      <Gauge
        name="CHP"
        hint="Critical HP, lost to Critical Hits: Downed at 0"
        kind="chp"
        left={figure.chp}
        total={fullChp(creature)}
      />
      {stamina && isVehicle(figure) && (
        <Gauge
          name="Crew"
          hint="1 AP less for each who is out"
          kind="stamina"
          left={figure.crew}
          total={creature.crew}
        />
      )}
      {stamina && !isVehicle(figure) && (
        <Gauge
          name="Stamina"
          hint="Pays for Sprint, Charge and Frenzy. An unspent AP restores 1"
          kind="stamina"
          left={figure.stamina}
          total={fullStamina(creature)}
        />
      )}
    </>
  );
}

/** The acting figure, beside its actions. */
export function ActorCard({
  view,
  figure,
  spending,
  onInspect,
}: Props & { spending: number; onInspect: () => void }): JSX.Element {
  const ap = view.turn?.figure === figure.id ? view.turn.ap : null;
  const carried = figure.arms.filter(({ loaded }) => loaded !== null);
  const left = ap !== null && (
    <span class="ap">
      AP{' '}
      <Pips left={ap} total={Math.max(figure.creature.ap, apOf(figure))} spending={spending} label={`${ap} AP left`} />
    </span>
  );
  return (
    <ActingCard look={lookOf(view, figure)} signs={signsOf(view, figure)} left={left} onInspect={onInspect}>
      <Vitals figure={figure} stamina />
      <small class="kit">
        {carried.length === 0 && figure.creature.name}
        {carried.map((arm) => (
          <span key={arm.weapon.id} class={arm.loaded === 0 || arm.jammed ? 'bad' : ''}>
            {arm.weapon.name.replace('Hand grenade', 'Grenade')} <b>{arm.jammed ? 'jammed' : ammunitionOf(arm)}</b>
          </span>
        ))}
      </small>
    </ActingCard>
  );
}

/** Any figure that is pointed at. */
export function FigureCard({ view, figure, onInspect }: Props & { onInspect: () => void }): JSX.Element {
  const [arm] = figure.arms;
  return (
    <PointedCard look={lookOf(view, figure)} signs={signsOf(view, figure)} onInspect={onInspect}>
      <small>
        {figure.creature.name} · ARM {figure.creature.armour}
        {arm && isStanding(figure) && ` · ${arm.weapon.name} ${ammunitionOf(arm)}`}
      </small>
      <div class="pair">
        <Vitals figure={figure} stamina={false} />
      </div>
    </PointedCard>
  );
}
