import type { JSX } from 'preact';
import { apOf, fullChp, fullHp, fullStamina } from '../../../rules/crimson-blues/attributes.ts';
import type { CrimsonView } from '../../../rules/crimson-blues/field.ts';
import { type Arm, type Figure, isStanding, isVehicle } from '../../../rules/crimson-blues/figure.ts';
import { Gauge, Pips } from '../../parts/gauges.tsx';
import { BadgeIcon, Portrait } from '../../parts/painting.tsx';
import { seatOf } from '../../hud/seats.ts';
import { lookOf, signsOf } from '../tokens.ts';
import { SignList } from '../../hud/signs.tsx';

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
  return (
    <div class={`actor seat-${seatOf(view, figure.side)}`}>
      <button class="bare" title="Inspect (I)" aria-label={`Inspect ${figure.name}`} onClick={onInspect}>
        <Portrait look={lookOf(view, figure)} />
        <span class="badges">
          {signsOf(view, figure).map(({ badge }) => (
            <BadgeIcon key={badge} badge={badge} />
          ))}
        </span>
      </button>
      <div>
        <h3>
          <span class="who">{figure.name}</span>
          {ap !== null && (
            <span class="ap">
              AP{' '}
              <Pips
                left={ap}
                total={Math.max(figure.creature.ap, apOf(figure))}
                spending={spending}
                label={`${ap} AP left`}
              />
            </span>
          )}
        </h3>
        <Vitals figure={figure} stamina />
        <small class="kit">
          {carried.length === 0 && figure.creature.name}
          {carried.map((arm) => (
            <span key={arm.weapon.id} class={arm.loaded === 0 || arm.jammed ? 'bad' : ''}>
              {arm.weapon.name.replace('Hand grenade', 'Grenade')} <b>{arm.jammed ? 'jammed' : ammunitionOf(arm)}</b>
            </span>
          ))}
        </small>
      </div>
    </div>
  );
}

/** Any figure that is pointed at. */
export function FigureCard({ view, figure, onInspect }: Props & { onInspect: () => void }): JSX.Element {
  const [arm] = figure.arms;
  return (
    <div class={`figure-card seat-${seatOf(view, figure.side)}`}>
      <Portrait look={lookOf(view, figure)} />
      <div>
        <h3>
          <span class="who">{figure.name}</span>
          <button class="link" onClick={onInspect}>
            Inspect<kbd>I</kbd>
          </button>
        </h3>
        <small>
          {figure.creature.name} · ARM {figure.creature.armour}
          {arm && isStanding(figure) && ` · ${arm.weapon.name} ${ammunitionOf(arm)}`}
        </small>
        <div class="pair">
          <Vitals figure={figure} stamina={false} />
        </div>
        <SignList signs={signsOf(view, figure)} />
      </div>
    </div>
  );
}
