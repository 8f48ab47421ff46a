import type { JSX } from 'preact';
import { type Form, FORMS } from '../../../rules/cyborg-commando/content.ts';
import type { CyborgView, Fighter } from '../../../rules/cyborg-commando/field.ts';
import { actionsIn, actionsLeft, allowanceLeft, fullAllowance } from '../../../rules/cyborg-commando/orders.ts';
import { CYCLES, phaseFor } from '../../../rules/cyborg-commando/phases.ts';
import { defenceOf } from '../../../rules/cyborg-commando/shot.ts';
import { EFFECT_TABLES } from '../../../rules/cyborg-commando/special-effects.ts';
import { classes } from '../../format.ts';
import { ActingCard, PointedCard } from '../../hud/figure-cards.tsx';
import { Scores, SheetFrame, Table } from '../../hud/sheet-parts.tsx';
import { Gauge, Pips } from '../../parts/gauges.tsx';
import { Icon } from '../../parts/icon.tsx';
import type { Controls } from '../controls.ts';
import { lookOf, signsOf } from '../tokens.ts';
import { damageWords, EFFECT_WORDS, FORM_WORDS } from '../words.ts';

interface Props {
  readonly controls: Controls;
  readonly fighter: Fighter;
}

function Gauges({ fighter: { ip, pu, profile } }: { fighter: Fighter }): JSX.Element {
  return (
    <>
      <Gauge name="IP" hint="Integrity Points: out at 0" kind="hp" left={ip} total={profile.ip} />
      {profile.pu > 0 && (
        <Gauge
          name="PU"
          hint="Power Units, for built-in weapons and PAD. They do not come back."
          kind="chp"
          left={pu}
          total={profile.pu}
        />
      )}
    </>
  );
}

/** cyborg/defense-values */
function Defences({ fighter, inUse }: { fighter: Fighter; inUse?: Form }): JSX.Element {
  return (
    <dl class="defences" aria-label="Defense Values">
      {FORMS.map((form) => (
        <div
          key={form}
          class={classes(form === inUse && 'in-use')}
          aria-current={form === inUse}
          title={`An attack of ${FORM_WORDS[form].name} form must reach this`}
        >
          <dt>{FORM_WORDS[form].short}</dt>
          <dd>
            <Icon name={FORM_WORDS[form].icon} />
            {defenceOf(fighter, form)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ActorCard({ controls, fighter }: Props): JSX.Element {
  const { view } = controls;
  const toAnnounce = (
    <span class="actions-left">
      {CYCLES.map((cycle) => {
        const [left, total] = [Math.max(0, actionsLeft(fighter, cycle)), actionsIn(fighter, cycle)];
        const label = `${left} of ${total} actions left to announce in cycle ${cycle}`;
        return (
          <span key={cycle} title={label}>
            <Pips left={left} total={total} label={label} />
          </span>
        );
      })}
    </span>
  );
  return (
    <ActingCard
      left={toAnnounce}
      look={lookOf(view, fighter)}
      signs={signsOf(view, fighter)}
      onInspect={() => controls.inspect(fighter.id)}
    >
      <Gauges fighter={fighter} />
      <Gauge
        name="Move"
        hint="Movement allowance left in this turn. Each attack announced takes 1, and a grenade 2. A figure walks 2 a phase, so never more than 20."
        kind="stamina"
        left={allowanceLeft(fighter)}
        total={fullAllowance(fighter)}
      />
    </ActingCard>
  );
}

export function FighterCard({ controls, fighter, inUse }: Props & { inUse?: Form }): JSX.Element {
  const { view, notebook, desk } = controls;
  const actor = controls.actor.value;
  // People who share a screen watch the phases together.
  const watched = desk.shared && view.step !== 'announce';
  const marked = actor && !watched && notebook.page.targets.get(actor.id) === fighter.id;
  return (
    <section class="fighter">
      <PointedCard
        look={lookOf(view, fighter)}
        signs={signsOf(view, fighter)}
        onInspect={() => controls.inspect(fighter.id)}
      >
        <small>
          {fighter.profile.name}
          {marked && <b class="aim"> · {actor.name}’s target</b>}
        </small>
        <Gauges fighter={fighter} />
      </PointedCard>
      <small class="defences-caption">Defense Values: the lowest is easiest to hit</small>
      <Defences fighter={fighter} inUse={inUse} />
    </section>
  );
}

export function Sheet({
  view,
  fighter,
  onClose,
}: {
  view: CyborgView;
  fighter: Fighter;
  onClose: () => void;
}): JSX.Element {
  const { profile, arms } = fighter;
  const scores = [
    ['Neural Capacity', profile.nc],
    ['Combat Rating', profile.cr],
    ['Actions', CYCLES.map((cycle) => actionsIn(fighter, cycle)).join(' + ')],
    ['Allowance', fullAllowance(fighter)],
    ['Repair', profile.skills.repair],
    ['Hack', profile.skills.hack],
    ['Force', profile.skills.force],
  ] as const;
  const rows = arms.map(({ weapon, uses, destroyed }) => [
    weapon.name,
    CYCLES.map((cycle) => phaseFor(fighter, weapon.id, cycle)).join(', '),
    FORM_WORDS[weapon.form].name,
    weapon.range,
    damageWords(weapon),
    [
      destroyed && 'destroyed',
      weapon.power > 0 && `${weapon.power} PU`,
      weapon.burst > 0 && `burst ${weapon.burst}`,
      uses !== null && `${uses} left`,
    ]
      .filter(Boolean)
      .join(', '),
  ]);
  const effects = EFFECT_TABLES[profile.kind].map((effect, i) => [
    `${2 * i + 1}–${2 * i + 2}`,
    `${EFFECT_WORDS[effect].name}. ${EFFECT_WORDS[effect].meaning}`,
  ]);
  return (
    <SheetFrame
      look={lookOf(view, fighter)}
      caption={profile.name}
      gauges={<Gauges fighter={fighter} />}
      signs={signsOf(view, fighter)}
      onClose={onClose}
    >
      <Scores scores={scores} />
      <Defences fighter={fighter} />
      <Table titles={['Weapon', 'Phases', 'Form', 'Range', 'Damage', 'Notes']} rows={rows} />
      {view.options.specialEffects && <Table titles={['1d10', 'When it is hit on doubles']} rows={effects} />}
    </SheetFrame>
  );
}
