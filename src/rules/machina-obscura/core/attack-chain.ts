// The dice of an attack, in the order of the printed examples. Each step leaves the next on the agenda.
import type { TaskOf } from './agenda.ts';
import { type Attack, attackOdds, chanceOf, needs, scaled, TEST_DICE } from './attack.ts';
import type { CardPlay } from './card-play.ts';

export function rollToHit(play: CardPlay, { attack, direct, again }: TaskOf<'attack'>): void {
  const face = play.cup.die(20);
  const hit = face <= needs(attack.roll);
  const rule = attack.ranged ? 'machina/ranged-combat' : 'machina/close-combat';
  const expectedDamage = attackOdds(attack, play.fighter(attack.target).vitality).mean;
  play.tell({ type: 'attack', rule, attack, face, chance: chanceOf(attack.roll), hit, direct, again, expectedDamage });
  if (hit) play.doNext({ do: 'defend', attack });
  else if (!again) play.doNext({ do: 'moment', side: play.fighter(attack.attacker).side }, { do: 'missed', attack });
}

/** machina/parry and machina/dodge. If neither saves the target, its side has one moment to answer: a re-roll gives no second. */
export function defend(play: CardPlay, { attack, again }: TaskOf<'defend'>): void {
  const { defence } = attack;
  if (defence) {
    const thrown = play.cup.roll(TEST_DICE[defence.kind]);
    const success = thrown.total <= needs(defence);
    play.tell({ type: 'defence', rule: `machina/${defence.kind}`, attack, thrown, chance: chanceOf(defence), success });
    if (success) return play.defended(attack);
  }
  play.doNext({ do: 'harm', attack });
  if (!again) play.doNext({ do: 'moment', side: play.fighter(attack.target).side });
}

/** machina/luck: it comes last, because it is allowed only against a shot that would kill. */
function escapesByLuck(play: CardPlay, { target, luck }: Attack, damage: number): boolean {
  const fighter = play.fighter(target);
  if (luck === null || damage < fighter.vitality) return false;
  fighter.luckTested = true;
  const face = play.cup.die(20);
  play.tell({ type: 'luck', rule: 'machina/luck', figure: target, face, luck, success: face <= luck });
  return face <= luck;
}

export function harm(play: CardPlay, attack: Attack): void {
  const thrown = play.cup.roll(attack.damage);
  const criticalDice = Array.from({ length: attack.criticalChances }, () => play.cup.die(20));
  const critical = criticalDice.some((face) => attack.criticalNumbers.includes(face));
  const share = scaled(thrown.total, attack.share, critical);
  const damage = Math.max(0, share - attack.armour);
  const expectedDamage = attackOdds(attack, play.fighter(attack.target).vitality, 1).mean;
  play.tell({
    type: 'damage',
    rule: 'machina/damage',
    attack,
    thrown,
    criticalDice,
    critical,
    scaled: share,
    damage,
    expectedDamage,
  });
  if (escapesByLuck(play, attack, damage)) return;
  play.wound(attack.target, damage, critical);
  if (critical && damage > 0) play.draw(play.fighter(attack.attacker).side, 'critical');
}
