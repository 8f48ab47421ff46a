import type { JSX } from 'preact';
import type { Check } from '../../../rules/crimson-blues/check.ts';
import type { Weapon } from '../../../rules/crimson-blues/content.ts';
import { type CrimsonView, figureById } from '../../../rules/crimson-blues/field.ts';
import {
  chanceOfAny,
  type CrimsonForecast,
  type SideRoll,
  type Victim,
} from '../../../rules/crimson-blues/forecast.ts';
import { CRIMSON_RULES } from '../../../rules/crimson-blues/rulebook.ts';
import { totalOf } from '../../../rules/match/rule.ts';
import { Words } from '../../battle/log.tsx';
import { counted, percent, signed } from '../../format.ts';
import { Die } from '../../parts/gauges.tsx';
import {
  Casualties,
  type Casualty,
  Faces,
  Headline,
  ModifierRows,
  ModifierWords,
  WoundOdds,
} from '../../hud/odds-parts.tsx';
import { RuleLink } from '../../rulebook/rule-link.tsx';
import { isHarmless, type Plan } from '../planning/plan.ts';
import { Cast, lowestFaceOf } from '../story/cast.ts';
import { naturalsNote, savesOn } from '../story/rolls.ts';

const MEANINGS: Readonly<Record<string, string>> = {
  'suppressive-fire': 'to suppress one or more',
  'indirect-fire': 'to land on the square',
  throw: 'to land on the square',
  frenzy: 'to hit, for each of three',
  dread: 'to cow one or more',
  stabilise: 'to succeed',
  rove: 'that no known sentry notices',
  wait: 'that no known sentry notices',
  'slip-past': 'to win the contest',
  'force-door': 'to win the contest',
};

const OTHERS: Readonly<Record<string, string>> = {
  'suppressive-fire': 'is Suppressed',
  dread: 'resists',
  charge: 'strikes first, and hits',
  rove: 'notices',
  wait: 'notices',
  'slip-past': 'rolls three times too, and scores',
  'force-door': 'rolls three times too, and scores',
};

function Sum({ check }: { check: Check }): JSX.Element {
  const total = totalOf(check.modifiers);
  const naturals = naturalsNote(check);
  return (
    <>
      <ul class="modifiers">
        <ModifierRows modifiers={check.modifiers} rulebook={CRIMSON_RULES} />
        <li class="sum" title="The d20 and its modifiers must reach the level, which is 20 − the attribute">
          <p>
            d20 {total !== 0 && signed(total)} must reach <RuleLink id="crimson/check">level {check.level}</RuleLink>
            <small>
              {naturals ? <RuleLink id="crimson/naturals">{naturals}</RuleLink> : `The level is 20 − ${check.basis}.`}
            </small>
          </p>
          <b class="aim">{lowestFaceOf(check)}</b>
        </li>
      </ul>
      <Faces lowest={check.lowestFace} highest={20} />
    </>
  );
}

function Damage({
  view,
  victim,
  weapon,
  shots,
}: {
  view: CrimsonView;
  victim: Victim;
  weapon: Weapon;
  shots: number;
}): JSX.Element {
  const { armour, distribution, mean, down, critical } = victim;
  const target = figureById(view, victim.figure)!;
  const tone = (face: number): 'lit' | 'hot' | 'plain' =>
    face >= armour.savesOn ? 'lit' : face <= armour.criticalOn ? 'hot' : 'plain';
  return (
    <div class="damage">
      <h2 class="heading">
        Damage
        <small>
          {shots > 1 && `${shots} × `}
          {weapon.damage}
          {armour.halfDamage && ', halved'} · expect {mean.toFixed(1)}
        </small>
      </h2>
      <p class="save" title="The armour save: a d6 for each hit. Gold faces save, and red ones are Critical Hits">
        <span>
          <RuleLink id="crimson/armour-save">
            ARM {target.creature.armour}, PEN {weapon.penetration}
          </RuleLink>
          : {savesOn(armour)}
          {armour.criticalOn > 0 && `, Critical on ${armour.criticalOn > 1 ? '1–' : ''}${armour.criticalOn}`}
        </span>
        {[1, 2, 3, 4, 5, 6].map((face) => (
          <Die key={face} face={face} sides={6} tone={tone(face)} />
        ))}
      </p>
      <WoundOdds distribution={distribution} lethal={target.hp} />
      <p class="verdict" title="By losing all its HP or, through Critical Hits, all its CHP">
        <i class="swatch" />
        <span>
          <RuleLink id="crimson/downed">Downs</RuleLink> {target.name}:
        </span>{' '}
        <b>{percent(down)}</b>
        <small>
          <RuleLink id="crimson/critical-hit">Critical Hit</RuleLink> {percent(critical)}
        </small>
      </p>
    </div>
  );
}

