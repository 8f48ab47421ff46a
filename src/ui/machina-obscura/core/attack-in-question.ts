import type { Overlay } from '../../../game/stage.ts';
import type { Square } from '../../../rules/board/square.ts';
import type { CoreTask } from '../../../rules/machina-obscura/core/agenda.ts';
import type { CardView } from './card-view.ts';

/** Whom an answer is about. `placeOf` gives nothing for a figure that the viewer cannot see. */
export function attackInQuestion(view: CardView, placeOf: (figure: string) => Square | undefined): Overlay[] {
  const task = (view.agenda as CoreTask[]).find((candidate) => candidate.do === 'harm' || candidate.do === 'missed');
  if (!task) return [];
  const [from, to] = [placeOf(task.attack.attacker), placeOf(task.attack.target)];
  if (!to) return [];
  const tone = task.do === 'harm' ? 'bad' : 'aim';
  const reticle: Overlay = { kind: 'reticle', at: to, tone };
  return from ? [{ kind: 'line', from, to, tone, style: 'dashed' }, reticle] : [reticle];
}
