// What AP can buy on a square, besides the use of weapons.
import { squaresAround, terrainAt } from '../../rules/board/board.ts';
import { floodTowards } from '../../rules/board/flood.ts';
import { distance, type Square } from '../../rules/board/square.ts';
import { TERRAIN } from '../../rules/board/terrain.ts';
import { actionRefusal, ACTIONS, type Scene } from '../../rules/machina-obscura/actions.ts';
import { EFFECTS } from '../../rules/machina-obscura/cards/effects.ts';
import { useOf } from '../../rules/machina-obscura/core/using.ts';
import type { ActionCommand, CommandOf } from '../../rules/machina-obscura/commands.ts';
import { type Character, type Field, figureById, type Lever } from '../../rules/machina-obscura/field.ts';
import { perObject } from '../../rules/memo.ts';
import { bestOf, sumOf, topOf } from '../best.ts';
import { Appraiser } from './appraiser.ts';
import { afterPulling, cautionOf, groundOf, missionOf, pullOn, supposing } from './errand.ts';
import { harmFrom, worthOf } from './harm.ts';
import { handOf } from './core/hand.ts';
import { heldPrice, type Situation } from './situation.ts';
import { CARD, GOAL } from './weights.ts';

export interface Deed {
  readonly command: ActionCommand;
  readonly ap: number;
  readonly value: number;
}

const HEALING_CARDS = ['field-dressing', 'healing-draught'];
const BOMB = 'clockwork-bomb';
/** Of the squares that a bomb could be thrown at, so many are tried from each square. */
const BOMB_AIMS = 4;

function sceneAt({ field, actor, turn }: Situation, at: Square): Scene {
  const moved = { ...actor, at };
  const figures = field.figures.map((figure) => (figure.id === actor.id ? moved : figure));
  return { field: { ...field, figures, turn }, actor: moved, turn };
}

/** The harm to enemies less that to friends, or the Vitality restored, by the rules' own forecast. */
function forecastWorth({ appraiser }: Situation, scene: Scene, command: ActionCommand): number {
  const { victims, healing } = ACTIONS[command.type].forecast!(scene, command)!;
  if (healing && 'target' in command) {
    const patient = figureById(scene.field, command.target)!;
    const wounds = patient.profile.vitality - patient.vitality;
    const healed = healing.reduce((sum, chance, points) => sum + chance * Math.min(points, wounds), 0);
    return CARD.healing * appraiser.stake(patient) * healed;
  }
  return sumOf(victims, (victim) => {
    const figure = figureById(scene.field, victim.figure)!;
    return (victim.friendly ? -1 : 1) * worthOf(harmFrom(victim, figure.vitality), appraiser.stake(figure));
  });
}

function balanceGain({ field, actor, appraiser }: Situation, after: Field): number {
  return cautionOf(field) * (new Appraiser(after, actor.side).balance(actor) - appraiser.balance(actor));
}

/** The ways that it shortens for friends and lengthens for escaping enemies, and the fire that it lets in or out. */
function leverWorth(situation: Situation, lever: Lever): number {
  const { field, actor, appraiser } = situation;
  const after = afterPulling(field, actor, lever);
  const shortening = (character: Character): number => {
    const mission = missionOf(field, character);
    if (character.side !== actor.side && mission.kind !== 'exit') return 0;
    const way = (ground: Field): number =>
      Math.min(GOAL.farthest, floodTowards(groundOf(ground), mission.goals).costAt(character.at));
    return pullOn(field, character, mission) * (way(field) - way(after));
  };
  return sumOf(appraiser.friends, shortening) - sumOf(appraiser.enemies, shortening) + balanceGain(situation, after);
}

function bombAims(situation: Situation): CommandOf<'play-card'>[] {
  const { actor, appraiser } = situation;
  if (!actor.specials.includes(BOMB)) return [];
  const scene = sceneAt(situation, actor.at);
  const aims = appraiser.enemies
    .filter(({ at }) => distance(at, actor.at) <= scene.field.cards.kinds[BOMB]!.reach + actor.profile.movement + 1)
    .flatMap(({ at }) => squaresAround(appraiser.board, at, 1))
    .map((at): CommandOf<'play-card'> => ({ type: 'play-card', card: BOMB, at }));
  return topOf(aims, aims.length, (command) => forecastWorth(situation, scene, command));
}

