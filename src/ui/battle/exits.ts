// Leaving a battle for another screen.
import type { Setup } from '../../battle/setup.ts';
import { go, type ReplayPlace } from '../places.ts';
import type { Director } from './director.ts';

export function playAnew(setup: Setup): void {
  go({ screen: 'battle', setup });
}

export async function quit(director: Director): Promise<void> {
  const left = await director.suspend();
  if (left.operation) await left.operation.returnWith(left);
  else go({ screen: 'menu' });
}

/** The same battle, on a new screen. */
export async function goOnAfresh(director: Director): Promise<void> {
  go(await director.suspend());
}

export async function watchReplay(
  director: Director,
  opening: Pick<ReplayPlace, 'at' | 'side' | 'mistake'> = {},
): Promise<void> {
  const { side } = director.view.value;
  const back = await director.suspend();
  go({ screen: 'replay', record: back.record, side, back, ...opening });
}
