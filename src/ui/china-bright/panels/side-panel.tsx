import type { JSX } from 'preact';
import { defenceOf } from '../../../rules/china-bright/body.ts';
import { landName } from '../../../rules/china-bright/land.ts';
import { poolOf } from '../../../rules/china-bright/pool.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { counted } from '../../format.ts';
import { HabitSwitch } from '../../hud/habit-switch.tsx';
import { TargetPicker } from '../../hud/target-picker.tsx';
import type { Controls } from '../controls.ts';
import type { Habits } from '../planning/notebook.ts';
import { RecoveryChooser, TraumaChooser } from './aftercare.tsx';
import { CharacterCard, Sheet } from './character.tsx';
import { CallPicker, Forecast } from './forecast.tsx';
import { Ladder } from './ladder.tsx';

interface Props {
  readonly controls: Controls;
}

function declaringAdvice({ declarer }: Controls): string {
  const { adds, mode } = declarer.tool;
  if (adds)
    return adds === 'action'
      ? 'Choose the target of another action. It costs a die, and needs a land of its own.'
      : 'Choose whom to attack if the first target is gone by then.';
  const whom = mode === 'first-aid' || mode === 'douse' ? 'an ally' : 'an enemy';
  return `Choose a square to move to, and ${whom} to act on. Arrows show what slower characters have declared. Nobody acts until all have.`;
}

/** Who is asked what, and the one thing to know about it. */
function coaching(controls: Controls): [string, string] | null {
  const { view, desk } = controls;
  const actor = controls.actor.value!;
  switch (controls.asked.value) {
    case 'recover':
      return [`${actor.name} is still hurt`, 'There is time for one step of healing before the fight.'];
    case 'flex':
      return [
        `${desk.nameOf(view.side)}: flex Awareness`,
        'Trade actions for speed, or just start the round. 3x1 (Width x Height) is three actions at speed 1. The faster declare later, and see what the slower will do.',
      ];
    case 'declare':
      return [
        `${actor.name} declares`,
        controls.declarer.preview.value?.forecast && !controls.declarer.tool.adds ? '' : declaringAdvice(controls),
      ];
    case 'settle': {
      const { masters, wrangles } = poolOf(view, actor);
      const ways = [
        masters > 0 && 'Choose a Master Die (marked M), and then the face that it shall show.',
        wrangles > 0 && `Choose up to ${counted(wrangles, 'die', 'dice')} to roll again.`,
      ];
      return [`${actor.name}’s special dice`, `${ways.filter(Boolean).join(' ')} The best choice is already made.`];
    }
    case 'wound': {
      const { land, by, source, part } = view.hits[0]!;
      const cause = source === 'fall' ? 'the fall' : (figureById(view, by)?.name ?? 'the rail');
      const { width, height } = defenceOf(actor);
      const limit =
        source === 'fall'
          ? ', but only upward'
          : part
            ? `, but this Called Shot not ${land.height >= 8 ? 'below box 8' : 'out of its tier'}`
            : '';
      return [
        `${actor.name} takes ${landName(land)} from ${cause}`,
        `Choose its box. You may flex it ${counted(height, 'step')}${limit}. A wound of Width ${width + 1} or more costs that many dice. Even Down or Dying, you fight on while an ally stands.`,
      ];
    }
    case 'trauma':
      return [
        'Drama Trauma?',
        `Once ${view.options.traumaForEachTier ? 'for each tier' : 'a battle'}, a character may empty a box by turning its wound into an injury, or letting armour take it.`,
      ];
    default:
      return null;
  }
}

const HABITS = [
  ['bestWound', 'Best box', 'Always take a wound in the best box, without asking'],
  ['bestDice', 'Best dice', 'Always use Master and Wrangle Dice in the best way, without asking'],
  ['sameAwareness', 'Same Awareness', 'Keep Awareness as it is flexed, without asking each round'],
] as const satisfies readonly (readonly [keyof Habits, string, string])[];

function HabitSwitches({ controls }: Props): JSX.Element {
  const { notebook } = controls;
  return (
    <div class="habits chips slim" role="group" aria-label="Always">
      <small>Always:</small>
      {HABITS.map(([habit, name, hint]) => (
        <HabitSwitch
          key={habit}
          name={name}
          hint={hint}
          on={notebook.habits[habit]}
          onChange={(on) => {
            notebook.adopt({ [habit]: on });
            void controls.followHabits();
          }}
        />
      ))}
    </div>
  );
}

function Prospects({ controls }: Props): JSX.Element {
  const { prospects, preview } = controls.declarer;
  return (
    <section aria-label="Enemies in reach">
      <h2 class="heading">
        From {preview.value!.actor.declaration.to ? 'there' : 'here'}
        <small>Chance to get through</small>
      </h2>
      <TargetPicker candidates={prospects.value} onPick={(square) => controls.aimAt(square)} />
    </section>
  );
}

export function SidePanel({ controls }: Props): JSX.Element {
  const { view, desk, declarer } = controls;
  const [asked, draft, call] = [controls.asked.value, declarer.preview.value, coaching(controls)];
  const pointed = desk.showing.value ? null : controls.pointed.value;
  const shown = pointed ?? figureById(view, draft?.actor.declaration.actions.at(-1)?.target);
  const inspected = figureById(view, controls.inspected.value);
  const refused = draft?.refusal && controls.square.value && pointed?.side !== view.side;
  return (
    <>
      <div class="details turn-details">
        {call && (
          <p class="call">
            <b>{call[0]}</b>
            <small>{call[1]}</small>
          </p>
        )}
        {['roll', 'settle', 'act'].includes(view.step) && !view.outcome && <Ladder view={view} />}
        {asked === 'recover' && <RecoveryChooser controls={controls} />}
        {asked === 'trauma' && <TraumaChooser controls={controls} />}
        {draft && declarer.tool.mode === 'called-shot' && <CallPicker controls={controls} />}
        {declarer.prospects.value.length > 0 && <Prospects controls={controls} />}
        {shown && <CharacterCard view={view} character={shown} onInspect={() => controls.inspect(shown.id)} />}
        {refused && <p class="warning">{draft.refusal}</p>}
        {draft?.forecast && !(draft.refusal && pointed) && <Forecast controls={controls} draft={draft} />}
      </div>
      {desk.byPerson(view.side) && !view.outcome && <HabitSwitches controls={controls} />}
      {inspected && <Sheet view={view} character={inspected} onClose={() => controls.inspect(undefined)} />}
    </>
  );
}
