// Helping the hurt: First Aid for those on their feet, and crimson/downed for those who are not.
import { sees } from '../../board/sight.ts';
import { distance } from '../../board/square.ts';
import { fullHp } from '../attributes.ts';
import { type Check, check } from '../check.ts';
import type { CommandOf } from '../commands.ts';
import { figureById } from '../field.ts';
import { type Figure, has, isDowned, isStanding, isVehicle } from '../figure.ts';
import { forecastOf } from '../forecast.ts';
import { dress, setCondition } from '../harm.ts';
import { able } from './abilities.ts';
import { type Action, chosenTarget, type Scene } from './action.ts';

function patientRefusal({ field, board, actor }: Scene, id: string): string | null {
  const patient = figureById(field, id);
  if (patient?.side !== actor.side) return `${JSON.stringify(id)} is not on your side.`;
  if (isVehicle(patient)) return 'A Vehicle cannot be treated.';
  return distance(actor.at, patient.at) <= 1 && sees(board, actor.at, patient.at)
    ? null
    : `${patient.name} is not adjacent.`;
}

function allies<Type extends string>(type: Type): (scene: Scene) => { type: Type; target: string }[] {
  return ({ field, actor }) =>
    field.figures.filter(({ side }) => side === actor.side).map(({ id }) => ({ type, target: id }));
}

function isAfflicted(figure: Figure): boolean {
  return has(figure, 'burning') || has(figure, 'bleeding');
}

export const firstAid: Action<CommandOf<'first-aid'>> = {
  name: 'First Aid',
  rule: 'crimson/abilities',
  ap: 1,
  knows: able('first-aid'),
  candidates: allies('first-aid'),
  refusal(scene, command) {
    const fault = patientRefusal(scene, command.target);
    if (fault) return fault;
    const patient = chosenTarget(scene, command);
    if (!isStanding(patient)) return `${patient.name} is past First Aid.`;
    if (isAfflicted(patient)) return null;
    if (patient.hp >= fullHp(patient.creature)) return `${patient.name} has lost no HP.`;
    return scene.actor.dressings > 0 ? null : 'No dressings left.';
  },
  /** Putting out a fire or binding a wound takes no dressing. */
  perform(play, { actor }, { target }) {
    const patient = play.figure(target);
    if (!isAfflicted(patient)) return dress(play, play.figure(actor.id), patient);
    play.setStatus(patient, 'burning', false, 'crimson/special-damage');
    play.setStatus(patient, 'bleeding', false, 'crimson/special-damage');
  },
};

function treatment({ creature }: Figure): Check {
  return check('INT', creature.attributes.int);
}

export const stabilise: Action<CommandOf<'stabilise'>> = {
  name: 'Stabilise',
  rule: 'crimson/downed',
  ap: 2,
  knows: ({ creature }) => creature.kind === 'person',
  candidates: allies('stabilise'),
  refusal(scene, command) {
    const fault = patientRefusal(scene, command.target);
    if (fault) return fault;
    const patient = chosenTarget(scene, command);
    if (!isDowned(patient)) return `${patient.name} is not Downed.`;
    return patient.condition === 'stable' && scene.actor.dressings === 0 ? `${patient.name} is already stable.` : null;
  },
  forecast: ({ actor }) => forecastOf(treatment(actor).chance, { check: treatment(actor) }),
  perform(play, { actor }, { target }) {
    const [carer, patient] = [play.figure(actor.id), play.figure(target)];
    if (!play.test(carer, treatment(carer), 'stabilise', 'crimson/downed', patient)) return;
    if (carer.dressings > 0) dress(play, carer, patient);
    else setCondition(play, patient, 'stable');
  },
};
