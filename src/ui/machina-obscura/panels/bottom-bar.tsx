import type { JSX } from 'preact';
import { landingChance } from '../../../rules/machina-obscura/core/attack.ts';
import { phaseOf } from '../../../rules/machina-obscura/core/choices.ts';
import { percent } from '../../format.ts';
import { ActionButton } from '../../hud/action-button.tsx';
import { CommitButtons, EndTurnButton } from '../../hud/commit-buttons.tsx';
import { Interlude } from '../core/interlude.tsx';
import { cardLabel } from '../core/card-label.ts';
import { Hand } from '../core/hand.tsx';
import { CHORE_KEYS, type Controls } from '../controls.ts';
import { type Chore, type Plan, planChore } from '../plan.ts';
import { ActorCard } from './character.tsx';
import { HELP } from './help.ts';

const CHORE_ICONS = { reload: 'reload', 'change-weapon': 'blade', 'buy-card': 'card' } as const;

function Chores({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const actor = controls.actor.value;
  const wish = controls.wish.value;
  // While an answer holds up its own character, the buttons stay where they are.
  const acting = actor?.side === view.side && controls.desk.byPerson(view.side) ? { ...view, agenda: [] } : null;
  return (
    <nav class="actions chores" aria-label="Actions" inert={controls.phase.value !== 'acting'}>
      {acting &&
        (Object.keys(CHORE_KEYS) as Chore[]).map((chore) => {
          const { title, refusal, ap } = planChore(acting, actor!, chore);
          const pressed = wish !== null && 'chore' in wish && wish.chore === chore;
          return (
            <ActionButton
              key={chore}
              name={title}
              icon={CHORE_ICONS[chore]}
              hotkey={CHORE_KEYS[chore]}
              hint={HELP[chore]}
              pressed={pressed}
              barred={refusal}
              cost={`${ap} AP`}
              onClick={() => controls.chooseChore(chore)}
            />
          );
        })}
    </nav>
  );
}

function commitLabel(controls: Controls, plan: Plan | null): string {
  if (!plan) return controls.view.outcome ? 'Battle over' : 'Waiting';
  if (plan.refusal) return 'Not possible';
  if (!plan.command) return controls.aim || controls.view.turn!.movement > 0 ? 'Pick a square' : 'Pick a target';
  if (plan.command.type === 'attack') return `${plan.title} · ${percent(landingChance(plan.forecast!.attack!))}`;
  if (plan.command.type === 'change-weapon') return 'Change weapon';
  return 'card' in plan.command ? cardLabel(plan.command.type, plan.forecast) : plan.title;
}

export function BottomBar({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const actor = controls.actor.value;
  const plan = controls.plan.value;
  const phase = controls.phase.value;
  return (
    <>
      {actor ? (
        <ActorCard view={view} character={actor} onInspect={() => controls.inspect(actor.id)} />
      ) : (
        <Interlude controls={controls} otherwise="The turn begins" />
      )}
      <Chores controls={controls} />
      <Hand controls={controls} />
      <CommitButtons
        controls={controls}
        label={commitLabel(controls, plan)}
        ready={plan?.ready ?? false}
        chosen={controls.pinned.value !== null || controls.wish.value !== null || controls.laying.value.length > 0}
      >
        {phaseOf(view) !== 'placing' && <EndTurnButton controls={controls} enabled={phase === 'acting'} />}
      </CommitButtons>
    </>
  );
}
