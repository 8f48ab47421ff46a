import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type CyborgView, type Fighter, isStanding, type Order } from '../../../rules/cyborg-commando/field.ts';
import { announcementRefusal, repertoire } from '../../../rules/cyborg-commando/orders.ts';
import { CYCLE_LENGTH, cycleOf, phaseFor, PHASES } from '../../../rules/cyborg-commando/phases.ts';
import type { Side } from '../../../rules/match/table.ts';
import { classes } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import { Icon } from '../../parts/icon.tsx';
import type { Controls } from '../controls.ts';
import { walksAhead } from '../planning/aiming.ts';
import { mayAnnounce } from '../planning/intentions.ts';
import { actionIcon, actionName, PHASE_NAMES } from '../words.ts';

const EVERY_PHASE = Array.from({ length: PHASES }, (_, i) => i + 1);

interface Props {
  readonly controls: Controls;
}

function placeOf({ phase: now, step, outcome }: CyborgView, phase: number): string {
  const running = !outcome && (step === 'act' || step === 'move');
  return classes(
    phase === CYCLE_LENGTH + 1 && 'second-cycle',
    phase < now && 'past',
    running && phase === now && 'now',
  );
}

function PhaseHeads({ controls }: Props): JSX.Element {
  const { film, view } = controls;
  return (
    <tr>
      <td class="corner">Phase</td>
      {EVERY_PHASE.map((phase) => {
        const [word, meaning] = PHASE_NAMES[(phase - 1) % CYCLE_LENGTH]!;
        const stops = film.stops.value.includes(phase);
        return (
          <th key={phase} scope="col" class={placeOf(view, phase)}>
            <button
              class="bare"
              aria-pressed={stops}
              title={`${meaning}. Choose it to pause before this phase’s movement.`}
              onClick={() => film.toggleStop(phase)}
            >
              <b>{phase}</b>
              {word}
              {stops && <Icon name="pause" />}
            </button>
          </th>
        );
      })}
    </tr>
  );
}

/** Like orders of one phase, as one. */
function grouped<Item>(items: readonly Item[], key: (item: Item) => string): Item[][] {
  return [...new Set(items.map(key))].map((name) => items.filter((item) => key(item) === name));
}

function OwnChip({
  controls,
  fighter,
  orders,
  named,
}: Props & { fighter: Fighter; orders: Order[]; named: boolean }): JSX.Element {
  const order = orders[0]!;
  const name = actionName(fighter, order.action);
  const verb = mayAnnounce(controls.view, fighter) ? 'Take back' : 'Forgo';
  const label = order.fate === 'due' ? `${verb} ${name} in phase ${order.phase}` : `${name}: ${order.fate}`;
  return (
    <button
      class={`chip ${order.fate}`}
      title={label}
      aria-label={label}
      disabled={order.fate !== 'due'}
      onClick={() => controls.drop(fighter, order)}
    >
      <Icon name={actionIcon(fighter, order.action)} />
      {named && <span class="who">{name.split(' ').at(-1)}</span>}
      {orders.length > 1 && <b>×{orders.length}</b>}
    </button>
  );
}

function OwnCell({ controls, fighter, phase }: Props & { fighter: Fighter; phase: number }): JSX.Element {
  const view = controls.previewed.value;
  const cycle = cycleOf(phase);
  const groups = grouped(
    fighter.orders.filter((order) => order.phase === phase),
    ({ action, fate }) => `${action} ${fate}`,
  );
  const open = controls.desk.myTurn.value && mayAnnounce(view, fighter);
  const offers = (open ? repertoire(view, fighter) : []).filter(
    (action) =>
      phaseFor(fighter, action, cycle) === phase &&
      !announcementRefusal(view, { ...fighter, announcing: true }, action, cycle),
  );
  const walk = walksAhead(view).find((step) => step.figure === fighter.id && step.phase === phase);
  return (
    <td class={placeOf(view, phase)}>
      <div>
        {groups.map((orders, i) => (
          <OwnChip
            key={i}
            controls={controls}
            fighter={fighter}
            orders={orders}
            named={groups.length === 1 && offers.length < 2}
          />
        ))}
        {walk && offers.length < 4 && (
          <span class="walk" title="Walks its route in this phase">
            {'›'.repeat(walk.path.length)}
          </span>
        )}
        {offers.map((action) => {
          const label = `Announce ${actionName(fighter, action)} for phase ${phase}`;
          return (
            <button
              key={action}
              class="chip offer"
              title={label}
              aria-label={label}
              onClick={() => controls.announce(action, phase)}
            >
              <Icon name={groups.some(([order]) => order!.action === action) ? 'plus' : actionIcon(fighter, action)} />
            </button>
          );
        })}
      </div>
    </td>
  );
}

