/** What each action is for, in a line. */
export const HELP = {
  ring: 'The card stays face down until the vessel acts, and then it must go exactly that far. The fan shows where it could end; crosses are collisions.',
  sail: 'Choose where to go, or drag the ghost. It may turn at the start and again halfway. Shots come after the move.',
  reload: 'Fills one weapon, for half of full AP.',
  repair: 'Mends one fault or puts out a fire, for half of full AP. It does not restore Hull.',
  'change-level':
    'For half of full AP. Under water a submarine is hidden, slow, and fires only torpedoes. Flying high, an airship is out of reach of cannon, but cannot bomb.',
  'buy-card': 'Draws one card. A side may buy once a turn, while its hand has room.',
  'end-turn': 'Nothing is left that its AP could do.',
} as const;
