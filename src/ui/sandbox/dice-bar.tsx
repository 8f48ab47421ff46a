// Under the board: the button that attacks, and then whatever the rules ask for.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Attempt } from '../../sandbox/attempt.ts';
import { openView } from '../../sandbox/layout.ts';
import { askedIn } from '../../sandbox/prospects.ts';
import { adviceOn } from '../../sandbox/real-dice.ts';
import { percent } from '../format.ts';
import { forPointer, isTouchScreen } from '../pages/touch.ts';
import { Die } from '../parts/gauges.tsx';
import type { Bench } from './bench.ts';
import { realDice, tensDie } from './roller.ts';

type Props = { readonly bench: Bench };

function DicePrompt({ bench: { roller }, attempt: { wanted, rolled } }: Props & { attempt: Attempt }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  // On a touch screen the keyboard would cover the buttons that stand for it.
  useEffect(() => {
    if (!isTouchScreen()) field.current!.focus();
  }, []);
  const { sides, purpose } = wanted[0]!;
  const dice = [...new Set(wanted.map((die) => die.sides))].map(
    (kind) => `${wanted.filter((die) => die.sides === kind).length}d${kind}`,
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (roller.give(field.current!.value)) field.current!.value = '';
    else field.current!.select();
  };
  return (
    <form class="asking" aria-label="Real dice" onSubmit={submit}>
      <h2 aria-live="polite">
        Roll <b class="aim">{dice.join(', then ')}</b> {purpose}
        {rolled.length > 0 && (
          <span class="so-far">
            so far{' '}
            {rolled.slice(-12).map((die, i) => (
              <Die key={i} face={die.face} sides={die.sides} tone="plain" />
            ))}
          </span>
        )}
      </h2>
      <div class="typing">
        <input ref={field} type="text" aria-label="Faces" placeholder="Faces: 3 5 1" autocomplete="off" />
        <button class="primary">Enter</button>
        <button type="button" onClick={() => roller.rollTheRest()}>
          Roll the rest
        </button>
        {sides === 10 && (
          <label class="trait flag">
            <input
              type="checkbox"
              checked={tensDie.value}
              onChange={(event) => (tensDie.value = event.currentTarget.checked)}
            />
            Tens die (00–90)
          </label>
        )}
        <small>{adviceOn(sides)}</small>
      </div>
      <div class="face-keys" role="group" aria-label={`Faces of the d${sides}`}>
        {Array.from({ length: sides }, (_, i) => (
          <button key={i} type="button" onClick={() => roller.give(String(i + 1), false)}>
            {i + 1}
          </button>
        ))}
      </div>
    </form>
  );
}

function Ready({ bench }: Props): JSX.Element {
  const asked = askedIn(bench.scene);
  return (
    <>
      <fieldset class="segments dice-source" aria-label="Dice">
        {(['Random dice', 'Real dice'] as const).map((name, i) => (
          <label key={name}>
            <input
              type="radio"
              name="dice"
              checked={realDice.value === (i === 1)}
              onChange={() => (realDice.value = i === 1)}
            />
            {name}
          </label>
        ))}
      </fieldset>
      <p class="note">
        {realDice.value
          ? 'Roll on your own table. Each die is asked for as the rules come to need it.'
          : 'Harm stays until you undo it or heal everyone.'}
      </p>
      <button class="primary strike" aria-disabled={!asked?.allowed} onClick={() => void bench.roller.start()}>
        Attack {asked?.allowed && percent(asked.allowed.odds)}
        <kbd aria-hidden="true">↵</kbd>
      </button>
    </>
  );
}

export function DiceBar({ bench }: Props): JSX.Element {
  const { roller, lens } = bench;
  const run = roller.run.value;
  if (!run) return <Ready bench={bench} />;
  if (roller.showing.value) return <p class="note">{forPointer('Click the board to skip.')}</p>;
  const { attempt, shown } = run;
  return (
    <>
      {attempt.wanted.length > 0 && <DicePrompt bench={bench} attempt={attempt} />}
      {attempt.options.length > 0 && lens.Chooser && (
        <lens.Chooser
          key={shown}
          view={openView(roller.layout.value!)}
          options={attempt.options}
          onPick={(command) => roller.choose(command)}
        />
      )}
      <button class="give-up" onClick={() => bench.cancelAttack()}>
        Cancel
      </button>
    </>
  );
}
