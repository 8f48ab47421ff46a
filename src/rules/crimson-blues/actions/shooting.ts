import type { CommandOf } from '../commands.ts';
import { standingEnemies } from '../field.ts';
import type { Arm } from '../figure.ts';
import { armRefusal, fire, shotForecast } from '../firing.ts';
import { lineUp, type Shot, shotRefusal } from '../shot.ts';
import { type Action, chosenArm, chosenTarget, enemyRefusal, type Scene } from './action.ts';

type FireCommand = CommandOf<'aimed-fire' | 'reaction-fire' | 'run-and-gun'>;

export function plannedShot(scene: Scene, command: FireCommand): Shot {
  return lineUp(scene.board, {
    firer: scene.actor,
    weapon: chosenArm(scene, command).weapon,
    target: chosenTarget(scene, command),
    mode: command.type,
    earlierShots: scene.turn.done.filter((type) => type === 'reaction-fire').length,
  });
}

function directFire(type: FireCommand['type']): Omit<Action<FireCommand>, 'name' | 'rule' | 'ap'> {
  return {
    uses: ({ weapon }) => weapon.kind === 'gun',
    barred: (_, arm) => armRefusal(arm),
    candidates: ({ field, actor }, { weapon }) =>
      standingEnemies(field, actor.side).map(({ id }) => ({ type, weapon: weapon.id, target: id })),
    refusal: (scene, command) =>
      enemyRefusal(scene.field, scene.actor, command.target) ?? shotRefusal(plannedShot(scene, command)),
    forecast: (scene, command) => shotForecast(scene.field, plannedShot(scene, command)),
    perform(play, scene, command) {
      const shot = plannedShot(scene, command);
      fire(play, { ...shot, firer: play.figure(shot.firer.id), target: play.figure(shot.target.id) }, true);
    },
  };
}

export const aimedFire: Action<FireCommand> = {
  ...directFire('aimed-fire'),
  name: 'Aimed Fire',
  rule: 'crimson/aimed-fire',
  ap: 2,
};

export const reactionFire: Action<FireCommand> = {
  ...directFire('reaction-fire'),
  name: 'Reaction Fire',
  rule: 'crimson/reaction-fire',
  ap: 1,
  uses: ({ weapon }) => weapon.kind === 'gun' && !weapon.cumbersome,
};

/** The Move's AP and this one's make the 2 AP that buy a Move and a burst. */
export const runAndGun: Action<FireCommand> = {
  ...directFire('run-and-gun'),
  name: 'Run and Gun',
  rule: 'crimson/run-and-gun',
  ap: 1,
  uses: ({ weapon }) => weapon.kind === 'gun' && weapon.light,
  barred: ({ turn }, arm) =>
    armRefusal(arm) ?? (['move', 'sprint'].includes(turn.done.at(-1) ?? '') ? null : 'Only straight after a Move.'),
};

const hasMagazine = ({ weapon }: Arm): boolean => weapon.magazine !== null;

export const reload: Action<CommandOf<'reload'>> = {
  name: 'Reload',
  rule: 'crimson/reliability',
  ap: 1,
  uses: hasMagazine,
  barred(_, { weapon, loaded, reloads }) {
    if (loaded === weapon.magazine) return 'The magazine is full.';
    return reloads === 0 ? 'No ammunition left.' : null;
  },
  candidates: (_, { weapon }) => [{ type: 'reload', weapon: weapon.id }],
  perform(play, scene, command) {
    const { weapon, reloads } = chosenArm(scene, command);
    const figure = play.figure(scene.actor.id);
    play.changeArm(figure, weapon.id, { loaded: weapon.magazine, reloads: reloads === null ? null : reloads - 1 });
    play.tell(figure.knownTo, {
      type: 'weapon',
      rule: 'crimson/reliability',
      figure: figure.id,
      weapon: weapon.id,
      change: 'reloaded',
    });
  },
};

export const clearJam: Action<CommandOf<'clear-jam'>> = {
  name: 'Clear jam',
  rule: 'crimson/reliability',
  ap: 1,
  uses: hasMagazine,
  barred: (_, { jammed }) => (jammed ? null : 'It is not jammed.'),
  candidates: (_, { weapon }) => [{ type: 'clear-jam', weapon: weapon.id }],
  perform(play, { actor }, { weapon }) {
    const figure = play.figure(actor.id);
    play.changeArm(figure, weapon, { jammed: false });
    play.tell(figure.knownTo, {
      type: 'weapon',
      rule: 'crimson/reliability',
      figure: figure.id,
      weapon,
      change: 'cleared',
    });
  },
};
