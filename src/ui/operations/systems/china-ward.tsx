// china/healing between battles: each way with its odds, and then every die.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { chooseRecovery } from '../../../ai/china-bright/mending.ts';
import type { Soldier } from '../../../operations/carrier.ts';
import { healingsIn } from '../../../operations/carriers/china-bright.ts';
import { type Body, woundsOf } from '../../../rules/china-bright/body.ts';
import { actorOf, type Character, type ChinaView } from '../../../rules/china-bright/field.ts';
import { afterRest, carersOf, healingOdds, healthChoices, type Recovery } from '../../../rules/china-bright/healing.ts';
import { type Land, landName } from '../../../rules/china-bright/land.ts';
import type { GameEvent } from '../../../rules/match/table.ts';
import { Tray } from '../../china-bright/parts/tray.tsx';
import { WoundTrack } from '../../china-bright/parts/wound-track.tsx';
import { percent } from '../../format.ts';
import type { WardProps } from '../party-view.ts';

export function woundsIn(wounds: readonly Land[]): string {
  return wounds.map(landName).join(', ') || 'none';
}

/** The veteran's choice, and care with it if nobody else needs any. */
function advised(view: ChinaView, patient: Character): Recovery {
  const [carer] = carersOf(view, patient);
  const alone = view.figures.every((other) => other === patient || woundsOf(other).length === 0);
  return { ...(alone && carer && { medic: carer.id }), ...(chooseRecovery(view, patient) as Recovery) };
}

export function Chooser({ view: given, onChoose }: WardProps): JSX.Element {
  const view = given as ChinaView;
  const patient = actorOf(view)!;
  const choice = useSignal(advised(view, patient));
  const { medic, ...way } = choice.value;
  const choose = (chosen: Recovery, carer: string | undefined): void =>
    void (choice.value = { ...chosen, ...(carer && { medic: carer }) });
  const restedBy = (health: Land): Body => ({ ...patient, boxes: afterRest(patient, health) });
  const health = healthChoices(patient).find(({ height }) => way.type === 'rest' && height === way.height);
  const treated = health ? restedBy(health) : patient;
  const leftBy = (land: Land): string => woundsIn(woundsOf(restedBy(land)));
  // Many a flex of Health ends the same way. The one that will be used speaks for its like.
  const rests = new Map([...healthChoices(patient), ...(health ? [health] : [])].map((land) => [leftBy(land), land]));
  const active = healingOdds(patient, null);
  const needsCare = woundsOf(treated).length > 0;
  return (
    <>
      <WoundTrack body={patient} large />
      <div class="ways-to-heal" role="group" aria-label="Ways to heal">
        {[...rests].map(([left, land]) => (
          <button
            key={land.height}
            class="road"
            aria-pressed={health !== undefined && leftBy(health) === left}
            onClick={() => choose({ type: 'rest', height: land.height }, medic)}
          >
            <b>Rest, with Health {landName(land)}</b>
            <small>Wounds left: {left}</small>
          </button>
        ))}
        <button class="road whole" aria-pressed={!health} onClick={() => choose({ type: 'stay-active' }, medic)}>
          <b>Stay active: {percent(active.heals)} to heal</b>
          <small>
            Rolls {active.dice} dice. With no land ({percent(1 - active.land)}) the highest wound sinks onto the next
            box, and adds its Width there.
          </small>
        </button>
      </div>
      <p>
        Rest is certain: Soft wounds fade, Health W×H takes W from the highest wound up to H, and the worst sinks. But
        it leaves Awareness 1x1 in the next battle’s first round.
      </p>
      {needsCare &&
        carersOf(view, patient).map((carer) => {
          const odds = healingOdds(treated, carer);
          return (
            <label key={carer.id} class="care">
              <input
                type="checkbox"
                checked={medic === carer.id}
                onChange={(event) => choose(way, event.currentTarget.checked ? carer.id : undefined)}
              />
              <span>
                <b>
                  {carer.name}’s care: a second roll, {percent(odds.heals)} to heal{!health && ' these wounds'}
                </b>
                <small>One patient between battles. A failure does no harm.</small>
              </span>
            </label>
          );
        })}
      <div class="buttons">
        <button class="primary" onClick={() => onChoose(needsCare ? choice.value : way)}>
          {health ? 'Rest' : 'Roll to heal'}
        </button>
      </div>
    </>
  );
}

export function Results({ events, party }: { events: readonly GameEvent[]; party: readonly Soldier[] }): JSX.Element {
  const nameOf = (id: string): string => party.find((soldier) => soldier.id === id)?.name ?? id;
  return (
    <ul class="healings">
      {healingsIn(events).map(({ figure, medic, dice, land, before, after }, i) => (
        <li key={i}>
          <b>
            {nameOf(figure)} {dice.length === 0 ? 'rests' : medic ? `is cared for by ${nameOf(medic)}` : 'stays active'}
            : {land ? landName(land) : 'no land'}
          </b>
          {dice.length > 0 && <Tray dice={dice} />}
          <small>
            {woundsIn(before) === woundsIn(after)
              ? `Wounds stay at ${woundsIn(after)}`
              : `Wounds go from ${woundsIn(before)} to ${woundsIn(after)}`}
          </small>
        </li>
      ))}
    </ul>
  );
}
