import type { ComponentChildren, JSX } from 'preact';
import { checkChance, type D10x, passes } from '../../../rules/cyborg-commando/d10x.ts';
import type { DeedCommand } from '../../../rules/cyborg-commando/deeds.ts';
import type { CyborgView } from '../../../rules/cyborg-commando/field.ts';
import type { CyborgForecast } from '../../../rules/cyborg-commando/forecast.ts';
import { CYBORG_RULES } from '../../../rules/cyborg-commando/rulebook.ts';
import {
  damageOn,
  hitChance,
  MOST_PAD,
  mostPad,
  rollNeeded,
  specialChance,
  type Test,
  verdictOn,
} from '../../../rules/cyborg-commando/shot.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { classes, percent } from '../../format.ts';
import { Casualties, Headline, ModifierRows } from '../../hud/odds-parts.tsx';
import { nameIn } from '../../hud/seats.ts';
import { Icon } from '../../parts/icon.tsx';
import { RuleLink } from '../../rulebook/rule-link.tsx';
import { LabLink } from '../../lab/lab-link.tsx';
import type { Controls } from '../controls.ts';
import type { Aim } from '../planning/aiming.ts';
import { actionIcon, DEED_WORDS } from '../words.ts';
import { type Cell, TimesTable } from './times-table.tsx';

interface Props {
  readonly controls: Controls;
  readonly aim: Aim;
}

function attackCell(test: Test, specialEffects: boolean, fall: D10x, doubles: boolean): Cell {
  const verdict = verdictOn(fall, test);
  if (verdict === 'clean-miss')
    return { kind: verdict, text: `${fall.roll}`, meaning: `a clean miss, at or below CR ${test.rating}` };
  if (verdict === 'miss')
    return { kind: verdict, text: `${fall.roll}`, meaning: `${fall.roll + test.bonus} does not reach ${test.defence}` };
  const special = doubles && specialEffects;
  const damage = damageOn(fall, test);
  return {
    kind: special ? 'doubles' : 'hit',
    text: `${damage}`,
    meaning: `${damage} damage${special ? ', and a special effect' : ''}`,
  };
}

function Weapons({ controls, aim: shown }: Props): JSX.Element {
  return (
    <div class="chips weapons" role="group" aria-label="Weapon to forecast">
      {controls.aims.value.map(({ shot: { attacker, weapon }, phase, refusal, forecast }) => (
        <button
          key={weapon.id}
          aria-pressed={weapon === shown.shot.weapon}
          aria-label={weapon.name}
          title={`${weapon.name} in phase ${phase}: ${refusal ?? `${percent(forecast.chance)} to hit, ${forecast.victims[0]!.mean.toFixed(1)} damage on average`}`}
          onClick={() => (controls.weapon.value = weapon.id)}
        >
          <span class="title">
            <Icon name={actionIcon(attacker, weapon.id)} />
            {refusal ? '–' : percent(forecast.chance)}
          </span>
          <small>
            {refusal
              ? refusal.includes('range')
                ? 'too far'
                : 'no sight'
              : `avg ${forecast.victims[0]!.mean.toFixed(0)}`}
          </small>
        </button>
      ))}
    </div>
  );
}

/** cyborg/pad. A step that raises the chance is marked with the chance that it buys. */
function PadSlider({ controls, aim: { shot, forecast } }: Props): JSX.Element {
  const { attacker, weapon, pad } = shot;
  const limit = controls.notebook.page.pads.get(attacker.id) ?? 0;
  const chanceWith = (points: number): number =>
    hitChance({ ...forecast.test!, bonus: forecast.test!.bonus - pad + points });
  const steps = Array.from({ length: MOST_PAD + 1 }, (_, points) => points);
  const thrift =
    pad === limit ? '' : limit > mostPad(attacker, weapon) ? ', all it can use' : `: ${limit} would do no better`;
  const offer = chanceWith(MOST_PAD) > chanceWith(0) ? '+1 to the roll for each PU' : 'Would not raise this chance';
  return (
    <label class="pad">
      <span>
        <b title="The aiming program adds 1 to the roll for each extra PU">
          <RuleLink id="cyborg/pad">PAD</RuleLink> up to +{limit}
        </b>
        <small>{limit > 0 ? `Spends ${pad} PU${thrift}` : offer}</small>
      </span>
      <input
        type="range"
        aria-label="PAD"
        min={0}
        max={MOST_PAD}
        value={limit}
        onInput={(event) => controls.notebook.setPad(attacker.id, event.currentTarget.valueAsNumber)}
      />
      <span class="steps" aria-hidden="true">
        {steps.map((points) => (
          <i key={points} class={classes(points === pad && 'aim')}>
            {points === 0 || chanceWith(points) > chanceWith(points - 1) ? percent(chanceWith(points)) : '·'}
          </i>
        ))}
      </span>
    </label>
  );
}