/** For any square, the deeds worth doing there. No two of them use the same card or object. */
export function deedsFor(situation: Situation): (at: Square) => Deed[] {
  const { field, actor, appraiser, temper } = situation;
  const [aims, bombReach] = [bombAims(situation), field.cards.kinds[BOMB]?.reach ?? 0];
  const remedies = HEALING_CARDS.filter((card) => [...handOf(field), ...actor.specials].includes(card));
  const worthOfLever = perObject((lever: Lever) => leverWorth(situation, lever));
  const priceOf = (card: string): number => (actor.specials.includes(card) ? CARD.item : heldPrice(field));
  return (at) => {
    const scene = sceneAt(situation, at);
    const allowed = (command: ActionCommand): boolean =>
      !temper.forbidden.includes(command.type) && !actionRefusal(scene, command);
    const beside = (thing: { readonly at: Square }): boolean => distance(thing.at, at) <= 1;
    const best = (commands: ActionCommand[], worth: (command: ActionCommand) => number): Deed[] => {
      const deeds = commands
        .filter(allowed)
        .map((command) => ({ command, ap: ACTIONS[command.type].ap(scene, command), value: worth(command) }));
      return topOf(deeds, 1, ({ value }) => value).filter(({ value }) => value > 0);
    };
    const forecast = (command: ActionCommand): number =>
      forecastWorth(situation, scene, command) - ('card' in command ? priceOf(command.card) : 0);
    const barrels = squaresAround(appraiser.board, at, 1).filter(
      (near) => terrainAt(appraiser.board, near) === TERRAIN.b,
    );
    const patients = appraiser.friends.filter((friend) => friend.id === actor.id || beside(friend));
    return [
      ...best(aims.filter((aim) => distance(aim.at!, at) <= bombReach && allowed(aim)).slice(0, BOMB_AIMS), forecast),
      ...field.valves.filter(beside).flatMap((valve) => best([{ type: 'open-valve', at: valve.at }], forecast)),
      ...barrels.flatMap((barrel) => best([{ type: 'push-barrel', at: barrel }], forecast)),
      ...field.levers
        .filter(beside)
        .flatMap((lever) => best([{ type: 'pull-lever', at: lever.at }], () => worthOfLever(lever) - CARD.surplus)),
      ...remedies.flatMap((card) =>
        best(
          patients.map(({ id }) => ({ type: 'play-card', card, target: id })),
          forecast,
        ),
      ),
      ...best([{ type: 'buy-card' }], () => CARD.held),
    ];
  };
}

/** A Steam Cloud on or before the actor, if one is worth its card. Each needs a new board, so only a few are tried. */
export function cloudWorthRaising(situation: Situation): ActionCommand | null {
  const { field, actor, appraiser, temper } = situation;
  const card = 'steam-cloud';
  const feared = bestOf(appraiser.enemies, (enemy) => appraiser.threat(enemy, actor));
  if (!feared || !handOf(field).includes(card) || temper.forbidden.includes('play-card')) return null;
  if (appraiser.threat(feared, actor) === 0) return null;
  const before = {
    x: actor.at.x + Math.sign(feared.at.x - actor.at.x),
    y: actor.at.y + Math.sign(feared.at.y - actor.at.y),
  };
  const clouds = [actor.at, before]
    .map((at): CommandOf<'play-card'> => ({ type: 'play-card', card, at }))
    .filter((command) => !actionRefusal(situation, command))
    .map((command) => {
      const use = useOf(field, actor.side, command);
      const after = supposing(field, (play) => EFFECTS[card]!.apply(play, use, field.cards.kinds[card]!));
      return { command, gain: balanceGain(situation, after) };
    });
  const best = bestOf(clouds, ({ gain }) => gain);
  return best && best.gain > heldPrice(field) ? best.command : null;
}
