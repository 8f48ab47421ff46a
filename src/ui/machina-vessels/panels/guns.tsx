import type { JSX } from 'preact';
import { SQ } from '../../../game/art/brush.ts';
import { drawVessel } from '../../../game/art/vessels/vessel.ts';
import type { Arc } from '../../../rules/machina-vessels/content.ts';
import { type Mount, standingEnemies, type Vessel, type VesselView } from '../../../rules/machina-vessels/field.ts';
import { bearingRefusal, lengthsBetween, mountRefusal } from '../../../rules/machina-vessels/gunnery.ts';
import { classes } from '../../format.ts';
import { Painting } from '../../parts/painting.tsx';
import { ARC_MIDDLES } from '../overlays.ts';
import { lookOf } from '../tokens.ts';
import { mountName } from '../words.ts';

interface Props {
  readonly view: VesselView;
  readonly vessel: Vessel;
  /** Whether the view is that at the end of a course. */
  readonly there: boolean;
}

/** A right angle that opens towards the bow. Hulls are long, so the fore and aft arcs start further out. */
function ArcShape({ arc, lit }: { arc: Arc; lit: boolean }): JSX.Element {
  const look = classes(lit && 'lit');
  if (arc === 'all') return <ellipse class={look} rx="76" ry="34" />;
  const start = ARC_MIDDLES[arc] % 2 === 0 ? 50 : 6;
  return (
    <path
      class={look}
      d="M0 0L36 -36A51 51 0 0 1 36 36z"
      transform={`rotate(${90 * ARC_MIDDLES[arc]}) translate(${start})`}
    />
  );
}

function stateOf(mount: Mount): string {
  if (!mountRefusal(mount)) return 'Ready';
  return mount.damaged ? 'Damaged' : 'Empty';
}

/** Each weapon's arc round the hull, and the nearest enemy that it bears on. */
export function Guns({ view, vessel, there }: Props): JSX.Element | null {
  if (vessel.mounts.length === 0) return null;
  const look = lookOf(view, vessel);
  const enemies = standingEnemies(view, vessel.side).toSorted(
    (a, b) => lengthsBetween(vessel, a) - lengthsBetween(vessel, b),
  );
  const overflown = view.turn?.figure === vessel.id ? view.turn.overflown : [];
  const guns = vessel.mounts.map((mount) => {
    const target = enemies.find((enemy) => !bearingRefusal(view, vessel, mount, enemy, overflown));
    return { mount, target, lit: target !== undefined && !mountRefusal(mount) };
  });
  const arcs = [...new Set(vessel.mounts.filter(({ weapon }) => weapon.reach > 0).map(({ arc }) => arc))];
  const units = (vessel.design.length + 0.3) * SQ;
  const paint = (context: CanvasRenderingContext2D): void => {
    context.translate(units / 2, units * 0.3);
    drawVessel(context, look, vessel.design, 'afloat');
  };
  return (
    <section class="guns" aria-label="Guns">
      <h2 class="heading">
        Guns<small>{there ? 'From the end of this course' : 'From where it lies now'}</small>
      </h2>
      <div class="gun-plan" aria-hidden="true">
        <svg viewBox="-105 -60 210 120">
          {arcs.map((arc) => (
            <ArcShape key={arc} arc={arc} lit={guns.some(({ mount, lit }) => lit && mount.arc === arc)} />
          ))}
        </svg>
        <Painting
          units={units}
          pixels={280}
          aspect={0.6}
          subject={`${look.body} ${look.seat} ${vessel.id}`}
          paint={paint}
        />
      </div>
      <ul class="modifiers">
        {guns.map(({ mount, target, lit }) => (
          <li key={mount.id}>
            <p>
              {mountName(mount.id)}
              <small>
                {mount.weapon.reach > 0 ? `Reach ${mount.weapon.reach}` : 'On passing over'} ·{' '}
                {target ? `${target.name} at ${lengthsBetween(vessel, target).toFixed(1)}` : 'no target'}
              </small>
            </p>
            <b class={lit ? 'aim' : mountRefusal(mount) ? 'bad' : ''}>{lit ? 'Bears' : stateOf(mount)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
