// An attack's whole chain, in the order in which its dice fall.
import type { ComponentChildren, JSX } from 'preact';
import {
  type Attack,
  chanceOf,
  chanceOfAtMost,
  criticalChance,
  landingChance,
  needs,
  TEST_DICE,
} from '../../../rules/machina-obscura/core/attack.ts';
import type { Fighter } from '../../../rules/machina-obscura/core/card-play.ts';
import type { Victim } from '../../../rules/machina-obscura/core/forecast.ts';
import type { RuleId } from '../../../rules/machina-obscura/rulebook.ts';
import { classes, counted, percent, signed } from '../../format.ts';
import { Faces, Headline, ModifierWords, WoundOdds } from '../../hud/odds-parts.tsx';
import { RuleLink } from '../../rulebook/rule-link.tsx';

function Link({
  name,
  rule,
  value,
  children,
}: {
  name: string;
  rule: RuleId;
  value: string | null;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li class={classes(value === null && 'idle')}>
      <span>
        <RuleLink id={rule}>{name}</RuleLink>
      </span>
      <small>{children}</small>
      <b>{value ?? '–'}</b>
    </li>
  );
}

function whyNoLuck({ ranged }: Attack, target: Fighter): string {
  if (!ranged) return 'Only against shots';
  return target.luckTested ? 'Already tested in this fight' : 'Not allowed in this battle';
}

interface Props {
  readonly attack: Attack;
  readonly target: Fighter;
  readonly victim: Victim;
  /** For a vessel, which has no Luck: what its armour is worth against this shot. */
  readonly plating?: string | undefined;
}

export function Chain({ attack, target, victim, plating }: Props): JSX.Element {
  const { roll, defence, ranged, criticalChances, criticalNumbers, damage, share, armour, luck } = attack;
  const cover = roll.parts.find(({ name }) => name === 'Cover');
  return (
    <>
      <Headline chance={landingChance(attack)} needs={`≤${Math.max(0, needs(roll))}`}>
        to land
        <small>{defence ? `Hit, and not ${ranged ? 'dodged' : 'parried'}` : 'It cannot be parried'}</small>
      </Headline>
      <ol class="chain">
        <Link
          name="Attack"
          rule={ranged ? 'machina/ranged-combat' : 'machina/close-combat'}
          value={percent(chanceOf(roll))}
        >
          <ModifierWords modifiers={roll.parts} based />
          {cover && ` (${cover.reason.toLowerCase()})`}
        </Link>
      </ol>
      <Faces lowest={1} highest={Math.min(20, needs(roll))} />
      <ol class="chain">
        <Link
          name={ranged ? 'Dodge' : 'Parry'}
          rule={ranged ? 'machina/dodge' : 'machina/parry'}
          value={defence && percent(chanceOf(defence))}
        >
          {defence ? (
            <>
              {TEST_DICE[defence.kind].replace(/^1/, '')} ≤ {needs(defence)}:{' '}
              <ModifierWords modifiers={defence.parts} based />
            </>
          ) : (
            'No weapon in hand that parries'
          )}
        </Link>
        <Link
          name="Critical"
          rule="machina/critical"
          value={criticalChances > 0 ? percent(criticalChance(criticalChances)) : null}
        >
          {criticalChances > 0
            ? `${counted(criticalChances, 'chance')} at ${criticalNumbers.join(' or ')}: doubles it`
            : cover
              ? 'Under 50% visible: no chances'
              : 'Too little Marksmanship'}
        </Link>
        <Link name="Damage" rule="machina/marksmanship" value={damage}>
          Marksmanship keeps {share}%
        </Link>
        <Link name="Armour" rule="machina/damage" value={signed(-armour).replace('+', '')}>
          {plating ?? 'Against this kind of damage'}
        </Link>
        {!plating && (
          <Link name="Luck" rule="machina/luck" value={luck === null ? null : percent(chanceOfAtMost('1W20', luck))}>
            {luck === null ? whyNoLuck(attack, target) : `Escapes a kill on W20 ≤ ${luck}`}
          </Link>
        )}
      </ol>
      <WoundOdds distribution={victim.distribution} lethal={target.vitality} />
      <p class="verdict">
        <i class="swatch" />
        {target.name} is out: <b>{percent(victim.out)}</b>
        <small>Expect {victim.mean.toFixed(1)} damage</small>
      </p>
    </>
  );
}
