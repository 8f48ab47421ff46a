import type { JSX } from 'preact';

export function BattleOver(): JSX.Element {
  return <p class="waiting">The battle is over. The menu button shows the result.</p>;
}