function casualtiesOf(view: CrimsonView, victims: readonly Victim[]): Casualty[] {
  const cast = new Cast(view);
  return victims.map((victim) => ({
    ...victim,
    name: cast.name(victim.figure),
    falls: victim.down,
    hint: `Against the blast, its armour ${savesOn(victim.armour)}`,
  }));
}

/** A row for each other figure that rolls, or is rolled against. A sentry may get several looks along a route. */
function OtherRolls({
  view,
  rolls,
  deed,
}: {
  view: CrimsonView;
  rolls: readonly SideRoll[];
  deed: string;
}): JSX.Element {
  const cast = new Cast(view);
  return (
    <ul class="modifiers">
      {[...new Set(rolls.map(({ figure }) => figure))].map((figure) => {
        const checks = rolls.filter((roll) => roll.figure === figure).map(({ check }) => check);
        const best = checks.reduce((a, b) => (b.chance > a.chance ? b : a));
        return (
          <li key={figure}>
            <p>
              <Words
                text={[
                  cast.name(figure),
                  checks.length > 1 ? ` ${deed} in one of ${checks.length} looks` : ` ${deed} on ${lowestFaceOf(best)}`,
                ]}
              />
              <small>
                {checks.length > 1 && `The best is on ${lowestFaceOf(best)}: `}
                <RuleLink id="crimson/check">
                  {checks.length > 1 ? 'level' : 'Level'} {best.level}
                </RuleLink>
                {best.modifiers.length > 0 && ', '}
                <ModifierWords modifiers={best.modifiers} />
              </small>
            </p>
            <b>{percent(chanceOfAny(checks.map(({ chance }) => chance)))}</b>
          </li>
        );
      })}
    </ul>
  );
}

export function Forecast({
  view,
  plan,
  forecast,
}: {
  view: CrimsonView;
  plan: Plan;
  forecast: CrimsonForecast;
}): JSX.Element {
  const { check, chance, victims, others, shots, tries } = forecast;
  const { type, arm } = plan.choice;
  const oneRoll = check !== null && check.chance === chance;
  const aimedAt = victims.find(
    ({ figure }) => figure === plan.target?.id && arm?.weapon.kind !== 'indirect' && arm?.weapon.kind !== 'thrown',
  );
  return (
    <>
      {isHarmless(forecast) && <p class="warning">This cannot get through {plan.target?.name ?? 'anyone'}’s armour.</p>}
      <Headline chance={chance} needs={check && lowestFaceOf(check)}>
        {MEANINGS[type] ?? 'to hit'}
        {oneRoll && <small>{counted(21 - check.lowestFace, 'face')} in 20</small>}
      </Headline>
      {check && <Sum check={check} />}
      {others.length > 0 && <OtherRolls view={view} rolls={others} deed={OTHERS[type] ?? 'keeps its nerve'} />}
      {arm && aimedAt && <Damage view={view} victim={aimedAt} weapon={arm.weapon} shots={shots * tries} />}
      {arm?.weapon.burst && (!aimedAt || victims.length > 1) && (
        <Casualties
          title={
            <RuleLink id="crimson/frag">
              {arm.weapon.damage}, PEN {arm.weapon.penetration}
            </RuleLink>
          }
          fallen="Downed"
          rows={casualtiesOf(view, victims)}
        />
      )}
    </>
  );
}
