import type { JSX } from 'preact';
import { landingChance } from '../../../rules/machina-obscura/core/attack.ts';
import { otherLevel } from '../../../rules/machina-vessels/actions.ts';
import type { Helm } from '../../../rules/machina-vessels/course.ts';
import { phaseOf } from '../../../rules/machina-vessels/view.ts';
import { percent } from '../../format.ts';
import { ActionButton } from '../../hud/action-button.tsx';
import { CommitButtons, EndTurnButton } from '../../hud/commit-buttons.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Interlude } from '../../machina-obscura/core/interlude.tsx';
import { cardLabel } from '../../machina-obscura/core/card-label.ts';
import { Hand } from '../../machina-obscura/core/hand.tsx';
import type { Controls } from '../controls.ts';
import { CHORE_KEYS } from '../keys.ts';
import { type Chore, type Plan, planChore } from '../plan.ts';
import { LEVEL_ORDERS, mishapOf, turnName } from '../words.ts';
import { HELP } from './help.ts';
import { Telegraph } from './telegraph.tsx';
import { ActorCard } from './vessel.tsx';

const CHORE_ICONS = { reload: 'reload', repair: 'aid', 'change-level': 'move', 'buy-card': 'card' } as const;
const CHORE_NAMES = { reload: 'Reload', repair: 'Repair', 'buy-card': 'Buy a card' } as const;

function Chores({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const vessel = controls.vessel.value!;
  const wish = controls.wish.value;
  const level = otherLevel(vessel);
  const reloads = vessel.mounts.some(({ loaded }) => loaded !== null);
  const chores = (Object.keys(CHORE_KEYS) as Chore[]).filter(
    (chore) => (chore !== 'change-level' || level) && (chore !== 'reload' || reloads),
  );
  return (
    <nav class="actions chores aboard" aria-label="Actions">
      {chores.map((chore) => {
        const { refusal, ap } = planChore(view, chore)[0]!;
        return (
          <ActionButton
            key={chore}
            name={chore === 'change-level' ? LEVEL_ORDERS[level!] : CHORE_NAMES[chore]}
            icon={CHORE_ICONS[chore]}
            hotkey={CHORE_KEYS[chore]}
            hint={HELP[chore]}
            pressed={wish !== null && 'chore' in wish && wish.chore === chore}
            barred={refusal}
            cost={`${ap} AP`}
            onClick={() => controls.chooseChore(chore)}
          />
        );
      })}
    </nav>
  );
}

const TURNS = [
  { turn: 'first', name: 'At the start', keys: ['←', '→'] },
  { turn: 'second', name: 'Halfway', keys: ['↑', '↓'] },
] as const;

function Wheel({ controls, helm }: { controls: Controls; helm: Helm }): JSX.Element {
  return (
    <div class="wheel" role="group" aria-label="The helm">
      {TURNS.map(({ turn, name, keys }) => (
        <div key={turn}>
          <button aria-label={`${name}, to port`} onClick={() => controls.steer(turn, -1)}>
            <Icon name="undo" />
            <kbd>{keys[0]}</kbd>
          </button>
          <p>
            <small>{name}</small>
            {turnName(helm[turn])}
          </p>
          <button aria-label={`${name}, to starboard`} onClick={() => controls.steer(turn, 1)}>
            <Icon name="redo" />
            <kbd>{keys[1]}</kbd>
          </button>
        </div>
      ))}
    </div>
  );
}

function commitLabel(controls: Controls, plan: Plan | null): string {
  if (!plan) return controls.view.outcome ? 'Battle over' : 'Waiting';
  if (plan.refusal || !plan.command) return 'Not possible';
  const { command, voyage, forecast, title } = plan;
  if (voyage && mishapOf(voyage.course)) return voyage.course.offTheField ? 'Leave the field' : 'Collide';
  if (command.type === 'fire') return `Fire · ${percent(landingChance(forecast!.attack!))}`;
  if (command.type === 'reload' || command.type === 'repair') return CHORE_NAMES[command.type];
  return 'card' in command ? cardLabel(command.type, forecast) : title;
}

export function BottomBar({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const [vessel, plan, phase] = [controls.vessel.value, controls.plan.value, controls.phase.value];
  const acting = phase === 'acting' && vessel !== null;
  const helm = plan?.voyage?.helm ?? controls.setHelm.value ?? { first: 0, second: 0 };
  const chosen =
    controls.pinned.value !== null ||
    controls.wish.value !== null ||
    controls.laying.value.length > 0 ||
    controls.setHelm.value !== null;
  const hasTurnToEnd = phaseOf(view) !== 'placing' && phaseOf(view) !== 'ringing' && plan?.command?.type !== 'end-turn';
  return (
    <>
      {vessel ? (
        <ActorCard view={view} vessel={vessel} onInspect={() => controls.inspect(vessel.id)} />
      ) : (
        <Interlude
          controls={controls}
          otherwise={view.order.length > 0 ? 'Something stirs below' : 'The turn begins'}
        />
      )}
      {phase === 'ringing' && vessel && <Telegraph controls={controls} vessel={vessel} />}
      {phase !== 'ringing' && (
        <div class="station">
          {acting &&
            (controls.steering.value ? <Wheel controls={controls} helm={helm} /> : <Chores controls={controls} />)}
        </div>
      )}
      <Hand controls={controls} />
      <CommitButtons
        controls={controls}
        label={commitLabel(controls, plan)}
        ready={plan?.ready ?? false}
        chosen={chosen}
      >
        {hasTurnToEnd && <EndTurnButton controls={controls} enabled={acting && !controls.steering.value} />}
      </CommitButtons>
    </>
  );
}