/** What a side has announced. While that is secret, what it announced last turn. */
function SideLane({ controls, side }: Props & { side: Side }): JSX.Element {
  const view = controls.intended.value;
  const own = side.id === view.side;
  const secret = view.step === 'announce' && !own;
  const fighters = view.figures.filter(
    (figure) => figure.side === side.id && isStanding(figure) && figure.id !== controls.actor.value?.id,
  );
  const entries = fighters.flatMap((fighter) =>
    (secret ? fighter.lastOrders : fighter.orders).map((order) => ({ fighter, order })),
  );
  return (
    <tr class={classes('lane', `seat-${seatOf(view, side.id)}`, secret && 'secret')}>
      <th
        scope="row"
        title={secret ? 'Their announcement is secret until all are in. This is what they said last turn.' : side.name}
      >
        <span class="who">
          {own && fighters.length > 0
            ? fighters.length === 1
              ? fighters[0]!.name
              : 'The others'
            : secret && view.round > 1
              ? 'Last turn'
              : side.name}
        </span>
      </th>
      {EVERY_PHASE.map((phase) => {
        const groups = grouped(
          entries.filter(({ order }) => order.phase === phase),
          ({ order }) => order.action,
        );
        return (
          <td key={phase} class={placeOf(view, phase)}>
            <div>
              {(secret
                ? view.round === 1
                : !own && cycleOf(phase) === 2 && fighters.some(({ announcing }) => announcing)) && '?'}
              {groups.map((group) => {
                const { fighter, order } = group[0]!;
                const kept = group.filter(
                  (entry) => secret || entry.order.fate === 'due' || entry.order.fate === 'done',
                );
                const name = actionName(fighter, order.action);
                const label = `${name}: ${group.map((entry) => entry.fighter.name + (kept.includes(entry) ? '' : ` (${entry.order.fate})`)).join(', ')}`;
                const pointed = group.some((entry) => entry.fighter.id === controls.pointed.value?.id);
                return (
                  <span
                    key={order.action}
                    class={classes('chip', kept.length === 0 && 'forgone', pointed && 'pointed')}
                    title={label}
                    role="img"
                    aria-label={label}
                  >
                    <Icon name={actionIcon(fighter, order.action)} />
                    {groups.length === 1 && <span class="who">{name.split(' ').at(-1)}</span>}
                    {kept.length > 1 && <b>×{kept.length}</b>}
                  </span>
                );
              })}
            </div>
          </td>
        );
      })}
    </tr>
  );
}

/** The selected figure's turn in one line, for a screen that has no room for the table until it is asked for. */
function Glance({ view, fighter }: { view: CyborgView; fighter: Fighter }): JSX.Element {
  return (
    <>
      {EVERY_PHASE.map((phase) => (
        <span key={phase} class={placeOf(view, phase)}>
          <b>{phase}</b>
          <span>
            {fighter.orders.flatMap((order, i) =>
              order.phase === phase && (order.fate === 'due' || order.fate === 'done')
                ? [<Icon key={i} name={actionIcon(fighter, order.action)} />]
                : [],
            )}
          </span>
        </span>
      ))}
    </>
  );
}

/** cyborg/phases: who acts when, with a marker on the phase that is being played. */
export function Timeline({ controls }: Props): JSX.Element {
  const view = controls.previewed.value;
  const fighter = view.figures.find(({ id }) => id === controls.actor.value?.id);
  const sides = view.sides.toSorted((a, b) => Number(b.id === view.side) - Number(a.id === view.side));
  const unfolded = useSignal(false);
  return (
    <div class={classes('timeline', unfolded.value && 'unfolded')}>
      <button
        class="glance bare"
        aria-label="Timeline"
        aria-expanded={unfolded.value}
        onClick={() => (unfolded.value = !unfolded.value)}
      >
        {fighter && <Glance view={view} fighter={fighter} />}
        <Icon name={unfolded.value ? 'minus' : 'plus'} />
      </button>
      <table aria-label="The ten phases">
        <thead>
          <PhaseHeads controls={controls} />
        </thead>
        <tbody>
          <tr class={`lane own seat-${seatOf(view, view.side)}`}>
            <th scope="row">
              <span class="who">{fighter?.name}</span>
            </th>
            {fighter &&
              EVERY_PHASE.map((phase) => <OwnCell key={phase} controls={controls} fighter={fighter} phase={phase} />)}
          </tr>
          {sides.map((side) => (
            <SideLane key={side.id} controls={controls} side={side} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
