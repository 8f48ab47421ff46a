// china/resolve: one land acts.
import { figureById } from '../match/figures.ts';
import { type Action, armOf, type Attack, type Character, type Field, isIn, nextRung } from './field.ts';
import { addHits, become, emptyBox, putOut, setAlight } from './harm.ts';
import type { Land } from './land.ts';
import { shove } from './moving.ts';
import type { Play } from './play.ts';
import { rangeOf } from './pool.ts';
import { reachRefusal } from './reach.ts';
import type { RuleId } from './rulebook.ts';
import { stabilises, treatableWound, type Verdict, verdictOn } from './verdict.ts';
import { ablated } from './wounding.ts';

/** china/movement: the action against its target, or else its alternative; null if neither can be reached. */
function foundTarget(field: Field, actor: Character, action: Action): Action | null {
  const candidates = [action.target, action.do === 'attack' ? action.alternative : null].flatMap(
    (id) => figureById(field, id) ?? [],
  );
  const target = candidates.find(
    (each) => isIn(each) && !reachRefusal(field, actor.at, rangeOf(actor, action), each.at),
  );
  return target ? { ...action, target: target.id } : null;
}

function ruleFor(action: Action, verdict: Verdict | null): RuleId {
  const treats = action.do === 'first-aid';
  if (!verdict) return 'china/movement';
  if (verdict.is === 'too-low') return treats ? 'china/first-aid' : 'china/called-shot';
  return (
    { faltered: 'china/down', dodged: 'china/dice-catch', stopped: 'china/armour', works: 'china/resolve' } as const
  )[verdict.is];
}

function strike(play: Play, actor: Character, { weapon, call }: Attack, target: Character, land: Land): void {
  const { harm } = armOf(actor, weapon)!.weapon;
  if (harm === 'burn') return setAlight(play, target, land.width);
  if (call !== 'armour')
    return addHits(play, {
      figure: target.id,
      land,
      source: harm === 'shock' ? harm : 'weapon',
      by: actor.id,
      part: call?.part ?? null,
    });
  const from = target.armour;
  if (from.ablation === 0) return;
  target.armour = ablated(from, 0);
  play.tell({ type: 'ablation', rule: 'china/attack-armour', figure: target.id, from, to: target.armour });
}

/** china/first-aid */
function treat(play: Play, medic: Character, patient: Character, land: Land): void {
  if (stabilises(medic, patient)) return become(play, patient, 'stable');
  const wound = treatableWound(patient, land.height)!;
  play.tell({ type: 'treated', rule: 'china/first-aid', figure: patient.id, wound });
  emptyBox(play, patient, wound.height);
}

export function actOnNextRung(play: Play): void {
  const { field } = play;
  const rung = nextRung(field)!;
  const actor = play.character(rung.figure);
  const declared = actor.declaration!.actions[rung.action!]!;
  const action = foundTarget(field, actor, declared);
  const verdict = action && verdictOn(field, actor, action, rung.land);
  field.ladder = field.ladder.map((each) => (each === rung ? { ...each, fate: action ? 'done' : 'lost' } : each));
  const switched = action !== null && action.target !== declared.target;
  play.tell({
    type: 'land',
    rule: ruleFor(declared, verdict),
    figure: actor.id,
    land: rung.land,
    action: action ?? declared,
    switched,
    verdict,
  });
  if (action?.do === 'attack') {
    actor.inHand = action.weapon;
    actor.arms = actor.arms.map((arm) =>
      arm.weapon.id === action.weapon && arm.uses ? { ...arm, uses: arm.uses - 1 } : arm,
    );
  }
  if (!action || verdict?.is !== 'works') return;
  const target = play.character(action.target);
  if (action.do === 'attack') strike(play, actor, action, target, verdict.damage);
  else if (action.do === 'shove') shove(play, actor, target);
  else if (action.do === 'douse') putOut(play, target);
  else treat(play, actor, target, rung.land);
}
