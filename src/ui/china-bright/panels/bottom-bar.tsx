import type { JSX } from 'preact';
import { momentOf } from '../../../rules/china-bright/field.ts';
import { percent } from '../../format.ts';
import { BattleOver } from '../../hud/battle-over.tsx';
import { CommitButtons } from '../../hud/commit-buttons.tsx';
import type { Controls } from '../controls.ts';
import { Tray } from '../parts/tray.tsx';
import { TraumaOutcome } from './aftercare.tsx';
import { ActorCard } from './character.tsx';
import { AwarenessChooser, DiceChooser, WoundChooser } from './choosers.tsx';
import { Actions, Sentence } from './declaring.tsx';

interface Props {
  readonly controls: Controls;
}

function Middle({ controls }: Props): JSX.Element {
  const [asked, actor, draft] = [controls.asked.value, controls.actor.value, controls.declarer.firm.value];
  if (asked === 'flex') return <AwarenessChooser controls={controls} />;
  if (asked === 'settle') return <DiceChooser key={actor!.id} controls={controls} />;
  if (asked === 'wound') return <WoundChooser controls={controls} />;
  if (draft)
    return (
      <div class="declaring">
        <Sentence controls={controls} draft={draft} />
        <Actions controls={controls} draft={draft} />
      </div>
    );
  if (controls.view.outcome) return <BattleOver />;
  if (asked === 'trauma') return <TraumaOutcome controls={controls} />;
  if (asked) return <p class="waiting">Choose how {actor!.name} spends the time before the fight.</p>;
  return (
    <div class="waiting">
      {actor && actor.dice.length > 0 && momentOf(controls.view) === 'act' && <Tray key={actor.id} dice={actor.dice} />}
    </div>
  );
}

function commitLabel(controls: Controls): string {
  const { declarer, pinned, view } = controls;
  switch (controls.asked.value) {
    case 'recover':
      return controls.recovery.type === 'rest' ? 'Rest' : 'Roll to heal';
    case 'flex':
      return 'Start the round';
    case 'declare': {
      if (pinned.value && !declarer.isSettledOn(pinned.value)) return controls.pointed.value ? 'Aim there' : 'Go there';
      const actions = declarer.firm.value!.forecast?.actions ?? [];
      return actions.length === 1 ? `Declare · ${percent(actions[0]!.works)}` : 'Declare';
    }
    case 'settle':
      return controls.settling.again.length > 0 ? `Roll ${controls.settling.again.length} again` : 'Keep these';
    case 'wound':
      return `Take box ${controls.box}`;
    case 'trauma':
      if (!controls.trauma.value) return 'Keep the wounds';
      return controls.trauma.value.part === 'armour' ? 'Armour takes it' : 'Take the injury';
    default:
      return view.outcome ? 'Battle over' : 'Waiting';
  }
}

export function BottomBar({ controls }: Props): JSX.Element {
  const [asked, actor] = [controls.asked.value, controls.actor.value];
  return (
    <>
      {actor && <ActorCard view={controls.view} character={actor} onInspect={() => controls.inspect(actor.id)} />}
      <Middle controls={controls} />
      <CommitButtons
        controls={controls}
        label={commitLabel(controls)}
        ready={Boolean(asked)}
        chosen={controls.pinned.value !== null}
      >
        {asked === 'declare' && (
          <button onClick={() => controls.declarer.takeBack()}>
            Take back<kbd>⌫</kbd>
          </button>
        )}
        {asked === 'trauma' && controls.trauma.value && (
          <button onClick={() => void controls.endTurn()}>
            Keep wounds<kbd>E</kbd>
          </button>
        )}
      </CommitButtons>
    </>
  );
}
