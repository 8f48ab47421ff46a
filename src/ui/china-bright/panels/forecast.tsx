import type { JSX } from 'preact';
import { defenceOf, PART_RULES, PARTS, tierOf } from '../../../rules/china-bright/body.ts';
import type { ChinaView } from '../../../rules/china-bright/field.ts';
import type { ActionOdds, ChinaForecast, Prospect } from '../../../rules/china-bright/forecast.ts';
import { HEIGHTS, landName } from '../../../rules/china-bright/land.ts';
import type { Pool } from '../../../rules/china-bright/pool.ts';
import { CHINA_RULES, type RuleId } from '../../../rules/china-bright/rulebook.ts';
import { diceCatchOf } from '../../../rules/china-bright/verdict.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { counted, percent } from '../../format.ts';
import { Headline, ModifierRows } from '../../hud/odds-parts.tsx';
import { RuleLink } from '../../rulebook/rule-link.tsx';
import { LabLink } from '../../lab/lab-link.tsx';
import type { Controls } from '../controls.ts';
import { PartPicker } from '../parts/outline.tsx';
import { FacePicker } from '../parts/tray.tsx';
import type { Drafted } from '../planning/drafting.ts';
import { actionName, SKILL_NAMES } from '../words.ts';

const TALLEST = 40;

type Step = readonly [name: string, reason: string, chance: number, rule: RuleId];

function total(prospects: readonly Prospect[]): number {
  return prospects.reduce((sum, { chance }) => sum + chance, 0);
}

/** The chance of each Height for the land that the action takes, and the share of it that works. */
function Heights({ lands }: { lands: readonly Prospect[] }): JSX.Element {
  const columns = HEIGHTS.map((height) => lands.filter((land) => land.height === height));
  const highest = Math.max(...columns.map(total));
  return (
    <div class="histogram heights" role="group" aria-label="Chance of each Height">
      {columns.map((column, i) => {
        const [all, working] = [total(column), total(column.filter(({ verdict }) => verdict.is === 'works'))];
        return (
          <p
            key={i}
            class={tierOf(i + 1)}
            title={`Height ${i + 1}: ${percent(all)}, and ${percent(working)} with a land that gets through`}
          >
            <small>{all > 0 && percent(all)}</small>
            <i
              style={{
                height: `${Math.max(2, (TALLEST * all) / highest)}px`,
                '--working': `${all > 0 ? (100 * working) / all : 0}%`,
              }}
            />
            {i + 1}
          </p>
        );
      })}
    </div>
  );
}

function Chain({ view, odds, first }: { view: ChinaView; odds: ActionOdds; first: boolean }): JSX.Element {
  const { action, land, pastCatch, works, fells } = odds;
  const target = figureById(view, action.target)!;
  const called = action.do === 'attack' ? diceCatchOf(action.call) : 0;
  const catches = [
    called > 0 && `calling fails up to ${called}`,
    target.declaration?.guard && `guards at ${landName(defenceOf(target))}`,
  ];
  const limit = landName({ width: target.armour.protection, height: target.armour.cover });
  const hostile = action.do === 'attack' || action.do === 'shove';
  const rows: (Step | false)[] = [
    ['A land', first ? 'two or more dice match' : 'another match, for this action', land, 'china/resolve'],
    hostile && [
      'Past the Dice Catch',
      catches.filter(Boolean).join('; ') || (target.declaration ? 'not on guard' : 'may yet guard'),
      pastCatch,
      'china/dice-catch',
    ],
    action.do === 'attack' && [
      action.call === 'armour' ? 'Takes 1 Ablation' : 'Past the armour',
      action.call === 'armour'
        ? `must exceed ${limit}`
        : target.armour.protection > 0
          ? `stops what flexes to ${limit}`
          : 'it has none',
      works,
      action.call === 'armour' ? 'china/attack-armour' : 'china/armour',
    ],
    action.do === 'attack' &&
      action.call !== 'armour' && [
        target.profile.extra ? 'Drops them' : 'Down or Dying',
        'in their best box',
        fells,
        target.profile.extra ? 'china/extras' : 'china/down',
      ],
  ];
  return (
    <ul class="modifiers chain">
      {rows
        .filter((row) => row !== false)
        .map(([name, reason, chance, rule]) => (
          <li key={name}>
            <RuleLink id={rule}>{name}</RuleLink>
            <small>{reason}</small>
            <b>{percent(chance)}</b>
          </li>
        ))}
    </ul>
  );
}

