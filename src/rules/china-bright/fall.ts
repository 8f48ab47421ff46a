// china/falling
import { type Land, landsIn, TOP } from './land.ts';

const HARMLESS = 3;
const METRES_FOR_EACH_DIE = 3;

/** The ground's solidity by the number of dice, which is 0 for a harmless drop. */
export function fallOf(metres: number, solidity: number): Land {
  const dice = Math.floor((metres - HARMLESS) / METRES_FOR_EACH_DIE);
  return { width: solidity, height: Math.max(0, Math.min(TOP, dice)) };
}

export function masterLand(faces: readonly number[], solidity: number): Land {
  const height = Math.max(...faces);
  const rolled = faces.filter((face) => face === height).length;
  return { width: Math.max(rolled, Math.min(faces.length, solidity + 1)), height };
}

/** The lands that wound, lowest first. Dice are turned to the highest face in the order rolled. */
export function landsOfFall(faces: readonly number[], solidity: number): Land[] {
  const master = masterLand(faces, solidity);
  const lower = faces.filter((face) => face < master.height);
  const unturned = lower.slice(master.width - (faces.length - lower.length));
  return [...landsIn(unturned).toReversed(), master];
}
