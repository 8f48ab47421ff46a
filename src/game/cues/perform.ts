import { centreOf, sameSquare, type Square } from '../../rules/board/square.ts';
import { SQ } from '../art/brush.ts';
import { drawShockwave } from '../art/effects/explosion.ts';
import { drawArrival } from '../art/effects/forces.ts';
import { seatColour, TONE_COLOURS } from '../art/palette.ts';
import type { Piece } from '../board/piece.ts';
import { VesselPiece } from '../board/vessel-piece.ts';
import { prefersStillness } from '../motion/stillness.ts';
import type { Script } from '../motion/timeline.ts';
import type { Cue } from '../stage.ts';
import { lob, shoot, strike } from './attacks.ts';
import { attendTo, focus } from './camerawork.ts';
import { paintAt, type Company, type CueOf } from './company.ts';
import { defend } from './defence.ts';
import { rollDice, rollDie } from './dice.ts';
import { thrown } from './falling.ts';
import { blast, changePosture, impact } from './harm.ts';
import { jet, roll } from './machinery.ts';
import { leap, walk } from './movement.ts';
import { changeLevel, founder, sail, vanish } from './sailing.ts';
import { salvo } from './salvo.ts';

const SAY_MS = 250;

function* pulse({ at, radius, tone }: CueOf<'pulse'>, { effects, sounds }: Company): Script {
  sounds.make('shout');
  const paint = paintAt(centreOf(at), 0, (c, t) => drawShockwave(c, t, (radius + 0.5) * SQ, TONE_COLOURS[tone]));
  for (const delay of [0, 140]) effects.add({ ms: 600, delay, paint });
  yield { ms: 350 };
}

function* say({ text, tone }: CueOf<'say'>, piece: Piece, { words }: Company): Script {
  words.add(piece.crown, { text, colour: TONE_COLOURS[tone], size: 14, solid: false });
  yield { ms: SAY_MS };
}

function* appear({ token }: CueOf<'appear'>, { table, effects }: Company): Script {
  const known = table.pieces.has(token.id);
  const piece = table.put(token);
  if (known) return;
  // In the other settings a figure appears because it has been spotted, and was there all along.
  const beamsDown = table.ground.setting?.theme === 'cyborg' && !prefersStillness();
  if (beamsDown)
    effects.add({ ms: 560, paint: paintAt(piece.centre, 0, (c, t) => drawArrival(c, t, seatColour(token.look.seat))) });
  yield { ms: beamsDown ? 340 : 160, step: (t) => (piece.alpha = t) };
}

function* changeLook({ look }: CueOf<'look'>, piece: Piece): Script {
  if (look.weapon === piece.token.look.weapon) return piece.update({ look });
  const swing = prefersStillness() ? 0 : 0.6;
  yield { ms: 90, step: (t) => (piece.sway = swing * t) };
  piece.update({ look });
  yield { ms: 150, step: (t) => (piece.sway = swing * (1 - t)) };
}

function joined(squares: readonly Square[], more: readonly Square[] = []): Square[] {
  return [...squares, ...more.filter((square) => !squares.some((other) => sameSquare(square, other)))];
}

function* change(cue: CueOf<'change'>, { table, sounds }: Company): Script {
  const { setting } = table.ground;
  if (!setting || 'chart' in setting) return;
  const before = setting.changes;
  const { openDoor, cleared, smoke, openGates = before.openGates, barrels = before.barrels } = cue;
  const openDoors = [...new Set(openDoor === undefined ? before.openDoors : [...before.openDoors, openDoor])];
  if (openDoor !== undefined || cue.openGates) sounds.make('door');
  table.change(
    {
      ...before,
      openDoors,
      openGates,
      barrels,
      cleared: joined(before.cleared, cleared),
      smoke: joined(before.smoke, smoke),
    },
    true,
  );
  // A barrel lifted from the ground must start to roll in the same frame, or it would blink.
  if (!cue.barrels) yield { ms: smoke?.length ? 300 : 120 };
}

function scriptOf(cue: Cue, later: readonly Cue[], company: Company): Script | undefined {
  const piece = 'token' in cue && typeof cue.token === 'string' ? company.table.pieces.get(cue.token) : undefined;
  const vessel = piece instanceof VesselPiece ? piece : undefined;
  switch (cue.kind) {
    case 'sail':
      return vessel && sail(cue, vessel, company);
    case 'level':
      return vessel && changeLevel(cue, vessel, company);
    case 'salvo':
      return vessel && salvo(cue, vessel, company);
    case 'vanish':
      return piece && vanish(cue, piece, company);
    case 'focus':
      return focus(cue, later, company);
    case 'walk':
      return walk(cue, company);
    case 'die':
      return rollDie(cue, company);
    case 'dice':
      return rollDice(cue, company);
    case 'jet':
      return jet(cue, company);
    case 'roll':
      return roll(cue, company);
    case 'defend':
      return piece && defend(cue, piece, company);
    case 'look':
      return piece && changeLook(cue, piece);
    case 'blast':
      return blast(cue, company);
    case 'pulse':
      return pulse(cue, company);
    case 'appear':
      return appear(cue, company);
    case 'change':
      return change(cue, company);
    case 'leap':
      return piece && leap(cue, piece, company);
    case 'thrown':
      return piece && thrown(cue, piece, company);
    case 'shoot':
      return piece && shoot(cue, piece, company);
    case 'strike':
      return piece && strike(cue, piece, company);
    case 'lob':
      return piece && lob(cue, piece, company);
    case 'impact':
      return piece && impact(cue, piece, company);
    case 'say':
      return piece && say(cue, piece, company);
    case 'posture':
      if (vessel && cue.posture === 'dead' && vessel.ruin === 0) return founder(vessel, company);
      return piece && changePosture(cue, piece, company);
  }
}

export function* perform(cues: readonly Cue[], company: Company): Script {
  for (const [index, cue] of cues.entries()) {
    yield* attendTo(cue, company);
    yield* scriptOf(cue, cues.slice(index + 1), company) ?? [];
  }
}
