// What the browser's Back and Forward do to a battle or a replay.
import { isUnsaved } from '../../battle/storage/this-tab.ts';
import { stepOntoField, stop } from '../pages/address.ts';
import { go, here, isBeforeTheField, type ReplayPlace } from '../places.ts';
import { refusal } from './shelf.ts';

export function isBattleAtRisk(): boolean {
  const { place } = here.peek();
  return (
    isUnsaved.peek() && (place.screen === 'battle' || (place.screen === 'replay' && place.back?.screen === 'battle'))
  );
}

/** Until the returned function is called. */
export function leaveOnBack(): () => void {
  // A replay from a link is stored nowhere, so Forward leads back to it. A battle has Continue.
  let left: ReplayPlace | null = null;
  return stop.subscribe((now) => {
    const { afield, sheets } = now;
    const { place } = here.peek();
    const returning = afield && sheets.length === 0 ? left : null;
    if (afield) left = null;
    if (place.screen === 'menu' && returning) go(returning);
    if (place.screen === 'menu' || !isBeforeTheField(now)) return;
    if (isBattleAtRisk()) {
      stepOntoField();
      refusal.value = {
        heading: 'This battle is not saved',
        reason: 'Going back would lose it. Export it from the pause menu, and quit from there.',
      };
      return;
    }
    left =
      place.screen === 'replay' ? { ...place, back: place.back?.screen === 'menu' ? place.back : undefined } : null;
    go({ screen: 'menu' });
  });
}
