// What the camera must show for each cue.
import { sameSquare, type Square } from '../../rules/board/square.ts';
import type { Script } from '../motion/timeline.ts';
import type { Cue } from '../stage.ts';
import { GLIDE_MS } from '../view/camera.ts';
import type { Company, CueOf } from './company.ts';

/** Words that are still rising get this long before the camera leaves them. */
const READING_MS = 450;
const ATTACKS = new Set<Cue['kind']>(['shoot', 'strike', 'salvo', 'lob']);
const NEW_SCENES = new Set<Cue['kind']>(['focus', 'walk', 'sail']);

/** All of whatever stands there, since a hull is far larger than its square. */
function outlineAt(square: Square, { table }: Company): Square[] {
  return [...table.pieces.values()].find(({ at }) => sameSquare(at, square))?.outline ?? [square];
}

function subjectsOf(cue: Cue, company: Company): Square[] {
  const piece = 'token' in cue && typeof cue.token === 'string' ? company.table.pieces.get(cue.token) : undefined;
  const own = piece?.outline ?? [];
  switch (cue.kind) {
    case 'shoot':
    case 'strike':
    case 'salvo':
      return [...own, ...outlineAt(cue.at, company)];
    case 'lob':
    case 'leap':
    case 'thrown':
      return [...own, cue.to];
    case 'sail':
      return piece ? [...own, ...cue.poses.map(({ at }) => at)] : [];
    case 'die':
    case 'dice':
    case 'blast':
      return [cue.at];
    case 'jet':
      return [cue.from, ...cue.squares];
    case 'roll':
      return [cue.from, cue.to];
    case 'impact':
    case 'posture':
    case 'level':
      return piece ? [piece.at] : [];
    default:
      return [];
  }
}

function* glide(squares: readonly Square[], { camera }: Company): Script {
  camera.hold(squares);
  if (camera.gliding) yield { ms: GLIDE_MS };
  camera.settle();
}

export function* bringIntoView(squares: readonly Square[], company: Company): Script {
  if (!squares.every((square) => company.camera.shows(square))) yield* glide(squares, company);
}

export function* attendTo(cue: Cue, company: Company): Script {
  yield* bringIntoView(subjectsOf(cue, company), company);
}

/** The attack that follows is framed at once, so that the camera moves before the die falls and not after. */
export function* focus({ at }: CueOf<'focus'>, later: readonly Cue[], company: Company): Script {
  const next = later.find(({ kind }) => ATTACKS.has(kind) || NEW_SCENES.has(kind));
  const squares = [...outlineAt(at, company), ...(next && ATTACKS.has(next.kind) ? subjectsOf(next, company) : [])];
  if (company.camera.isCloseOn(squares)) return;
  if (company.words.busy) yield { ms: READING_MS };
  yield* glide(squares, company);
}
