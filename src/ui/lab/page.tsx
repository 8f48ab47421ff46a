import type { JSX } from 'preact';
import type { Lab } from '../../lab/bench.ts';
import { LABS, placeOf } from '../../lab/labs.ts';
import { detailOf, EVEN_ODDS, experimentOn, type Study } from '../../lab/link.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { hrefOf } from '../pages/href.ts';
import { PageFrame, PageMessage } from '../pages/page-frame.tsx';
import { Select } from './fields.tsx';
import { PlusOne } from './plus-one.tsx';
import { type Steering, useStudy } from './use-study.ts';
import { Workbench } from './workbench.tsx';
import './lab.css';

interface Tab {
  readonly name: string;
  readonly study: Study;
}

const PLUS_ONE = 'What a +1 is worth';

const KEYS = [
  ['Arrows', 'Move a slider, or change a choice'],
  ['Home, End', 'Move a slider to its end'],
  ['Space', 'Turn a switch on or off'],
] as const;

function tabsOf({ benches }: Lab): Tab[] {
  return Object.values(benches).map((bench) => ({ name: bench.name, study: experimentOn(bench) }));
}

const ROLLS = new Map(LABS.map((lab) => [lab, tabsOf(lab)]));
const SYSTEMS: readonly Tab[] = [
  ...LABS.map((lab) => ({ name: lab.name, study: ROLLS.get(lab)![0]!.study })),
  { name: PLUS_ONE, study: { from: EVEN_ODDS } },
];

/** Links on a wide screen, and a list to pick from on a narrow one. */
function Tabs({
  label,
  tabs,
  current,
  go,
}: {
  label: string;
  tabs: readonly Tab[];
  current: string;
  go: Steering['go'];
}): JSX.Element {
  return (
    <nav class="lab-tabs" aria-label={label}>
      {tabs.map(({ name, study }) =>
        name === current ? (
          <span key={name} aria-current="page">
            {name}
          </span>
        ) : (
          <a key={name} href={hrefOf('lab', detailOf(study))}>
            {name}
          </a>
        ),
      )}
      <Select
        label={label}
        value={current}
        options={tabs.map(({ name }) => [name, name])}
        onChange={(name) => go(tabs.find((tab) => tab.name === name)!.study)}
      />
    </nav>
  );
}

export function Page({ detail }: { detail: string }): JSX.Element {
  const [study, steering] = useStudy(detail);
  if (typeof study === 'string') {
    return (
      <PageFrame page="lab">
        <PageMessage heading="This set-up cannot be opened" reason={study}>
          <button onClick={() => steering.go(SYSTEMS[0]!.study)}>Start a new set-up</button>
        </PageMessage>
      </PageFrame>
    );
  }
  const experiment = 'bench' in study ? study : null;
  const place = experiment && placeOf(experiment.bench);
  const rolls = (place && ROLLS.get(place.lab)) ?? [];
  const name = place?.lab.name ?? PLUS_ONE;
  const subject = rolls.length > 1 ? `${name}: ${experiment!.bench.name}` : name;
  return (
    <PageFrame page="lab" theme={MENU_THEMES[place?.lab.id ?? ''] ?? 'crimson'} subject={subject} keys={KEYS}>
      <main class="lab fields">
        <h1 class="read-out">Odds lab: {subject}</h1>
        <div class="lab-places">
          <Tabs label="System" tabs={SYSTEMS} current={name} go={steering.go} />
          {rolls.length > 1 && <Tabs label="Roll" tabs={rolls} current={experiment!.bench.name} go={steering.go} />}
        </div>
        {'from' in study ? (
          <PlusOne from={study.from} adjust={steering.adjust} />
        ) : (
          <Workbench key={subject} experiment={study} steering={steering} />
        )}
      </main>
    </PageFrame>
  );
}
