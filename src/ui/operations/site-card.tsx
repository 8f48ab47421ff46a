import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { battleOf, type Site } from '../../operations/operation.ts';
import type { Progress } from '../../operations/progress.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { MapPreview } from '../menu/map-preview.tsx';
import { Pips } from '../parts/gauges.tsx';
import { Icon } from '../parts/icon.tsx';
import { offersOf, STANDING_NAMES, standingOf } from './area-map.tsx';

const DANGERS = ['An easy fight', 'A fair fight', 'A hard fight'] as const;

function Danger({ danger }: Site): JSX.Element {
  return <Pips left={danger} total={DANGERS.length} label={`Danger ${danger} of ${DANGERS.length}`} />;
}

/** One of the roads at a fork, in a line that can be compared with the others. */
export function RoadButton(props: {
  progress: Progress;
  site: Site;
  chosen: boolean;
  onChoose: () => void;
}): JSX.Element {
  const { site } = props;
  const offers = offersOf(site).map(({ name }) => name);
  return (
    <button class="road" aria-pressed={props.chosen} onClick={props.onChoose}>
      <b>{battleOf(props.progress.operation, site.battle).name}</b>
      <small>{[DANGERS[site.danger - 1], ...offers].join(' · ')}</small>
    </button>
  );
}

export function SiteCard({ progress, site }: { progress: Progress; site: Site }): JSX.Element {
  const battle = battleOf(progress.operation, site.battle);
  const scenario = useMemo(() => checkScenario(battle), [battle]);
  const standing = standingOf(progress, site);
  return (
    <section class="site-card" aria-label={scenario.name}>
      <h2 class="heading">
        {scenario.name}
        <small>{STANDING_NAMES[standing]}</small>
      </h2>
      <p>{standing === 'won' ? site.won : site.story}</p>
      <ul class="offers-list">
        <li>
          <Danger {...site} />
          <span>
            <b>{DANGERS[site.danger - 1]}.</b> {scenario.summary}
          </span>
        </li>
        {offersOf(site).map(({ icon, name, meaning }) => (
          <li key={meaning}>
            <Icon name={icon} />
            <span>
              <b>{name}:</b> {meaning}.
            </span>
          </li>
        ))}
      </ul>
      <div class="glimpse">
        <MapPreview scenario={scenario} />
      </div>
    </section>
  );
}
