// Each thing that can happen to an operation, as a function from one Progress to the next.
import type { AiLevel } from '../ai/levels.ts';
import type { Setup } from '../battle/setup.ts';
import { checkScenario } from '../rules/check-scenario.ts';
import { seededRng } from '../rules/dice/dice-cup.ts';
import { carryOut, open } from '../rules/engine.ts';
import { InputError } from '../rules/input-error.ts';
import type { Command, State } from '../rules/match/table.ts';
import type { Soldier } from './carrier.ts';
import { carrierOf } from './carriers/registry.ts';
import { deployed } from './deploy.ts';
import { battleOf, type Operation, rollOf, type Site, siteOf } from './operation.ts';
import {
  endingOf,
  livingIn,
  type Member,
  MOST_ATTEMPTS,
  patientsOf,
  type Progress,
  roadsOf,
  victoriesOf,
} from './progress.ts';

function fitIn({ operation, party }: Progress): Soldier[] {
  return livingIn(party).filter((soldier) => carrierOf(operation).isFit(soldier));
}

/** Null if the party can set out for that battle. */
export function whyNotFight(progress: Progress, battle: string): string | null {
  if (endingOf(progress)) return 'The operation is over.';
  if (progress.underWay) return 'A battle is under way.';
  if (!roadsOf(progress).some((site) => site.battle === battle)) return 'No road leads there from here.';
  if (patientsOf(progress).length > 0) return 'See to the wounded first.';
  if (progress.attempts.length >= MOST_ATTEMPTS) return `An operation holds at most ${MOST_ATTEMPTS} battles.`;
  return fitIn(progress).length === 0 ? 'Nobody is fit to fight.' : null;
}

export function setOut(progress: Progress, battle: string, level: AiLevel): Progress {
  const refusal = whyNotFight(progress, battle);
  if (refusal) throw new InputError(refusal);
  return { ...progress, level, underWay: battle };
}

/** The battle that is under way, from its start. Each attempt has dice of its own. */
export function setupFor(progress: Progress): Setup {
  const { operation, underWay, seed, level, attempts } = progress;
  const file = deployed(battleOf(operation, underWay!), rollOf(operation), fitIn(progress));
  const scenario = checkScenario(file);
  const players = scenario.sides.map((_, seat) => (seat === 0 ? 'person' : level));
  return { scenario, file, players, seed: `${seed}-${attempts.length + 1}` };
}

function rewarded(operation: Operation, { reward }: Site, soldier: Soldier): Soldier {
  const { woundKeys, kitKeys } = carrierOf(operation);
  const keys = [...(reward.hospital ? woundKeys : []), ...(reward.supplies ? kitKeys : [])];
  const issued = rollOf(operation).find(({ id }) => id === soldier.id)!;
  return Object.fromEntries([
    ...Object.entries(soldier).filter(([key]) => !keys.includes(key)),
    ...Object.entries(issued).filter(([key]) => keys.includes(key)),
  ]) as Soldier;
}

/** Only a victory changes the party. After a defeat it stands as it did before, to try again. */
export function settle(progress: Progress, end: State): Progress {
  const { operation, underWay: battle, level, party: before, healing } = progress;
  if (!battle || !end.outcome) throw new InputError('There is no finished battle to settle.');
  const attempt = { battle, level, reason: end.outcome.reason, round: end.round, before, healing };
  if (end.outcome.winner !== end.sides[0]!.id)
    return {
      ...progress,
      underWay: null,
      attempts: [...progress.attempts, { ...attempt, result: 'lost', after: before }],
    };
  const carrier = carrierOf(operation);
  const site = siteOf(operation, battle);
  const fought = fitIn(progress);
  const after = before.map((member): Member => {
    if (!fought.includes(member.soldier)) return member;
    const soldier = carrier.survivor(member.soldier, end);
    return soldier ? { soldier } : { ...member, fell: battle };
  });
  const onward = after.map((member) =>
    member.fell ? member : { soldier: rewarded(operation, site, carrier.marched(member.soldier)) },
  );
  return {
    ...progress,
    party: site.next.length === 0 ? after : [...onward, ...site.reward.recruits.map((soldier) => ({ soldier }))],
    healing: [],
    attempts: [...progress.attempts, { ...attempt, result: 'won', after }],
    underWay: null,
  };
}

/** To just before the last victory, which may have cost too much. */
export function goBack(progress: Progress): Progress {
  const last = victoriesOf(progress).at(-1);
  if (!last || progress.underWay) throw new InputError('There is no victory to go back on just now.');
  const attempts = progress.attempts.map((each) => (each === last ? { ...each, result: 'undone' as const } : each));
  return { ...progress, party: last.before, healing: last.healing, attempts, calledOff: false };
}

/** A state in which the system offers that patient's ways of healing. */
export function wardFor({ operation, party, healing, seed, attempts }: Progress, patient: string): State {
  const { state } = open(checkScenario(battleOf(operation, operation.first[0]!)), { seed });
  const ward = carrierOf(operation).healing!.ward(livingIn(party), patient, healing, state);
  return { ...ward, rng: seededRng(`${seed}-${attempts.length} ${patient}`) };
}

/** Throws an InputError if the rules refuse the command. */
export function heal(progress: Progress, id: string, command: Command): Progress {
  const patient = patientsOf(progress).find((soldier) => soldier.id === id);
  if (!patient) throw new InputError(`${JSON.stringify(id)} has no step of healing to take.`);
  const played = carryOut(wardFor(progress, id), command);
  const { soldier, events } = carrierOf(progress.operation).healing!.discharge(patient, played.state, played.events);
  return {
    ...progress,
    party: progress.party.map((member) => (member.soldier === patient ? { soldier } : member)),
    healing: [...progress.healing, ...events.map((event) => ({ ...event }))],
  };
}
