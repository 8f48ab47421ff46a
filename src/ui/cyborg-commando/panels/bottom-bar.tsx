import type { JSX } from 'preact';
import { isDeed } from '../../../rules/cyborg-commando/content.ts';
import { checkChance } from '../../../rules/cyborg-commando/d10x.ts';
import { armOf, type Fighter } from '../../../rules/cyborg-commando/field.ts';
import { announcementRefusal, repertoire } from '../../../rules/cyborg-commando/orders.ts';
import { CYCLES, phaseFor } from '../../../rules/cyborg-commando/phases.ts';
import { percent } from '../../format.ts';
import { ActionButton } from '../../hud/action-button.tsx';
import { CommitButtons } from '../../hud/commit-buttons.tsx';
import { Icon } from '../../parts/icon.tsx';
import type { Controls } from '../controls.ts';
import { draftFor, granting, mayAnnounce } from '../planning/intentions.ts';
import { actionIcon, actionName, DEED_WORDS, describeWeapon, FORM_WORDS } from '../words.ts';
import { ActorCard } from './fighter.tsx';
import { Timeline } from './timeline.tsx';

interface Props {
  readonly controls: Controls;
}

function costOf(fighter: Fighter, action: string): string {
  if (isDeed(action)) return `${percent(checkChance(fighter.profile.skills[action]))} check`;
  const { weapon, uses } = armOf(fighter, action)!;
  const price = weapon.power > 0 ? ` · ${weapon.power} PU` : uses === null ? '' : ` · ${uses} left`;
  return `${FORM_WORDS[weapon.form].short} ${weapon.range} m${price}`;
}

function Actions({ controls, fighter }: Props & { fighter: Fighter }): JSX.Element {
  const { view } = controls;
  const open = controls.desk.myTurn.value && mayAnnounce(view, fighter);
  const blank = granting(view, fighter, []).fighter;
  return (
    <nav class="actions compact repertoire" aria-label="Actions" inert={!open}>
      {repertoire(view, fighter).map((action, i) => {
        const phases = CYCLES.map((cycle) => phaseFor(fighter, action, cycle)).join(' and ');
        const help = isDeed(action) ? DEED_WORDS[action].help : describeWeapon(armOf(fighter, action)!.weapon);
        return (
          <ActionButton
            key={action}
            name={actionName(fighter, action)}
            icon={actionIcon(fighter, action)}
            hotkey={`${i + 1}`}
            hint={`Phases ${phases}. ${help}`}
            pressed={fighter.orders.some((order) => order.action === action && order.fate === 'due')}
            barred={open ? announcementRefusal(view, blank, action, view.step === 'revise' ? 2 : 1) : null}
            cost={costOf(fighter, action)}
            onClick={() => controls.announce(action)}
          />
        );
      })}
    </nav>
  );
}

function commitLabel({ errand, view, aim, deed, notebook }: Controls): string {
  switch (errand) {
    case 'wait':
      return view.outcome ? 'Battle over' : view.step === 'announce' ? 'Waiting' : `Phase ${view.phase}…`;
    case 'route':
      return 'Go there';
    case 'target':
      return 'Set target';
    case 'attack':
      return `Attack · ${percent(aim.value!.forecast.chance)}`;
    case 'deed':
      return DEED_WORDS[deed.value!.type].name;
    case 'play':
      return 'Play on';
    case 'announce':
      if (view.step === 'announce') return 'Announce';
      return draftFor(view, notebook.page).wishes.size > 0 ? 'Revise' : 'Keep the plan';
  }
}

function SecondButton({ controls }: Props): JSX.Element {
  const { view, errand, film } = controls;
  if (errand === 'attack' || errand === 'deed')
    return (
      <button title="In the first cycle, this lets the figure revise its second" onClick={() => controls.forgoNow()}>
        Forgo<kbd>G</kbd>
      </button>
    );
  if (errand !== 'wait' && view.step === 'move')
    return (
      <button title="Play this phase’s movement, and stay paused" onClick={() => void controls.playOn()}>
        One step<kbd>.</kbd>
      </button>
    );
  if (view.step === 'announce')
    return (
      <button
        disabled={errand === 'wait' || view.round === 1}
        title="Every figure announces what it did last turn (L)"
        onClick={() => controls.repeatLastTurn()}
      >
        Same as last turn
      </button>
    );
  return (
    <button aria-pressed={film.paused.value} disabled={view.outcome !== null} onClick={() => controls.togglePause()}>
      <span class="title">
        <Icon name="pause" />
        Pause
      </span>
      <kbd>P</kbd>
    </button>
  );
}

export function BottomBar({ controls }: Props): JSX.Element {
  const fighter = controls.actor.value;
  const ready = controls.errand !== 'wait';
  return (
    <div class="turn-desk">
      <Timeline controls={controls} />
      {fighter && <ActorCard controls={controls} fighter={fighter} />}
      {fighter && <Actions controls={controls} fighter={fighter} />}
      <CommitButtons
        controls={controls}
        label={commitLabel(controls)}
        ready={ready}
        chosen={controls.pinned.value !== null}
      >
        <SecondButton controls={controls} />
      </CommitButtons>
    </div>
  );
}