function PoolSum({ pool }: { pool: Pool }): JSX.Element {
  const specials = [
    [pool.targets.length, 'Target'],
    [pool.masters, 'Master'],
    [pool.wrangles, 'Wrangle'],
  ] as const;
  const among = specials.flatMap(([count, kind]) => (count > 0 ? `${count} ${kind}` : []));
  return (
    <ul class="modifiers">
      <li>
        <RuleLink id="china/special-dice">{SKILL_NAMES[pool.skill]}</RuleLink>
        <b>{pool.base}</b>
      </li>
      <ModifierRows modifiers={pool.modifiers} rulebook={CHINA_RULES} />
      <li class="sum">
        <RuleLink id="china/special-dice">Pool</RuleLink>
        <small>{among.length > 0 && `with ${among.join(', ')}, counted in the odds`}</small>
        <b class="aim">{counted(pool.size, 'die', 'dice')}</b>
      </li>
    </ul>
  );
}

/** china/called-shot */
export function CallPicker({ controls: { declarer } }: { controls: Controls }): JSX.Element {
  const { box, part } = declarer.tool;
  return (
    <section aria-label="Called Shot">
      <h2 class="heading">
        <RuleLink id="china/called-shot">Called Shot</RuleLink>
        <small>A free Target Die; lower lands fail</small>
      </h2>
      <FacePicker label="Wound box" face={box} onPick={(face) => declarer.take({ box: face })} />
      <PartPicker
        part={part}
        open={PARTS}
        noteOn={(each) => `−${PART_RULES[each].dice} dice`}
        onPick={(each) => declarer.take({ part: each })}
      />
    </section>
  );
}

/** The odds of a declaration's last action. */
export function PoolOdds({ view, forecast }: { view: ChinaView; forecast: ChinaForecast }): JSX.Element {
  const odds = forecast.actions.at(-1)!;
  const wounds = odds.action.do === 'attack' && odds.action.call !== 'armour';
  return (
    <>
      <Headline chance={odds.works} needs={null}>
        {odds.action.do === 'attack' ? 'to get through' : 'to succeed'}
        <small>
          {wounds &&
            `${percent(odds.fells)} to ${figureById(view, odds.action.target)!.profile.extra ? 'drop' : 'down'} them`}
          {wounds && <br />}
          as things stand
        </small>
      </Headline>
      <Chain view={view} odds={odds} first={forecast.actions.length === 1} />
      <p class="save">
        <span>The land’s Height. Higher acts sooner{odds.action.do === 'attack' && ', and wounds worse'}.</span>
      </p>
      <Heights lands={odds.lands} />
      <PoolSum pool={forecast.pool} />
    </>
  );
}

export function Forecast({
  controls,
  draft: { actor, forecast },
}: {
  controls: Controls;
  draft: Drafted;
}): JSX.Element {
  const { view, declarer } = controls;
  const odds = forecast!.actions.at(-1)!;
  const drafted = { ...view, figures: view.figures.map((each) => (each.id === actor.id ? actor : each)) };
  const settable = declarer.firm.value?.actor.declaration.faces ? (actor.declaration.faces ?? []) : [];
  return (
    <section aria-label="Forecast">
      <h2 class="heading">
        <span class="who">{actionName(actor, odds.action)}</span>
        <small>
          <span class="pocket">{figureById(view, odds.action.target)?.name} · </span>
          {forecast!.actions.length > 1 && `Action ${forecast!.actions.length} · `}
          {counted(forecast!.pool.size, 'die', 'dice')}
        </small>
      </h2>
      <LabLink view={drafted} command={{ type: 'declare' }} />
      <PoolOdds view={view} forecast={forecast!} />
      {settable.map((face, i) => (
        <div key={i}>
          <p class="save">Target Die: set its face now</p>
          <FacePicker label="Target Die" face={face} onPick={(picked) => declarer.setTargetDie(i, picked)} />
        </div>
      ))}
    </section>
  );
}
