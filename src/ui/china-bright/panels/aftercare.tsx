// The choices that are made in the side panel: a trauma, and healing.
import type { JSX } from 'preact';
import { type Body, isDown, PART_RULES, PARTS, woundPenalty } from '../../../rules/china-bright/body.ts';
import type { CommandOf } from '../../../rules/china-bright/commands.ts';
import type { Character } from '../../../rules/china-bright/field.ts';
import { afterRest, carersOf, healingOdds, healthChoices, type Recovery } from '../../../rules/china-bright/healing.ts';
import { landName } from '../../../rules/china-bright/land.ts';
import { afterTrauma, dramaticWounds, traumasOf } from '../../../rules/china-bright/trauma.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { capitalised, counted, percent } from '../../format.ts';
import type { Controls } from '../controls.ts';
import { PartPicker } from '../parts/outline.tsx';
import { WoundTrack } from '../parts/wound-track.tsx';
import { bestTrauma } from '../planning/advice.ts';
import { armourWear, injuryEffect, injuryName } from '../words.ts';

interface Props {
  readonly controls: Controls;
}

function consequences(before: Character, trauma: CommandOf<'trauma'>): string {
  const after: Body = { ...before, ...afterTrauma(before, trauma) };
  const { part, box } = trauma;
  const gains = [
    `${before.name}’s box ${box} is emptied`,
    isDown(before) && !isDown(after) && `${before.name} gets up`,
    woundPenalty(after) < woundPenalty(before) &&
      `${counted(woundPenalty(before) - woundPenalty(after), 'lost die comes', 'lost dice come')} back`,
  ];
  const price =
    part === 'armour'
      ? `The armour ${armourWear(after.armour)}`
      : `${capitalised(injuryName(part, box))}: ${injuryEffect(after, part)}`;
  return `${gains.filter(Boolean).join(', and ')}. ${price}.${before.dying ? ' It does not stop Dying.' : ''}`;
}

function TraumaFor({ controls, character }: Props & { character: Character }): JSX.Element {
  const { view, notebook } = controls;
  const trauma = controls.trauma.value?.figure === character.id ? controls.trauma.value : null;
  const parts = traumasOf(view, character).flatMap(({ box, part }) => (box === trauma?.box ? part : []));
  const offer = (box: number): JSX.Element | undefined => {
    const wound = dramaticWounds(view, character).find(({ height }) => height === box);
    return (
      wound && (
        <button
          key={box}
          class="box filled"
          aria-pressed={box === trauma?.box}
          aria-label={`${character.name}, box ${box}`}
          onClick={() => notebook.write({ trauma: bestTrauma(view, character, box) })}
        >
          <small>{box}</small>
          {wound.width}
        </button>
      )
    );
  };
  return (
    <section aria-label={`Trauma for ${character.name}`}>
      <h2 class="heading">
        {character.name}
        <small>Choose a wound</small>
      </h2>
      <WoundTrack body={character} offer={offer} />
      {trauma && (
        <>
          <PartPicker
            part={trauma.part === 'armour' ? null : trauma.part}
            open={PARTS.filter((part) => parts.includes(part))}
            noteOn={(part) => capitalised(PART_RULES[part].hampers)}
            onPick={(part) => notebook.write({ trauma: { ...trauma, part } })}
          />
          <div class="chips slim">
            <button
              disabled={!parts.includes('armour')}
              aria-pressed={trauma.part === 'armour'}
              onClick={() => notebook.write({ trauma: { ...trauma, part: 'armour' } })}
            >
              {parts.includes('armour') ? 'The armour soaks it up' : 'No Ablation is left to soak it up'}
            </button>
          </div>
        </>
      )}
    </section>
  );
}

/** It stands beside the gold button, which would take the trauma. */
export function TraumaOutcome({ controls }: Props): JSX.Element {
  const trauma = controls.trauma.value;
  return (
    <p class="waiting trauma-outcome" role="status">
      {trauma
        ? consequences(figureById(controls.view, trauma.figure)!, trauma)
        : 'Choose a wound to see what emptying its box would cost, or keep the wounds.'}
    </p>
  );
}

export function TraumaChooser({ controls }: Props): JSX.Element {
  return (
    <>
      {controls.dramatic.value.map((character) => (
        <TraumaFor key={character.id} controls={controls} character={character} />
      ))}
    </>
  );
}

export function RecoveryChooser({ controls }: Props): JSX.Element {
  const { view, notebook, recovery } = controls;
  const patient = controls.actor.value!;
  const choose = (chosen: Recovery, medic: string | undefined): void =>
    notebook.write({ recovery: { ...chosen, ...(medic && { medic }) } });
  const { medic, ...way } = recovery;
  const health = way.type === 'rest' && healthChoices(patient).find(({ height }) => height === way.height)!;
  const rested = health ? { ...patient, boxes: afterRest(patient, health) } : patient;
  const active = healingOdds(patient, null);
  return (
    <section aria-label="Recovery">
      <h2 class="heading">
        Rest<small>Flex Health: W×H takes W from a wound up to H</small>
      </h2>
      <div class="chips slim wrapping">
        {healthChoices(patient).map((land) => (
          <button
            key={land.height}
            aria-pressed={health !== false && health.height === land.height}
            onClick={() => choose({ type: 'rest', height: land.height }, medic)}
          >
            {landName(land)}
          </button>
        ))}
        <button aria-pressed={!health} onClick={() => choose({ type: 'stay-active' }, medic)}>
          Stay active
        </button>
      </div>
      {health && <WoundTrack body={rested} />}
      <p class="note">
        {health
          ? `That is what rest leaves: Soft wounds fade, and the worst sinks. But ${patient.name} has Awareness 1x1 in the first round.`
          : `Rolls ${active.dice} dice: ${percent(active.heals)} to heal. With no land (${percent(1 - active.land)}) the highest wound sinks onto the next box, and adds its Width there.`}
      </p>
      {carersOf(view, patient).map((carer) => (
        <div key={carer.id} class="chips slim">
          <button
            aria-pressed={medic === carer.id}
            title="A medic cares for one patient"
            onClick={() => choose(way, medic === carer.id ? undefined : carer.id)}
          >
            In {carer.name}’s care: a second roll{health && `, ${percent(healingOdds(rested, carer).heals)} to heal`}
          </button>
        </div>
      ))}
    </section>
  );
}
