import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEFAULT_LEVEL } from '../../ai/levels.ts';
import type { Player, Setup } from '../../battle/setup.ts';
import { BUILT_IN_SCENARIOS } from '../../formats/built-in-scenarios.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import type { ScenarioSide } from '../../rules/match/scenario.ts';
import { systemById } from '../../rules/systems.ts';
import { MapPreview } from './map-preview.tsx';
import { freshSeed, PLAYER_NAMES, PLAYERS } from './players.ts';

const SCENARIOS = BUILT_IN_SCENARIOS.map((file) => checkScenario(file));

// Outside the component, so that the menu is as it was left after a battle.
const scenario = signal(SCENARIOS[0]!);
const players = signal<readonly Player[]>(['person', DEFAULT_LEVEL, DEFAULT_LEVEL, DEFAULT_LEVEL]);
const seed = signal('');

function SidePicker({ side, seat }: { side: ScenarioSide; seat: number }): JSX.Element {
  return (
    <fieldset class={`side-picker seat-${seat}`}>
      <legend>
        <i class="base" />
        {side.name}
      </legend>
      <div class="segments">
        {PLAYERS.map((player) => (
          <label key={player} title={PLAYER_NAMES[player].hint}>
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
      <small>{PLAYER_NAMES[players.value[seat]!].hint}</small>
    </fieldset>
  );
}

export function Menu({ onStart }: { onStart: (setup: Setup) => void }): JSX.Element {
  const chosen = scenario.value;
  const system = systemById(chosen.system);
  const { width, height } = system.sizeOf(chosen);
  const start = (event: Event): void => {
    event.preventDefault();
    onStart({
      scenario: chosen,
      players: players.value.slice(0, chosen.sides.length),
      seed: seed.value.trim() || freshSeed(),
    });
  };
  return (
    <form class="menu" onSubmit={start}>
      <div class="menu-column">
        <h1 class="logo">
          ENFILADE<small>Exact odds before every roll. Every die shown after it.</small>
        </h1>
        <fieldset class="scenarios">
          <legend class="heading">Choose a battle</legend>
          {SCENARIOS.map((entry) => (
            <label key={entry.id}>
              <input
                type="radio"
                name="scenario"
                checked={entry === chosen}
                onChange={() => (scenario.value = entry)}
              />
              <b>{entry.name}</b>
              <small>{entry.summary}</small>
            </label>
          ))}
        </fieldset>
        <small class="credit">
          An unofficial game. Crimson Blues, Machina Obscura, Cyborg Commando and China Bright belong to their authors.
        </small>
      </div>
      <main class="menu-stage">
        <div class="picture">
          <MapPreview scenario={chosen} />
          <h2>
            {chosen.name}
            <small>
              {system.name} · {width} × {height} squares ·{' '}
              {chosen.sides.map(({ figures }) => figures.length).join(' against ')}
            </small>
          </h2>
        </div>
        <div class="launch">
          {chosen.sides.map((side, seat) => (
            <SidePicker key={seat} side={side} seat={seat} />
          ))}
          <label class="seed">
            <b>Seed</b>
            <input
              type="text"
              maxLength={60}
              placeholder="Random"
              value={seed}
              onInput={(event) => (seed.value = event.currentTarget.value)}
            />
            <small>The same seed, the same dice</small>
          </label>
          <button type="submit" class="primary">
            Start battle
          </button>
        </div>
      </main>
    </form>
  );
}
