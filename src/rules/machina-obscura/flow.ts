// What fighting on foot adds to the flow of a turn.
import { EFFECTS } from './cards/effects.ts';
import { type Flow, playToNextChoice } from './core/flow.ts';
import { openTurn } from './core/placing.ts';
import { activationOf, isStanding, piecesOf, type Character, type FootTask } from './field.ts';
import { aim, walk } from './fighting.ts';
import type { Play } from './play.ts';

function liftClouds(play: Play, lifts: (maker: Character) => boolean): void {
  const staying = play.field.clouds.filter(({ maker }) => !lifts(play.fighter(maker)));
  if (staying.length < play.field.clouds.length) play.setClouds(staying);
}

const ON_FOOT: Flow<Play, FootTask> = {
  pieces: ({ field }) => piecesOf(field),
  reflexOf: (play, id) => play.fighter(id).profile.reflex,
  takeEffect: (play, use) => EFFECTS[use.card]!.apply(play, use, play.field.cards.kinds[use.card]!),
  involved: (task) => (task.do === 'walk' ? [task.figure] : [task.attacker, task.target]),
  run: (play, task) => (task.do === 'walk' ? walk(play, task) : aim(play, task)),
  activate(play, figure) {
    liftClouds(play, (maker) => maker.id === figure);
    play.field.turn = activationOf(play.fighter(figure));
    play.tell({ type: 'turn', rule: 'machina/advantage', figure });
  },
  openTurn(play) {
    liftClouds(play, (maker) => !isStanding(maker));
    openTurn(play);
  },
};

export function playOn(play: Play): void {
  playToNextChoice(play, ON_FOOT);
}
