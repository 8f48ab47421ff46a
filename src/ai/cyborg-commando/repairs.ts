import type { Field, Fighter } from '../../rules/cyborg-commando/field.ts';
import { REPAIR } from '../../rules/cyborg-commando/orders.ts';
import { WEIGHTS } from './weights.ts';
import { powerPrice, shareLeft, worthOf } from './worth.ts';

/** What a repair that succeeds is worth, less the PU that it takes. */
export function repairGain(field: Field, patient: Fighter): number {
  const { ip, arms, marks } = patient;
  const mended = worthOf(field, patient) * (shareLeft(patient, ip + REPAIR.ip) - shareLeft(patient, ip));
  const parts = arms.filter(({ destroyed }) => destroyed).length + Number(marks.driveHit);
  return mended + WEIGHTS.mendedPart * parts - REPAIR.power * powerPrice(field, patient);
}
