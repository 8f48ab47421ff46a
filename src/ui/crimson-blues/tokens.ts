import type { Badge, FigureLook, Tableau, Token } from '../../game/stage.ts';
import { mapSize } from '../../rules/board/grid-map.ts';
import { fullChp, fullHp } from '../../rules/crimson-blues/attributes.ts';
import type { Creature } from '../../rules/crimson-blues/content.ts';
import { isFixed } from '../../rules/crimson-blues/cover.ts';
import type { CrimsonView } from '../../rules/crimson-blues/field.ts';
import { type Figure, has, type Identity, isStanding } from '../../rules/crimson-blues/figure.ts';
import type { Health } from '../../rules/crimson-blues/harm-odds.ts';
import { holdsSecrets } from '../../rules/crimson-blues/view.ts';
import { isNamedByObjective } from '../../rules/match/objectives.ts';
import { drawnAs } from '../../rules/match/own.ts';
import { counted } from '../format.ts';
import { seatOf } from '../hud/seats.ts';
import type { Sign } from '../hud/signs.tsx';

export function lookOf(
  view: CrimsonView,
  { creature, side, name }: Identity,
  inHand = creature.weapons[0],
): FigureLook {
  const weapon = inHand === undefined ? null : (creature.ownWeapons?.[inHand]?.look ?? inHand);
  return { body: drawnAs(creature), weapon, seat: seatOf(view, side), name };
}

export function barsOf(creature: Creature, { hp, chp }: Health): number[] {
  return [hp / fullHp(creature), chp / fullChp(creature)];
}

/** Everything out of the ordinary about a figure. */
export function signsOf(view: CrimsonView, figure: Figure): Sign[] {
  const sign = (shown: boolean, badge: Badge, name: string, meaning: string): Sign[] =>
    shown ? [{ badge, name, meaning }] : [];
  if (!isStanding(figure)) {
    return [
      ...sign(
        figure.condition === 'downed',
        'dying',
        `Dies in ${counted(figure.turnsToLive, 'turn')}`,
        'An adjacent ally can Stabilise it; a medic can get it up.',
      ),
      ...sign(figure.condition === 'stable', 'stable', 'Stable', 'Downed, but no longer dying. A medic can get it up.'),
    ];
  }
  const gun = figure.arms.find(({ weapon }) => weapon.magazine !== null);
  const named = isNamedByObjective(view, figure.id);
  const own = figure.side === view.side;
  const unaware = !own && (view.engagement ? !figure.engaged : figure.distractedUntil >= view.round);
  return [
    ...sign(named, 'objective', 'Objective', 'The battle turns on this figure.'),
    ...sign(has(figure, 'cover'), 'cover', 'In cover', 'Shots through its cover are at −5 or −10, until it moves.'),
    ...sign(isFixed(figure), 'fixed', 'Fixed', 'It cannot turn: a shot from an open side is at +5.'),
    ...sign(
      has(figure, 'suppressed'),
      'suppressed',
      'Suppressed',
      '2 AP less and attacks at −5, until its next turn ends.',
    ),
    ...sign(
      has(figure, 'overwatch'),
      'overwatch',
      'Overwatch',
      'Fires at the first enemy to move in its sight and range.',
    ),
    ...sign(has(figure, 'burning'), 'burning', 'Burning', 'Loses 1d6 HP a turn, until a Fortitude save or First Aid.'),
    ...sign(has(figure, 'bleeding'), 'bleeding', 'Bleeding', 'Loses 2 HP a turn, until a Fortitude save or First Aid.'),
    ...sign(gun?.jammed === true, 'jammed', 'Jammed', 'Clearing the weapon costs 1 AP.'),
    ...sign(gun?.loaded === 0, 'empty', 'Empty', 'Reloading costs 1 AP.'),
    ...sign(own && figure.knownTo.length === 1, 'hidden', 'Hidden', 'The enemy does not know where it is.'),
    ...sign(
      unaware,
      'unaware',
      'Unaware',
      view.engagement ? 'It takes no turn until it sees or hears the fight.' : 'It is looking the other way.',
    ),
  ];
}

export function postureOf(condition: Figure['condition']): Token['posture'] {
  if (condition === 'standing') return 'standing';
  return condition === 'downed' || condition === 'stable' ? 'down' : 'dead';
}

export function tokenOf(view: CrimsonView, figure: Figure, selected: boolean): Token {
  const { width, height } = mapSize(view.map);
  return {
    id: figure.id,
    at: figure.at,
    look: lookOf(view, figure),
    facing: { x: width >> 1, y: height >> 1 },
    posture: postureOf(figure.condition),
    bars: isStanding(figure) ? barsOf(figure.creature, figure) : [],
    badges: signsOf(view, figure).map(({ badge }) => badge),
    selected,
  };
}

export function tableauOf(view: CrimsonView, selected: string | undefined = view.turn?.figure): Tableau {
  const figures = view.figures.filter(({ condition }) => condition !== 'gone');
  return {
    theme: 'crimson',
    map: view.map,
    changes: view.changes,
    round: view.round,
    // With a third side, an enemy in view may be hidden from it.
    viewer: { side: view.side, seesSecrets: view.sides.length > 2 || holdsSecrets(view) },
    tokens: figures.map((figure) => tokenOf(view, figure, figure.id === selected)),
  };
}
