// What the board shows of a scene's question: sight, reach, and the odds against everyone.
import type { Overlay, Tableau } from '../../game/stage.ts';
import { boardOf } from '../../rules/board/board.ts';
import { squaresInSight, traceRays } from '../../rules/board/sight.ts';
import type { Square } from '../../rules/board/square.ts';
import { layOut, openView } from '../../sandbox/layout.ts';
import { aimAt, askedIn, attacksIn, chosenIn, namedAttack, type Outlook, outlookIn } from '../../sandbox/prospects.ts';
import type { Scene } from '../../sandbox/scene.ts';
import { percent } from '../format.ts';
import { tagAbove } from '../hud/overlays.ts';
import type { Lens } from './lens.ts';

function tagFor({ aim, survey, prospect }: Outlook, isFriend: boolean, loud: boolean): Overlay[] {
  const odds = prospect?.allowed?.odds;
  const verdict = odds !== undefined ? percent(odds) : !survey.seen ? 'Unseen' : !isFriend && 'No attack';
  const words = [verdict, survey.cover > 0 && `Cover ${survey.cover}`].filter(Boolean).join(' · ');
  return words ? [tagAbove(aim.at, words, odds !== undefined ? 'aim' : loud ? 'bad' : 'chalk', loud)] : [];
}

function lineOfSight(tableau: Tableau, from: Square, to: Square, allowed: boolean): Overlay {
  return 'map' in tableau
    ? { kind: 'rays', rays: traceRays(boardOf(tableau.map, tableau.changes), from, to) }
    : { kind: 'line', from, to, tone: allowed ? 'aim' : 'bad', style: allowed ? 'solid' : 'dashed' };
}

/** With `shaded`, whatever the chosen figure does not see is dark. */
export function answersOn(tableau: Tableau, scene: Scene, lens: Lens, shaded: boolean): Overlay[] {
  const attacker = chosenIn(scene);
  if (!attacker) return [];
  const [from, aim, asked] = [aimAt(scene, attacker.id)!.at, aimAt(scene, scene.target), askedIn(scene)];
  const { weapon } = asked?.attack ?? namedAttack(scene) ?? attacksIn(scene)[0] ?? {};
  const overlays: Overlay[] = [
    { kind: 'crowd', squares: tableau.tokens.map(({ at }) => at) },
    ...lens.reach(openView(layOut(scene), attacker.side), attacker, weapon, aim?.at ?? null),
  ];
  const shades = shaded && 'map' in tableau;
  if (shades)
    overlays.push({ kind: 'spotlight', squares: squaresInSight(boardOf(tableau.map, tableau.changes), from) });
  const allowed = asked?.allowed;
  if (allowed) overlays.push(...(lens.area?.({ ...allowed, command: allowed.lineUp.command }) ?? []));
  if (aim) {
    if (aim.at.x !== from.x || aim.at.y !== from.y) overlays.push(lineOfSight(tableau, from, aim.at, Boolean(allowed)));
    overlays.push({ kind: 'reticle', at: aim.at, tone: allowed ? 'aim' : 'bad' });
    if (allowed && !aim.figure) overlays.push(tagAbove(aim.at, percent(allowed.odds), 'aim', true));
  }
  const fallen = new Set(tableau.tokens.flatMap(({ id, posture }) => (posture === 'dead' ? id : [])));
  const tags = outlookIn(scene)
    .filter(({ aim: { figure } }) => !fallen.has(figure.id))
    // The shade already says who is unseen.
    .filter(
      ({ aim: { figure }, survey, prospect }) =>
        !shades || survey.seen || prospect?.allowed || figure.id === scene.target,
    )
    .flatMap((outlook) =>
      tagFor(outlook, outlook.aim.figure.side === attacker.side, outlook.aim.figure.id === scene.target),
    );
  return [...overlays, ...tags];
}
