// Grenades, bottles and shells, which care nothing for cover.
import { squaresAround } from '../../rules/board/board.ts';
import { sees } from '../../rules/board/sight.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import type { Scene } from '../../rules/crimson-blues/actions/action.ts';
import { ACTIONS, optionRefusal } from '../../rules/crimson-blues/actions/catalogue.ts';
import { blastVictims, burstOf, FURTHEST_SCATTER } from '../../rules/crimson-blues/blast.ts';
import type { Weapon } from '../../rules/crimson-blues/content.ts';
import { figureById } from '../../rules/crimson-blues/field.ts';
import type { Arm } from '../../rules/crimson-blues/figure.ts';
import type { Victim } from '../../rules/crimson-blues/forecast.ts';
import { bandAt, BANDS } from '../../rules/crimson-blues/range-bands.ts';
import { Memo, perObject } from '../../rules/memo.ts';
import { bestOf, sumOf, topOf } from '../best.ts';
import { type Deed, ifLegal } from './deed.ts';
import { aimingPoints } from './gunnery.ts';
import type { Situation } from './situation.ts';
import { WEIGHTS } from './weights.ts';

const TARGETS_TRIED = 4;
/** How far the thrower may walk before it throws. */
const RUN_UP = 6;

const remembered = perObject((_: Situation) => ({
  targets: new Memo<string, Square[]>(Infinity),
  values: new Memo<string, number>(Infinity),
}));

function blastValue(
  { appraiser, view }: Situation,
  weapon: Weapon,
  victims: readonly Victim[],
  chance: number,
): number {
  const burns = ({ figure, friendly, mean }: Victim): number =>
    Math.min(chance, mean) * appraiser.worth(figureById(view, figure)!) * (friendly ? -WEIGHTS.friendlyFire : 1);
  return appraiser.victims(victims) + (weapon.burst === 'fire' ? WEIGHTS.affliction * sumOf(victims, burns) : 0);
}

/** The few squares on which a hit would do the most good. */
function targetsFor(situation: Situation, weapon: Weapon): Square[] {
  const { view, scene } = situation;
  const { actor, board } = scene;
  const inRange = aimingPoints(situation).filter(
    (at) => distance(actor.at, at) <= BANDS[weapon.longest].reach + RUN_UP,
  );
  // A square beside an enemy will do when the enemy's own is round a corner.
  const inView = inRange.map((at) =>
    sees(board, at, actor.at) ? at : (squaresAround(board, at, 1).find((near) => sees(board, actor.at, near)) ?? at),
  );
  return topOf([...new Set([...inRange, ...inView])], TARGETS_TRIED, (at) =>
    blastValue(situation, weapon, blastVictims(view, actor.side, weapon, [[1, at]]), 1),
  );
}

export function lobs(situation: Situation, scene: Scene, arm: Arm): Deed[] {
  const { weapon } = arm;
  const type = weapon.kind === 'thrown' ? 'throw' : 'indirect-fire';
  if (!ACTIONS[type].uses?.(arm) || optionRefusal(scene, { type, arm })) return [];
  const { targets, values } = remembered(situation);
  const deeds = targets
    .get(weapon.id, () => targetsFor(situation, weapon))
    .flatMap((at) => {
      const command = { type, weapon: weapon.id, at } as const;
      // Squares from which the roll and the risk to the thrower are alike share one forecast.
      const range = distance(scene.actor.at, at);
      const risk = Math.min(range, burstOf(weapon).reach + FURTHEST_SCATTER);
      return ifLegal(scene, command, () =>
        values.get(
          `${weapon.id} ${at.x} ${at.y} ${bandAt(range)} ${risk} ${sees(scene.board, scene.actor.at, at)}`,
          () => {
            const { victims, chance } = ACTIONS[type].forecast!(scene, command);
            return blastValue(situation, weapon, victims, chance) - WEIGHTS.scarceRound;
          },
        ),
      );
    });
  return [bestOf(deeds, ({ value }) => value) ?? []].flat();
}
