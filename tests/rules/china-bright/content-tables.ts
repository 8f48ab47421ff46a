// The rulebook's tables of characters, weapons and armour, made from the content files.
import { ARMOURS, PROFILES, type Profile, SKILLS, WEAPONS } from '../../../src/rules/china-bright/content.ts';
import { landName } from '../../../src/rules/china-bright/land.ts';
import { markdown } from '../markdown.ts';

function traitsOf({ targetDice, masterDice, wrangleDice, traumaKit, extra }: Profile) {
  const dice = Object.entries({ Target: targetDice, Master: masterDice, Wrangle: wrangleDice }).map(
    ([kind, count]) => count > 0 && `${count} ${kind} ${count === 1 ? 'Die' : 'Dice'}`,
  );
  return [...dice, traumaKit && 'trauma kit', extra && 'extra'].filter(Boolean).join(', ');
}

export function characterTables(): string {
  const profiles = [...PROFILES.values()];
  const numbers = markdown(
    ['Character', 'Awareness', 'Defence', 'Health', 'Beef', 'Psyche', 'Guns', 'Close', 'Aid'],
    profiles.map((one) => [
      one.name,
      ...[one.awareness, one.defence, one.health].map(landName),
      one.beef,
      one.psyche,
      ...SKILLS.map((skill) => one.pools[skill]),
    ]),
  );
  const kit = markdown(
    ['Character', 'Armour', 'Weapons', 'Other'],
    profiles.map((one) => [
      one.name,
      ARMOURS.get(one.armour)!.name,
      one.weapons.map((id) => WEAPONS.get(id)!.name).join(', '),
      traitsOf(one),
    ]),
  );
  return `${numbers}\n${kit}`;
}

const signed = (value: number) => (value === 0 ? '' : `${value < 0 ? '−' : '+'}${Math.abs(value)}`);

export function weaponTable(): string {
  return markdown(
    ['Weapon', 'Pool', 'Range', 'Dice', 'Width', 'Harm', 'Uses'],
    [...WEAPONS.values()].map(({ name, skill, range, dice, heavy, harm, shock, uses }) => [
      name,
      skill,
      range,
      signed(dice),
      signed(heavy),
      shock ? `${harm} ${landName(shock)}` : harm,
      uses ?? '',
    ]),
  );
}

export function armourTable(): string {
  return markdown(
    ['Armour', 'Protection', 'Cover', 'Ablation'],
    [...ARMOURS.values()].map(({ name, protection, cover, ablation }) => [name, protection, cover, ablation]),
  );
}
