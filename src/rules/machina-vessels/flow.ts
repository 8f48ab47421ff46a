// What vessels add to the flow of a turn: Speed Cards, air and fire.
import { isStanding } from '../machina-obscura/core/card-play.ts';
import { type Flow, playToNextChoice } from '../machina-obscura/core/flow.ts';
import { openTurn as openCardTurn } from '../machina-obscura/core/placing.ts';
import type { SideId } from '../match/table.ts';
import { EFFECTS } from './effects.ts';
import { activationOf, piecesOf, standingAllies, type Field, type Vessel, type VesselTask } from './field.ts';
import type { Play } from './play.ts';
import { aim, blockerOn, changeLevel } from './sailing.ts';
import { shiftedCard } from './speed.ts';

export const TURNS_OF_AIR = 3;
export const FIRE_DAMAGE = '1W6';

/** The side's vessels that have no Speed Card yet. */
export function unrung(field: Field, side: SideId): Vessel[] {
  return standingAllies(field, side).filter(({ card }) => card === null);
}

/** vessels/speed-cards: each side plays its Speed Cards along with its Action Cards. */
export function openTurn(play: Play): void {
  const { field } = play;
  field.smoke = field.smoke.filter(({ maker }) => isStanding(play.fighter(maker)));
  openCardTurn(play);
  field.agenda = field.agenda.flatMap((task): Field['agenda'] =>
    task.do === 'place' ? [{ do: 'ring', side: task.side }, task] : [task],
  );
}

/** vessels/diving. A submarine that has no room to come up holds its breath until it has. */
function breathe(play: Play, vessel: Vessel): void {
  if (vessel.design.kind !== 'submarine') return;
  if (vessel.level !== 'under') vessel.air = TURNS_OF_AIR;
  else if (vessel.air > 0) vessel.air--;
  else if (!blockerOn(play.field, vessel, 'surface')) changeLevel(play, vessel, 'surface', true);
}

function activate(play: Play, figure: string): void {
  const vessel = play.fighter(figure);
  play.field.smoke = play.field.smoke.filter(({ maker }) => maker !== figure);
  play.field.turn = activationOf(vessel);
  breathe(play, vessel);
  play.report(vessel, { type: 'turn', rule: 'machina/advantage', figure });
  // Damage since the card was played may have put it out of reach.
  vessel.speed = shiftedCard(vessel, vessel.card!, 0);
  vessel.card = null;
  play.report(vessel, {
    type: 'speed',
    rule: 'vessels/speed-cards',
    figure,
    speed: vessel.speed,
    submerged: vessel.level === 'under',
  });
  if (vessel.burning) play.harmBy(figure, FIRE_DAMAGE, 0, 'vessels/system-damage');
}

const UNDER_WAY: Flow<Play, VesselTask> = {
  pieces: ({ field }) => piecesOf(field),
  reflexOf: (play, id) => play.fighter(id).design.reflex,
  takeEffect: (play, use) => EFFECTS[use.card]!.apply(play, use, play.field.cards.kinds[use.card]!),
  involved: (task) => (task.do === 'aim' ? [task.attacker, task.target] : []),
  asks: ({ field }, task) => task.do === 'ring' && unrung(field, task.side).length > 0,
  run: (play, task) => (task.do === 'aim' ? aim(play, task) : undefined),
  activate,
  openTurn,
};

export function playOn(play: Play): void {
  playToNextChoice(play, UNDER_WAY);
}
