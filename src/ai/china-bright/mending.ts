// The veteran's recovery before the battle, and its traumas at the end of a round.
import { type Body, woundsOf } from '../../rules/china-bright/body.ts';
import type { ChinaCommand } from '../../rules/china-bright/commands.ts';
import { alliesOf, type Character, type ChinaView } from '../../rules/china-bright/field.ts';
import {
  afterRest,
  healedBy,
  healingOdds,
  healthChoices,
  recoveriesOf,
  type Recovery,
} from '../../rules/china-bright/healing.ts';
import { TOP } from '../../rules/china-bright/land.ts';
import { afterTrauma, traumasOf } from '../../rules/china-bright/trauma.ts';
import { figureById } from '../../rules/match/figures.ts';
import { bestOf } from '../best.ts';
import { FITNESS } from './weights.ts';
import { fitnessOf } from './worth.ts';

/** Reckoned as the narrowest land, on the worst wound. */
function gainByRolling(body: Body, medic: Body | null): number {
  if (woundsOf(body).length === 0) return 0;
  const healed = { ...body, boxes: healedBy(body, { width: 2, height: TOP }) };
  return healingOdds(body, medic).heals * (fitnessOf(healed) - fitnessOf(body));
}

function fitnessAfter(view: ChinaView, patient: Character, recovery: Recovery): number {
  const medic = figureById(view, recovery.medic);
  const care = (body: Body): number => (medic ? gainByRolling(body, medic) : 0);
  if (recovery.type === 'stay-active') return fitnessOf(patient) + gainByRolling(patient, null) + care(patient);
  const health = healthChoices(patient).find(({ height }) => height === recovery.height)!;
  const rested = { ...patient, boxes: afterRest(patient, health) };
  const { width, height } = patient.profile.awareness;
  return fitnessOf(rested) + care(rested) - FITNESS.drowsy * (width + height - 2);
}

export function chooseRecovery(view: ChinaView, patient: Character): ChinaCommand {
  return bestOf(recoveriesOf(view, patient), (recovery) => fitnessAfter(view, patient, recovery))!;
}

export function chooseTrauma(view: ChinaView): ChinaCommand {
  const options = alliesOf(view, view.side).flatMap((ally) =>
    traumasOf(view, ally).map((trauma) => {
      const after = fitnessOf({ ...ally, ...afterTrauma(ally, trauma) });
      // As a share of what is left, so that the worse off it is, the less it waits for a better moment.
      return { trauma, gain: 1 - fitnessOf(ally) / after };
    }),
  );
  const best = bestOf(options, ({ gain }) => gain);
  return best && best.gain > FITNESS.keptTrauma ? best.trauma : { type: 'ready' };
}
