// crimson/engagement: how one starts, and how the party gets back to Roving.
import { distance } from '../board/square.ts';
import type { SideId } from '../match/table.ts';
import { fullStamina } from './attributes.ts';
import type { EventOf } from './events.ts';
import { standingAllies, standingEnemies } from './field.ts';
import { type Arm, type Figure, isDowned, isStanding } from './figure.ts';
import { dress, setCondition } from './harm.ts';
import { rollInitiative } from './initiative.ts';
import { EVERYONE, type Play } from './play.ts';
import { BANDS } from './range-bands.ts';
import { lookAround, spots } from './spotting.ts';

const RULE = 'crimson/engagement';
const QUIET_ROUNDS_TO_RETREAT = 2;

/** The side given the surprise has the first round to itself. */
export function startEngagement(play: Play, cause: EventOf<'engagement'>['cause'], surprise: SideId | null): void {
  const { field } = play;
  play.tell(EVERYONE, { type: 'engagement', rule: RULE, cause });
  field.engagement = { order: rollInitiative(play), surprise, quietRounds: 0 };
  for (const figure of field.figures) {
    figure.active = surprise === null || figure.side === surprise;
    figure.engaged ||= field.party === null || figure.side === field.party;
  }
  play.tell(EVERYONE, { type: 'round', rule: surprise ? RULE : 'crimson/initiative', round: field.round, surprise });
  lookAround(play);
}

function engagedEnemies({ field }: Play, party: SideId): Figure[] {
  return standingEnemies(field, party).filter((enemy) => enemy.engaged);
}

/** Whether the party has dealt with everyone who came to fight. A free turn is first played to its end. */
export function partyIsInTheClear(play: Play): boolean {
  const { party, engagement } = play.field;
  return party !== null && engagement?.surprise === null && engagedEnemies(play, party).length === 0;
}

/** Counts a round that has ended, and says whether the party has now been out of contact long enough to get away. */
export function partyHasRetreated(play: Play): boolean {
  const { field, board } = play;
  if (field.party === null || !field.engagement) return false;
  const party = standingAllies(field, field.party);
  const inContact = engagedEnemies(play, field.party).some((enemy) =>
    party.some(({ at }) => distance(enemy.at, at) <= BANDS.short.reach || spots(board, enemy.at, at)),
  );
  field.engagement = { ...field.engagement, quietRounds: inContact ? 0 : field.engagement.quietRounds + 1 };
  return field.engagement.quietRounds >= QUIET_ROUNDS_TO_RETREAT;
}

function readied(arm: Arm): Arm {
  const { weapon, loaded, reloads } = arm;
  if (weapon.magazine === null || loaded === weapon.magazine || reloads === 0) return { ...arm, jammed: false };
  return { ...arm, jammed: false, loaded: weapon.magazine, reloads: reloads === null ? null : reloads - 1 };
}

/** While Roving, actions are not counted: so everyone reloads and rests, and the Downed are seen to. */
function catchBreath(play: Play, figure: Figure): void {
  figure.statuses = [];
  figure.stamina = fullStamina(figure.creature);
  figure.arms = figure.arms.map(readied);
  if (!isDowned(figure)) return;
  const medic = standingAllies(play.field, figure.side).find(({ dressings }) => dressings > 0);
  if (medic && figure.side === play.field.party) dress(play, medic, figure);
  else if (figure.condition === 'downed')
    setCondition(play, figure, figure.side === play.field.party ? 'stable' : 'dead');
}

export function returnToRoving(play: Play, cause: EventOf<'roving'>['cause']): void {
  const { field, board } = play;
  field.engagement = null;
  field.turn = null;
  play.tell(EVERYONE, { type: 'roving', rule: RULE, cause });
  for (const figure of field.figures) catchBreath(play, figure);
  for (const figure of field.figures.filter(isStanding)) {
    const stillSeenBy = (side: SideId): boolean =>
      side === field.party && standingAllies(field, side).some(({ at }) => spots(board, at, figure.at));
    figure.knownTo = figure.knownTo.filter(
      (side) => side === figure.side || isQuarryOf(play, figure, side) || stillSeenBy(side),
    );
  }
  for (const figure of field.figures) {
    figure.engaged = false;
    figure.active = false;
  }
}

/** A side that is sent to defeat a figure has been told where to find it. */
export function isQuarryOf({ field }: Play, figure: Figure, side: SideId): boolean {
  return field.sides.some(
    ({ id, objectives }) =>
      id === side && objectives.some((goal) => goal.type === 'defeat' && goal.figure === figure.id),
  );
}
