import { sightOf } from '../../rules/board/sight.ts';
import { distance } from '../../rules/board/square.ts';
import { defenceOf, widthIn, woundsOf } from '../../rules/china-bright/body.ts';
import { type ChinaCommand, isClause } from '../../rules/china-bright/commands.ts';
import { amended } from '../../rules/china-bright/declaring.ts';
import {
  type Action,
  actorOf,
  armOf,
  boardFor,
  type Character,
  type ChinaView,
  type Field,
} from '../../rules/china-bright/field.ts';
import { wantsOf } from '../../rules/china-bright/forecast.ts';
import { HEIGHTS, TOP } from '../../rules/china-bright/land.ts';
import { handfulOf, LEAST_DICE, poolOf, skillFor } from '../../rules/china-bright/pool.ts';
import { placeAimedAt, placeDeclared } from '../../rules/china-bright/reach.ts';
import { chinaBright } from '../../rules/china-bright/system.ts';
import { chanceAsThrown } from '../../rules/china-bright/throws/best-play.ts';
import { figureById } from '../../rules/match/figures.ts';
import { type Lab, type Sample, sample } from '../bench.ts';
import { coverLike } from '../firing-range.ts';
import type { ActionValues } from './action-inputs.ts';
import { action, plainPool, weaponValues } from './action.ts';
import { landsText, wantsText } from './lands.ts';
import { fall, pool } from './pools.ts';

function attackValues(field: Field, actor: Character, declared: Action): Partial<ActionValues> {
  if (declared.do !== 'attack') return {};
  const { weapon } = armOf(actor, declared.weapon)!;
  const { call } = declared;
  const [from, to] = [
    placeDeclared(actor),
    placeAimedAt(field, actor, weapon.range, figureById(field, declared.target)!),
  ];
  return {
    ...weaponValues(weapon),
    // A battle reckons with a target that has left the weapon's reach as if it were at the end of it.
    range: Math.max(1, Math.min(weapon.range, distance(from, to))),
    cover: weapon.range > 1 ? coverLike(sightOf(boardFor(field), from, to)) : 'none',
    ...(call && (call === 'armour' ? { call } : { call: call.part, box: call.box })),
  };
}

function targetValues(target: Character): Partial<ActionValues> {
  return {
    guard: target.declaration?.guard ?? false,
    catches: defenceOf(target).width,
    flexes: defenceOf(target).height,
    protection: target.armour.protection,
    coverage: target.armour.cover,
    wounds: landsText(woundsOf(target)),
    crossed: HEIGHTS.filter((box) => target.boxes[box - 1]!.crossed).join(),
    burn: target.burn ? landsText([target.burn]) : '',
    extra: target.profile.extra,
    dying: target.dying,
  };
}

function ofAction(field: Field, actor: Character, place: number): Sample {
  const declared = actor.declaration!.actions[place]!;
  const target = figureById(field, declared.target)!;
  const wants = wantsOf(field, actor);
  const shared = poolOf(field, actor);
  const hurts = HEIGHTS.map((height) => ({ width: widthIn(actor, height), height })).filter(({ width }) => width > 0);
  const plain = sample(target.name, action, {
    action: declared.do,
    before: wantsText(wants.slice(0, place)),
    after: wantsText(wants.slice(place + 1)),
    pool: actor.profile.pools[skillFor(actor, declared)],
    masters: actor.profile.masterDice,
    wrangles: actor.profile.wrangleDice,
    hurts: landsText(hurts),
    toughness: actor.profile.defence.width,
    kit: actor.profile.traumaKit,
    ...attackValues(field, actor, declared),
    ...targetValues(target),
  });
  // Injuries, and a smaller pool of another action, come over as other dice. The bench adds its own free Target Die.
  const own = plainPool(plain.values as ActionValues);
  const free = shared.targets.findIndex((face) => own.targets.includes(face));
  const targets = shared.targets.filter((_, i) => i !== free).join();
  return { ...plain, values: { ...plain.values, modifier: shared.size - own.size, targets } };
}

/** The action declared last comes first, as in the forecast. */
function samples(view: ChinaView, command: ChinaCommand): Sample[] {
  if (!isClause(command) && command.type !== 'declare' && command.type !== 'roll') return [];
  const now = actorOf(view)!;
  const actor = isClause(command) ? { ...now, declaration: amended(now.declaration!, command) } : now;
  return (actor.declaration?.actions ?? []).map((_, place) => ofAction(view, actor, place)).toReversed();
}

export const chinaLab: Lab = {
  id: chinaBright.id,
  name: chinaBright.name,
  benches: { action, pool, fall },
  mechanic: {
    name: 'A pool of d10, matched',
    axis: 'Dice in the pool',
    scores: [LEAST_DICE, TOP],
    remark: 'One more die can match any of the others. It is worth most in a middling pool.',
    rule: 'china/special-dice',
    chance: (dice) => chanceAsThrown(handfulOf(dice, [], 0, 0)),
  },
  samples,
};
