// Playing a draft, and coming back to it.
import type { Setup } from '../../battle/setup.ts';
import type { Draft } from '../../editor/draft.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { freshSeed } from '../menu/players.ts';
import { chosenPlayers } from '../menu/side-picker.tsx';
import { address, visit } from '../pages/address.ts';
import { go, here, wayOut } from '../places.ts';
import { isBattleAtRisk } from '../saves/going-back.ts';

let stopWaiting = (): void => {};

export function setupFor(file: Draft, scenario: Scenario): Setup {
  return { scenario, file, ...chosenPlayers(scenario), seed: freshSeed() };
}

/** Whatever would lead from the battle to the menu leads to the editor, at the address that `detailOf` gives then. */
export function playAndReturn(setup: Setup, detailOf: () => string): void {
  stopWaiting();
  go({ screen: 'battle', setup });
  const usual = wayOut.peek();
  wayOut.value = 'Back to the editor';
  const unsubscribe = here.subscribe(({ place }) => {
    if (place.screen !== 'menu') return;
    stopWaiting();
    // The browser's Back has already brought the page.
    if (address.peek() === null) visit('editor', detailOf());
  });
  // Back may lead to a stop at which an earlier battle lay under the editor, and then nothing else ends this one.
  const unwatch = address.subscribe((top) => {
    if (top?.page === 'editor' && here.peek().place.screen !== 'menu' && !isBattleAtRisk()) go({ screen: 'menu' });
  });
  stopWaiting = () => {
    unsubscribe();
    unwatch();
    wayOut.value = usual;
  };
}
