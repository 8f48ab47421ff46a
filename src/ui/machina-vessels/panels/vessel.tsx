import type { JSX } from 'preact';
import { marksmanshipOf } from '../../../rules/machina-obscura/core/marksmanship.ts';
import type { Vessel, VesselView } from '../../../rules/machina-vessels/field.ts';
import { SPEED_NAMES } from '../../../rules/machina-vessels/speed.ts';
import { counted, signed } from '../../format.ts';
import { ActingCard, PointedCard } from '../../hud/figure-cards.tsx';
import { Scores, SheetFrame, Table } from '../../hud/sheet-parts.tsx';
import { Gauge } from '../../parts/gauges.tsx';
import { lookOf, signsOf } from '../tokens.ts';
import { LEVEL_NAMES, mountName } from '../words.ts';

interface Props {
  readonly view: VesselView;
  readonly vessel: Vessel;
}

function Hull({ vessel }: Pick<Props, 'vessel'>): JSX.Element {
  return <Gauge name="Hull" hint="Out at 0" kind="hp" left={vessel.vitality} total={vessel.design.hull} />;
}

function way({ design, speed, card, level }: Vessel): string {
  const parts = [
    design.name,
    card ? `next ${SPEED_NAMES[card]}` : SPEED_NAMES[speed],
    level !== 'surface' && LEVEL_NAMES[level],
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The vessel that acts, or whose Speed Card is being chosen. */
export function ActorCard({ view, vessel, onInspect }: Props & { onInspect: () => void }): JSX.Element {
  const ap = view.turn?.ap ?? vessel.design.ap;
  return (
    <ActingCard look={lookOf(view, vessel)} signs={signsOf(view, vessel)} onInspect={onInspect}>
      <Hull vessel={vessel} />
      <Gauge
        name="AP"
        hint="Action Points, spent after moving"
        kind="ap"
        left={ap}
        total={Math.max(ap, vessel.design.ap)}
      />
      <small class="kit">{way(vessel)}</small>
    </ActingCard>
  );
}

export function VesselCard({ view, vessel, onInspect }: Props & { onInspect: () => void }): JSX.Element {
  return (
    <PointedCard look={lookOf(view, vessel)} signs={signsOf(view, vessel)} onInspect={onInspect}>
      <small>{way(vessel)}</small>
      <Hull vessel={vessel} />
    </PointedCard>
  );
}

const TARGETS = { under: 'submerged', surface: 'surface', low: 'low', high: 'high' } as const;

export function Sheet({ view, vessel, onClose }: Props & { onClose: () => void }): JSX.Element {
  const { design, mounts } = vessel;
  const { share, criticalChances, bonus } = marksmanshipOf(design.marksmanship, view.options.marksmanshipAsPrinted);
  const scores = [
    ['Top speed', design.speed],
    ['Turn', `${15 * design.turn}°`],
    ['Armour', design.armour],
    ['AP', design.ap],
    ['Reflex', design.reflex],
    ['Ranged attack', design.ranged],
    ['Talent', design.talent],
  ] as const;
  const rows = mounts.map(({ id, weapon, loaded }) => [
    mountName(id),
    weapon.ap,
    weapon.reach || 'pass over',
    weapon.damage,
    weapon.hits.map((level) => TARGETS[level]).join(', '),
    loaded === null ? 'loaded' : `${loaded}/${weapon.shots}`,
  ]);
  return (
    <SheetFrame
      look={lookOf(view, vessel)}
      caption={way(vessel)}
      gauges={<Hull vessel={vessel} />}
      signs={signsOf(view, vessel)}
      onClose={onClose}
    >
      <Scores scores={scores} />
      {rows.length > 0 && <Table titles={['Weapon', 'AP', 'Reach', 'Damage', 'Hits', 'Shots']} rows={rows} />}
      <p>
        <b>Marksmanship {design.marksmanship}%:</b> {share}% of the damage rolled, {signed(bonus)} to attacks, and{' '}
        {counted(criticalChances, 'critical chance')}. A critical also damages a system.
      </p>
      {design.nimble && (
        <p>
          <b>Nimble.</b> It may slow by two Speed Cards in a turn.
        </p>
      )}
      {design.ram && (
        <p>
          <b>Ram.</b> Going ahead, it deals double dice in a collision.
        </p>
      )}
    </SheetFrame>
  );
}
