import { BARREL, STEAM } from '../../../rules/machina-obscura/objects.ts';

/** What each action is for, in a line. */
export const HELP = {
  move: 'Choose a square to move: a straight step costs 1 and a diagonal 2.',
  act: 'Choose an enemy to attack, or an object beside you to use it.',
  reload: 'Fills the gun in hand, for half of full AP.',
  'change-weapon': 'Takes the other weapon in hand, for half of full AP. Only a weapon in hand can parry.',
  'buy-card': 'Draws one card. A side may buy once a turn, while its hand has room.',
  'pull-lever': 'Opens or shuts its gates.',
  'open-valve': `Scalds everyone in its line for ${STEAM.dice} fire damage, once a turn.`,
  'push-barrel': `Rolls up to ${BARREL.rolls} squares straight away from you, and does ${BARREL.dice} to whoever stops it.`,
} as const;