/** Its children set the PAD. Without them, PAD is listed among the modifiers. */
export function ShotOdds({
  view,
  forecast,
  children,
}: {
  view: CyborgView;
  forecast: CyborgForecast;
  children?: ComponentChildren;
}): JSX.Element {
  const { specialEffects } = view.options;
  const test = forecast.test!;
  const [target] = forecast.victims;
  const needed = rollNeeded(test);
  const rows = forecast.victims.map(({ figure, ...victim }) => ({ ...victim, name: nameIn(view, figure), hint: '' }));
  return (
    <>
      <Headline chance={forecast.chance} needs={needed === null ? null : `${needed}+`} sides={100}>
        to hit
        <small>
          {target!.mean.toFixed(1)} damage on average
          <br />
          {percent(target!.falls)} to put it out
        </small>
      </Headline>
      <ul class="modifiers">
        <ModifierRows
          modifiers={forecast.modifiers.filter(({ rule }) => children === undefined || rule !== 'cyborg/pad')}
          rulebook={CYBORG_RULES}
        />
      </ul>
      {rows.length > 1 && (
        <Casualties title={<RuleLink id="cyborg/damage">In the burst</RuleLink>} fallen="Out" rows={rows} />
      )}
      {children}
      <TimesTable cellFor={(fall, doubles) => attackCell(test, specialEffects, fall, doubles)} />
      <p class="times-key">
        <i class="clean-miss">6</i>
        <RuleLink id="cyborg/clean-miss">Clean miss</RuleLink>
        <i class="miss" />
        <RuleLink id="cyborg/defense-values">Miss</RuleLink>
        <i class="hit" />
        <RuleLink id="cyborg/damage">Hit: damage</RuleLink>
        {specialEffects && (
          <>
            <i class="doubles" />
            <RuleLink id="cyborg/special-effects">Doubles {percent(specialChance(test))}</RuleLink>
          </>
        )}
      </p>
    </>
  );
}

export function AttackForecast({ controls, aim }: Props): JSX.Element {
  const { view } = controls;
  const { shot, phase, refusal, forecast } = aim;
  const { attacker, weapon, target, pad } = shot;
  // The attack may be made from further along its route.
  const then = { ...view, figures: view.figures.map((each) => (each.id === attacker.id ? attacker : each)) };
  const command = { type: 'attack', figure: attacker.id, weapon: weapon.id, target: target.id, pad };
  return (
    <section aria-label="Forecast">
      {controls.aims.value.length > 1 && <Weapons controls={controls} aim={aim} />}
      <h2 class="heading">
        {shot.weapon.name}
        <small>
          <span class="pocket">{target.name} · </span>
          {controls.choice.value ? `Phase ${phase}` : `In phase ${phase}, if it stays there`}
        </small>
      </h2>
      {!refusal && <LabLink view={then} command={command} />}
      {refusal ? (
        <p class="warning">{refusal}</p>
      ) : (
        <ShotOdds view={view} forecast={forecast}>
          {shot.attacker.profile.kind === 'cyborg' && <PadSlider controls={controls} aim={aim} />}
        </ShotOdds>
      )}
    </section>
  );
}

export function CheckForecast({ controls, deed }: { controls: Controls; deed: DeedCommand }): JSX.Element {
  const { name, help } = DEED_WORDS[deed.type];
  const score = figureById(controls.view, deed.figure)!.profile.skills[deed.type];
  const cellFor = (fall: D10x): Cell =>
    passes(fall, score)
      ? { kind: 'hit', text: `${fall.roll}`, meaning: 'success' }
      : { kind: 'miss', text: `${fall.roll}`, meaning: 'failure' };
  return (
    <section aria-label="Forecast">
      <h2 class="heading">
        {name}
        <small>{deed.type === 'repair' && figureById(controls.view, deed.target)!.name}</small>
      </h2>
      <LabLink view={controls.view} command={deed} />
      <Headline chance={checkChance(score)} needs={`≤${score}`} sides={100}>
        to succeed
        <small>
          <RuleLink id="cyborg/check">A check on d10x</RuleLink>
        </small>
      </Headline>
      <p class="note">{help}</p>
      <TimesTable cellFor={cellFor} />
    </section>
  );
}
