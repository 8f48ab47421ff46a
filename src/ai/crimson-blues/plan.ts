// The veteran's turn: every way to move, act and end up is valued, and the best one's first command is given.
import { turnRefusal } from '../../rules/crimson-blues/actions/catalogue.ts';
import type { TurnCommand } from '../../rules/crimson-blues/commands.ts';
import { DiceCup, seededRng } from '../../rules/dice/dice-cup.ts';
import { bestByAp, type Deed } from './deed.ts';
import { deedsFrom } from './deeds.ts';
import { directThreat, fullThreat } from './foe.ts';
import { dangerTo, groundValue, type Posture, posturesAt, postureValue } from './posture.ts';
import type { Situation } from './situation.ts';
import { type Stance, stancesOf } from './stances.ts';

interface Plan {
  readonly first: TurnCommand;
  readonly posture: Posture;
  /** Its value before the enemy's reply, and after the quick estimate of it, which is never too high. */
  readonly gain: number;
  readonly hope: number;
}

const END_TURN: TurnCommand = { type: 'end-turn' };
/** At most this many plans get the thorough estimate of the enemy's reply. */
const PLANS_EXAMINED = 48;
/** Chooses between equal squares, and is less than an AP is worth, so that it never causes a move. */
const WHIM = 0.01;

/** `before` holds the best deeds from the starting square for each number of AP: firing first, and then moving. */
function plansAt(situation: Situation, { scene, journey }: Stance, before: readonly Deed[], whim: number): Plan[] {
  const after = bestByAp(deedsFrom(situation, scene), scene.turn.ap);
  const ground = groundValue(situation, scene.actor) + journey.value + whim;
  return posturesAt(situation, scene).map((posture) => {
    const ap = scene.turn.ap - posture.deed.ap;
    const [early, late] = [before[ap]!, after[ap]!];
    const actsFirst = journey.ap > 0 && early.value >= late.value;
    const commands = actsFirst
      ? [...early.commands, ...journey.commands]
      : [...journey.commands, ...late.commands, ...posture.deed.commands];
    const gain = ground + postureValue(posture) + (actsFirst ? early : late).value;
    return { first: commands[0] ?? END_TURN, posture, gain, hope: gain - dangerTo(situation, posture, directThreat) };
  });
}

export function planTurn(situation: Situation, seed: string): TurnCommand {
  const { scene } = situation;
  const cup = new DiceCup(seededRng(seed));
  const keptByMoving = deedsFrom(situation, scene).filter(({ commands }) => commands[0]?.type !== 'overwatch');
  const before = bestByAp(keptByMoving, scene.turn.ap);
  const plans = stancesOf(situation)
    .flatMap((stance) => plansAt(situation, stance, before, (WHIM * cup.die(100)) / 100))
    .toSorted((a, b) => b.hope - a.hope);
  let best = { first: END_TURN, value: -Infinity };
  for (const { first, posture, gain, hope } of plans.slice(0, PLANS_EXAMINED)) {
    if (hope <= best.value) break;
    const value = gain - dangerTo(situation, posture, fullThreat);
    if (value > best.value && !turnRefusal(scene, first)) best = { first, value };
  }
  return best.first;
}
