// An operation between its battles.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { goBack, heal } from '../../operations/advance.ts';
import type { KeptOperation } from '../../operations/kept-operation.ts';
import { battleOf, type Site, siteOf } from '../../operations/operation.ts';
import { endingOf, type Progress, roadsOf, victoriesOf } from '../../operations/progress.ts';
import { QuestionDialog } from '../battle/dialogs.tsx';
import { MENU_THEMES } from '../menu/themes.ts';
import { amend } from '../pages/address.ts';
import { PageFrame } from '../pages/page-frame.tsx';
import { explain } from '../saves/explain.ts';
import { NameDialog } from '../saves/name-dialog.tsx';
import '../saves/saves.css';
import { AreaMap } from './area-map.tsx';
import { BattleList, Dispatch } from './dispatch.tsx';
import { enterBattle, exportKept, watchAttempt } from './doors.ts';
import { Orders } from './orders.tsx';
import { Party } from './party.tsx';
import { RoadButton, SiteCard } from './site-card.tsx';
import { Ward } from './ward.tsx';

/** The battle under way, the one just lost, the first road on, or else the last victory. */
function likelySite(progress: Progress): Site {
  const roads = roadsOf(progress);
  const latest = progress.underWay ?? progress.attempts.at(-1)?.battle;
  return (
    roads.find(({ battle }) => battle === latest) ??
    roads[0] ??
    siteOf(progress.operation, victoriesOf(progress).at(-1)!.battle)
  );
}

export function Area({ kept }: { kept: KeptOperation }): JSX.Element {
  const progress = kept.progress.value;
  const { operation, attempts, underWay } = progress;
  const picked = useSignal<Site | null>(null);
  const level = useSignal(progress.level);
  const patient = useSignal<string | null>(null);
  const asking = useSignal<'name' | 'go-back' | null>(null);
  const failure = useSignal<string | null>(null);
  const busy = useRef(false);
  const site = picked.value ?? likelySite(progress);
  const title = kept.title.value || operation.name;
  const roads = roadsOf(progress);
  const ending = endingOf(progress);
  const victory = underWay ? undefined : victoriesOf(progress).at(-1);
  const victoryName = victory && battleOf(operation, victory.battle).name;

  // Most buttons here go once they are pressed, and so does the link that leads here.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current!.focus({ preventScroll: true });
  });
  // On a phone, what a pin has to say is below the map and the story.
  useEffect(() => {
    if (picked.value)
      heading.current!.parentElement!.querySelector('.offers-list')!.scrollIntoView({ block: 'nearest' });
  }, [picked.value]);

  /** One at a time, so that a double click does not set out twice. */
  const act = (action: () => Promise<unknown>): void => {
    if (busy.current) return;
    busy.current = true;
    failure.value = asking.value = null;
    action()
      .catch((error: unknown) => (failure.value = explain(error)))
      .finally(() => (busy.current = false));
  };
  const fight = async (): Promise<void> => {
    await kept.setOut(site.battle, level.value);
    // So that Back from the battle finds this operation, and not a fresh one.
    amend(`saved/${kept.id}`);
    await enterBattle(kept);
  };
  const answerGoingBack = (yes: boolean): void => {
    picked.value = asking.value = null;
    if (yes) act(() => kept.change(goBack(progress)));
  };
  const alarm = failure.value ?? kept.trouble.value;

  return (
    <PageFrame page="operations" theme={MENU_THEMES[operation.system]} subject={title} local>
      <main class="operation">
        <AreaMap progress={progress} chosen={site} onChoose={(chosen) => (picked.value = chosen)} />
        <div class="briefing-column">
          <h1 ref={heading} tabIndex={-1}>
            <small>{operation.area.name}</small>
            {title}
          </h1>
          <Dispatch progress={progress} />
          {roads.length > 1 && !ending && !underWay && (
            <div class="fork" role="group" aria-label="Choose a road">
              {roads.map((road) => (
                <RoadButton
                  key={road.battle}
                  progress={progress}
                  site={road}
                  chosen={road.battle === site.battle}
                  onChoose={() => (picked.value = road)}
                />
              ))}
            </div>
          )}
          {(!ending || picked.value) && <SiteCard progress={progress} site={site} />}
          <BattleList progress={progress} onWatch={(index) => act(() => watchAttempt(kept, index))} />
          <div class="second-thoughts">
            {progress.healing.length > 0 && <button onClick={() => (patient.value = '')}>See the healing dice</button>}
            {victory && <button onClick={() => (asking.value = 'go-back')}>Go back to before {victoryName}</button>}
            {attempts.length > 0 && !ending && !underWay && (
              <button onClick={() => act(() => kept.change({ ...progress, calledOff: true }))}>
                Call off the operation
              </button>
            )}
            {(attempts.length > 0 || underWay) && (
              <>
                <button onClick={() => (asking.value = 'name')}>Rename</button>
                <button onClick={() => act(() => exportKept(kept))}>Export</button>
              </>
            )}
          </div>
          <div class="orders">
            {alarm && (
              <p class="bad" role="alert">
                {alarm}
              </p>
            )}
            <Orders
              progress={progress}
              site={site}
              level={level}
              onFight={() => act(fight)}
              onResume={() => act(() => enterBattle(kept))}
              onHeal={(id) => (patient.value = id)}
              onTakeUp={() => act(() => kept.change({ ...progress, calledOff: false }))}
            />
          </div>
        </div>
        <Party progress={progress} onHeal={(id) => (patient.value = id)} />
      </main>
      {patient.value !== null && (
        <Ward
          progress={progress}
          patient={patient.value}
          onChoose={(command) => act(async () => kept.change(heal(progress, patient.value!, command)))}
          onTurnTo={(id) => (patient.value = id)}
        />
      )}
      {asking.value === 'name' && (
        <NameDialog
          heading="Rename"
          action="Rename"
          name={title}
          onName={(name) => act(() => kept.rename(name))}
          onClose={() => (asking.value = null)}
        />
      )}
      {asking.value === 'go-back' && (
        <QuestionDialog
          question={{
            title: `Go back to before ${victoryName}?`,
            lines: ['That victory no longer counts, and the party stands as it did before it. Its replay is kept.'],
            yes: 'Go back',
            no: 'Cancel',
            answer: answerGoingBack,
          }}
        />
      )}
    </PageFrame>
  );
}
