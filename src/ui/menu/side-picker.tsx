import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEFAULT_LEVEL } from '../../ai/levels.ts';
import type { Player, Setup } from '../../battle/setup.ts';
import { PLAYER_NAMES, PLAYERS } from './players.ts';
import './side-picker.css';

/** A scenario, or its listing. */
interface Sided {
  readonly sides: readonly { readonly name: string }[];
}

// Outside the component, so that the menu is as it was left after a battle.
const players = signal<readonly Player[]>(['person', DEFAULT_LEVEL, DEFAULT_LEVEL, DEFAULT_LEVEL]);
const names = signal<readonly string[]>(['', '', '', '']);

/** A person needs a name only to be told from another. */
function isNamed({ sides }: Sided, seat: number): boolean {
  const people = sides.filter((_, other) => players.value[other] === 'person');
  return people.length > 1 && players.value[seat] === 'person';
}

export function chosenPlayers(scenario: Sided): Pick<Setup, 'players' | 'names'> {
  return {
    players: players.value.slice(0, scenario.sides.length),
    names: scenario.sides.map((_, seat) => (isNamed(scenario, seat) ? names.value[seat]!.trim() : '')),
  };
}

export function SidePicker({ scenario, seat }: { scenario: Sided; seat: number }): JSX.Element {
  const side = scenario.sides[seat]!;
  return (
    <fieldset class={`side-picker seat-${seat}`}>
      <legend>
        <i class="base" />
        {side.name}
      </legend>
      <div class="segments">
        {PLAYERS.map((player) => (
          <label key={player}>
            <input
              type="radio"
              name={`player-${seat}`}
              checked={players.value[seat] === player}
              onChange={() => (players.value = players.value.with(seat, player))}
            />
            {PLAYER_NAMES[player].name}
          </label>
        ))}
      </div>
      {isNamed(scenario, seat) ? (
        <input
          type="text"
          maxLength={20}
          autoComplete="off"
          placeholder="Your name"
          aria-label={`Who plays ${side.name}`}
          value={names.value[seat]}
          onInput={(event) => (names.value = names.value.with(seat, event.currentTarget.value))}
        />
      ) : (
        <small>{PLAYER_NAMES[players.value[seat]!].hint}</small>
      )}
    </fieldset>
  );
}
