// The choices that are made in the bottom bar, apart from declaring.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { awarenessChoices, awarenessOf } from '../../../rules/china-bright/awareness.ts';
import { alliesOf } from '../../../rules/china-bright/field.ts';
import { wantsOf } from '../../../rules/china-bright/forecast.ts';
import { landName } from '../../../rules/china-bright/land.ts';
import { poolOf } from '../../../rules/china-bright/pool.ts';
import { facesShown, withMastersSet } from '../../../rules/china-bright/rolling.ts';
import { landsTaken } from '../../../rules/china-bright/throws/sharing.ts';
import { verdictOn } from '../../../rules/china-bright/verdict.ts';
import { bestWound, woundChoices } from '../../../rules/china-bright/wounding.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { classes, counted, percent } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import type { Controls } from '../controls.ts';
import { FacePicker, Tray } from '../parts/tray.tsx';
import { Flexing, WoundTrack } from '../parts/wound-track.tsx';
import { costOf, settlingOdds } from '../planning/advice.ts';
import { VERDICT_NAMES } from '../words.ts';

interface Props {
  readonly controls: Controls;
}

export function AwarenessChooser({ controls }: Props): JSX.Element {
  const view = controls.flexed.value;
  const { notebook } = controls;
  return (
    <div class={`awareness seat-${seatOf(view, view.side)}`}>
      {alliesOf(view, view.side).map((ally) => (
        <div key={ally.id} role="group" aria-label={`Awareness of ${ally.name}`}>
          <b class="name who">{ally.name}</b>
          <div class="chips">
            {awarenessChoices(view, ally).map((choice) => (
              <button
                key={choice.height}
                aria-pressed={choice.height === awarenessOf(view, ally).height}
                onClick={() => notebook.write({ flexes: new Map(notebook.draft.flexes).set(ally.id, choice.height) })}
              >
                {landName(choice)}
                <small>{counted(choice.width, 'action')}</small>
              </button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export function DiceChooser({ controls }: Props): JSX.Element {
  const { view, notebook, settling } = controls;
  const actor = controls.actor.value!;
  const { plain, wrangles } = poolOf(view, actor);
  const { masters, again } = settling;
  const first = actor.dice.length - masters.length;
  const held = useSignal(masters.length - 1);
  const dice = withMastersSet(actor.dice, masters);
  const click = (place: number): void => {
    if (place >= plain) return void (held.value = place - first);
    const others = again.filter((other) => other !== place);
    const picked =
      others.length < again.length ? others : [...others.slice(others.length - wrangles + 1 > 0 ? 1 : 0), place];
    notebook.write({ settling: { ...settling, again: picked.toSorted((a, b) => a - b) } });
  };
  const setMaster = (face: number): void => {
    const faces = masters.with(held.value, face).toSorted((a, b) => a - b);
    held.value = faces.lastIndexOf(face);
    notebook.write({ settling: { ...settling, masters: faces } });
  };
  const lands = landsTaken(facesShown(dice), wantsOf(view, actor));
  const odds = settlingOdds(view, actor, settling);
  return (
    <div class="dice-chooser">
      <Tray
        dice={dice}
        again={again}
        chosen={masters.length > 0 ? first + held.value : undefined}
        clickable={({ kind }) => kind === 'master' || (kind === 'plain' && wrangles > 0)}
        onClick={click}
      />
      <div class="yield">
        {masters.length > 0 && (
          <FacePicker label="Face of the Master Die" face={masters[held.value]!} onPick={setMaster} />
        )}
        <p>
          {actor.declaration!.actions.map((action, i) => {
            const land = lands[i];
            const now = land
              ? `${landName(land)} ${VERDICT_NAMES[verdictOn(view, actor, action, land).is]}`
              : 'no land';
            return (
              <span key={i}>
                {figureById(view, action.target)!.name}:{' '}
                <b class={odds[i]! > 0 ? 'aim' : 'bad'}>
                  {again.length > 0 ? `${percent(odds[i]!)} to get through` : now}
                </b>
              </span>
            );
          })}
        </p>
      </div>
    </div>
  );
}

export function WoundChooser({ controls }: Props): JSX.Element {
  const { view, notebook, box: shown } = controls;
  const [actor, hit] = [controls.actor.value!, view.hits[0]!];
  const choices = woundChoices(actor, hit);
  const best = bestWound(actor, hit)!.height;
  const offer = (box: number): JSX.Element | undefined => {
    const wound = choices.find(({ height }) => height === box);
    if (!wound) return undefined;
    const { words, grave } = costOf(actor, wound);
    return (
      <button
        key={box}
        class={classes('box offer', grave && 'grave')}
        aria-pressed={box === shown}
        aria-label={`Box ${box}: Width ${wound.width}, ${words}${box === best ? ', the best' : ''}`}
        onPointerMove={({ pointerType }) => pointerType === 'mouse' && box !== shown && notebook.write({ box })}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && notebook.write({ box: undefined })}
        // A finger cannot point first, so its first tap only shows what the box would do.
        onClick={({ detail }) =>
          box === shown || detail === 0 ? void controls.takeWound(box) : notebook.write({ box })
        }
      >
        <small>{box}</small>
        {box === best && <u>Best</u>}
        {wound.width}
        <i>{words}</i>
      </button>
    );
  };
  return (
    <div class="wound-chooser">
      <Flexing from={hit.land} to={choices.find(({ height }) => height === shown)!} />
      <WoundTrack body={actor} large offer={offer} />
    </div>
  );
}
