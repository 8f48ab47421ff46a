// china/healing: one step of it, before a battle that is begun with wounds.
import { type Body, type Box, EMPTY, isDown, tierOf, withBox, woundsOf } from './body.ts';
import type { CommandOf } from './commands.ts';
import { alliesOf, type Character, type Field, type PoolDie } from './field.ts';
import { become } from './harm.ts';
import { flexesOf, HEIGHTS, type Land, TOP } from './land.ts';
import type { Play } from './play.ts';
import { type Handful, handfulOf } from './pool.ts';
import { facesShown, throwHandful, withMastersSet } from './rolling.ts';
import { bestSettling, landOdds } from './throws/best-play.ts';
import { landsTaken, type Want, wantOf } from './throws/sharing.ts';

export type Recovery = CommandOf<'rest' | 'stay-active'>;

function woundReached(body: Body, { height }: Land): Land | undefined {
  return woundsOf(body).findLast((wound) => wound.height <= height);
}

/** W×H takes W from the highest wound at or below H. */
export function healedBy(body: Body, land: Land): readonly Box[] {
  const wound = woundReached(body, land);
  return wound ? withBox(body, wound.height, { width: Math.max(0, wound.width - land.width) }) : body.boxes;
}

/** The worst wound sinks onto that box, and adds its Width there. */
function sunk(body: Body, onto: (worst: Land) => number | undefined): readonly Box[] {
  const worst = woundsOf(body).at(-1);
  const box = worst && onto(worst);
  if (!worst || !box) return body.boxes;
  return withBox(body, box, { width: body.boxes[box - 1]!.width + worst.width }).with(worst.height - 1, EMPTY);
}

/** Soft wounds fade, Health heals, and the worst that is left sinks into the nearest empty box below it. */
export function afterRest(body: Body, health: Land): readonly Box[] {
  const faded = { ...body, boxes: body.boxes.map((box, i) => (tierOf(i + 1) === 'soft' ? EMPTY : box)) };
  const healed = { ...body, boxes: healedBy(faded, health) };
  const boxes = sunk(healed, ({ height }) =>
    HEIGHTS.findLast((box) => box < height && healed.boxes[box - 1]!.width === 0),
  );
  // Rest never does harm, so no wound sinks into the last Serious box.
  return isDown({ ...body, boxes }) ? healed.boxes : boxes;
}

export function healthChoices({ profile }: Body): Land[] {
  return flexesOf(profile.health, TOP);
}

/** Beef + Psyche; under care, with the medic's Target Dice, set to 10, and Master Dice. */
function healingRoll(patient: Body, medic: Body | null): [Handful, Want[]] {
  const tens = Array.from({ length: medic?.profile.targetDice ?? 0 }, () => TOP);
  const handful = handfulOf(patient.profile.beef + patient.profile.psyche, tens, medic?.profile.masterDice ?? 0, 0);
  return [handful, [wantOf((land) => woundReached(patient, land) !== undefined)]];
}

/** The chances that the roll has a land, and one that is high enough to heal. */
export function healingOdds(patient: Body, medic: Body | null): { dice: number; land: number; heals: number } {
  const [lands] = landOdds(...healingRoll(patient, medic));
  const total = (some: typeof lands): number => some!.reduce((sum, { chance }) => sum + chance, 0);
  const heals = total(lands!.filter((land) => woundReached(patient, land)));
  return { dice: patient.profile.beef + patient.profile.psyche, land: total(lands), heals };
}

function change(
  play: Play,
  patient: Character,
  boxes: readonly Box[],
  how: { medic: string | null; dice: PoolDie[]; land: Land | null },
): void {
  const [before, wasDown] = [woundsOf(patient), isDown(patient)];
  patient.boxes = boxes;
  play.tell({ type: 'healing', rule: 'china/healing', figure: patient.id, ...how, before, after: woundsOf(patient) });
  if (isDown(patient) !== wasDown) become(play, patient, wasDown ? 'up' : 'down');
}

/** Only the roll of one who stays active can make things worse. */
function rollToHeal(play: Play, patient: Character, medic: Character | null): void {
  const [handful, wants] = healingRoll(patient, medic);
  const thrown = throwHandful(handful, play.cup);
  const dice = withMastersSet(thrown, bestSettling(handful, wants, facesShown(thrown, 'plain')).masters);
  const [land = null] = landsTaken(facesShown(dice), wants);
  const boxes = land ? healedBy(patient, land) : medic ? patient.boxes : sunk(patient, ({ height }) => height - 1);
  change(play, patient, boxes, { medic: medic?.id ?? null, dice, land });
}

export function recover(play: Play, patient: Character, command: Recovery): void {
  if (command.type === 'rest') {
    const health = healthChoices(patient).find(({ height }) => height === command.height)!;
    patient.rested = true;
    change(play, patient, afterRest(patient, health), { medic: null, dice: [], land: health });
  } else rollToHeal(play, patient, null);
  if (command.medic === undefined || woundsOf(patient).length === 0) return;
  const medic = play.character(command.medic);
  medic.hasCared = true;
  rollToHeal(play, patient, medic);
}

/** An ally with a trauma kit can care for one patient. */
export function carersOf(field: Field, patient: Character): Character[] {
  return alliesOf(field, patient.side).filter(
    ({ id, profile, hasCared }) => id !== patient.id && profile.traumaKit && !hasCared,
  );
}

export function recoveriesOf(field: Field, patient: Character): Recovery[] {
  const ways = [
    ...healthChoices(patient).map(({ height }): Recovery => ({ type: 'rest', height })),
    { type: 'stay-active' } as const,
  ];
  return [...ways, ...carersOf(field, patient).flatMap(({ id }) => ways.map((way) => ({ ...way, medic: id })))];
}
