import type { CommandType } from '../planning/groups.ts';

/** What each action is for, in a line. */
export const HELP: Readonly<Record<CommandType, string>> = {
  move: 'Choose a square to see its route and odds. 1 AP reaches the numbered squares, the faint ones by Sprint. Farther takes more.',
  sprint: 'Once a turn, 3 Stamina make a Move half as long again.',
  'take-cover':
    'Shots through the cover beside you are at −5, or −10 if they see less than half of you. It lasts until you move.',
  'aimed-fire': 'A full burst with no penalty. Choose an enemy.',
  'reaction-fire': 'One shot at −5, and −5 more for each earlier one this turn.',
  'run-and-gun': 'Straight after a Move, a light weapon fires its full burst at −5.',
  'suppressive-fire':
    'Does no damage. Enemies within 2 squares of the aim may be Suppressed: 2 AP less, attacks at −5, and fixed in their cover.',
  'indirect-fire':
    'Lobs a shell at a square that any ally sees. Cover is no help against it. A miss lands 1 to 3 squares off.',
  throw: 'Aimed at a square, so cover is no help against it. It harms friends too. A miss lands 1 to 3 squares off.',
  melee: 'A contest of STR or DEX against an adjacent enemy. Cover is no help against it.',
  frenzy: 'Three blows, each at −2.',
  charge: 'Runs up to twice MOV and strikes at +5. A bayonet strikes the charger first.',
  pounce: 'Leaps to an enemy within 5 squares and strikes, too fast for Overwatch or a bayonet.',
  reload: 'Fills the magazine.',
  'clear-jam': 'Makes the weapon fit to fire again.',
  overwatch: 'Fires a full burst at the first enemy to move in the marked squares, before your next turn.',
  rally: 'Ends Suppressed for every ally within 5 squares.',
  dread: 'Each enemy in sight within 5 squares makes a Willpower save or is Suppressed.',
  smoke: 'A cloud within 5 squares that blocks sight for two rounds.',
  'first-aid':
    'Ends Burning and Bleeding, or spends a dressing to give back 1d6 HP. Choose yourself or an adjacent ally.',
  stabilise: 'An INT check stops an adjacent Downed ally from dying. With a medic’s dressing, it gets up again.',
  'end-turn': 'Each unspent AP restores 1 Stamina.',
  rove: 'Choose any square. Patrols take a step for each of yours. Sentries may notice you on red squares, most easily on hatched ones.',
  wait: 'Lets the patrols walk on for a round.',
  engage: 'Starts an Engagement, in which your whole party first has a free turn.',
  'slip-past':
    'Three checks each. Win, and the sentry overlooks the party for three rounds. Lose or tie, and it raises the alarm.',
  'force-door':
    'Three STR checks each. Win, and the guard is Suppressed and the party has a free turn. Lose or tie, and it raises the alarm.',
};
