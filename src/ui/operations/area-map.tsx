// The operational map: the sites, the roads between them, and how far the party has come.
import type { JSX } from 'preact';
import { MAP_HEIGHT, MAP_WIDTH, type Spot } from '../../operations/drawn-map.ts';
import { battleOf, type Site, siteOf } from '../../operations/operation.ts';
import { type Progress, roadsOf, victoriesOf } from '../../operations/progress.ts';
import { classes } from '../format.ts';
import { Icon, type IconName } from '../parts/icon.tsx';
import { MapSheet, placedAt } from './map-sheet.tsx';

export type Standing = 'won' | 'open' | 'ahead' | 'passed';

export const STANDING_NAMES = { won: 'Won', open: 'Next', ahead: 'Further on', passed: 'Passed by' } as const;
const ICONS: Readonly<Record<Standing, IconName>> = { won: 'tick', open: 'fire', ahead: 'flag', passed: 'minus' };
/** How far a road bows, as a share of its length. */
const BOW = 0.1;

export function standingOf(progress: Progress, { battle }: Site): Standing {
  if (victoriesOf(progress).some((victory) => victory.battle === battle)) return 'won';
  const ahead = new Set(roadsOf(progress).map((site) => site.battle));
  if (ahead.has(battle)) return 'open';
  for (const site of progress.operation.sites) if (ahead.has(site.battle)) site.next.forEach((id) => ahead.add(id));
  return ahead.has(battle) ? 'ahead' : 'passed';
}

export function offersOf({ reward }: Site): { icon: IconName; name: string; meaning: string }[] {
  return [
    ...(reward.supplies
      ? [{ icon: 'reload' as const, name: 'Supplies', meaning: 'a victory refills everyone’s kit' }]
      : []),
    ...(reward.hospital ? [{ icon: 'aid' as const, name: 'Hospital', meaning: 'a victory heals every wound' }] : []),
    ...reward.recruits.map(({ name }) => ({
      icon: 'party' as const,
      name: 'New member',
      meaning: `a victory brings ${name} into the party`,
    })),
  ];
}

function Road({ from: [x0, y0], to: [x1, y1], standing }: { from: Spot; to: Spot; standing: Standing }): JSX.Element {
  const bow = y1 < y0 ? BOW : -BOW;
  const d = `M${x0} ${y0}Q${(x0 + x1) / 2 + (y1 - y0) * bow} ${(y0 + y1) / 2 - (x1 - x0) * bow} ${x1} ${y1}`;
  return (
    <g class={standing}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

interface Props {
  readonly progress: Progress;
  readonly chosen: Site;
  readonly onChoose: (site: Site) => void;
}

export function AreaMap({ progress, chosen, onChoose }: Props): JSX.Element {
  const { operation } = progress;
  const { area, sites, first } = operation;
  const roads = [
    ...first.map((to) => ({ from: area.start, to, behind: 'won' })),
    ...sites.flatMap((site) => site.next.map((to) => ({ from: site.at, to, behind: standingOf(progress, site) }))),
  ];
  return (
    <MapSheet map={area.map} name={area.name} focus={chosen.at}>
      <svg class="roads" viewBox={`0 0 ${MAP_WIDTH} ${MAP_HEIGHT}`} aria-hidden="true">
        {roads.map(({ from, to, behind }, i) => {
          const site = siteOf(operation, to);
          return (
            <Road
              key={i}
              from={from}
              to={site.at}
              standing={behind === 'passed' ? behind : standingOf(progress, site)}
            />
          );
        })}
        <circle cx={area.start[0]} cy={area.start[1]} r={1.2} />
      </svg>
      {sites.map((site) => {
        const standing = standingOf(progress, site);
        const { name } = battleOf(operation, site.battle);
        const offers =
          standing === 'open' || standing === 'ahead'
            ? offersOf(site)
                .map((offer) => offer.name)
                .join(', ')
            : '';
        return (
          <button
            key={site.battle}
            class={classes('site', standing)}
            style={placedAt(site.at)}
            aria-label={[name, STANDING_NAMES[standing], offers].filter(Boolean).join('. ')}
            aria-pressed={site.battle === chosen.battle}
            onClick={() => onChoose(site)}
          >
            <i>
              <Icon name={ICONS[standing]} />
            </i>
            <span>
              {name}
              {offers && <small>{offers}</small>}
            </span>
          </button>
        );
      })}
    </MapSheet>
  );
}
