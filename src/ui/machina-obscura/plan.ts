// From what the player has chosen and is pointing at, to the command that one more click would give.
import { terrainAt } from '../../rules/board/board.ts';
import { routeOut } from '../../rules/board/flood.ts';
import { withDoorsOpened } from '../../rules/board/grid-map.ts';
import type { Square } from '../../rules/board/square.ts';
import { doorsCrossed } from '../../rules/board/steps.ts';
import { TERRAIN } from '../../rules/board/terrain.ts';
import { ACTIONS, type Scene, sceneOf } from '../../rules/machina-obscura/actions.ts';
import { EFFECTS } from '../../rules/machina-obscura/cards/effects.ts';
import type { ActionCommand, MachinaCommand } from '../../rules/machina-obscura/commands.ts';
import { boardFor, type Character, inHand, type MachinaView, occupantOf } from '../../rules/machina-obscura/field.ts';
import type { MachinaForecast } from '../../rules/machina-obscura/core/forecast.ts';
import { leverAt, valveAt } from '../../rules/machina-obscura/objects.ts';
import { reachOf } from '../../rules/machina-obscura/reach.ts';
import { machinaObscura } from '../../rules/machina-obscura/system.ts';
import type { Intent, Wish as CardWish } from './core/intent.ts';
import type { Holding } from './core/holdings.ts';

export type Chore = 'reload' | 'change-weapon' | 'buy-card';

export type Wish = CardWish<Chore>;

export interface Plan extends Intent<MachinaCommand> {
  readonly ap: number;
  readonly forecast: MachinaForecast | null;
  /** For a move: the squares that the rules would walk, and the view as it would be at the end. */
  readonly journey: { readonly path: readonly Square[]; readonly arrival: MachinaView } | null;
}

function idle(title: string): Plan {
  return { title, command: null, refusal: null, ready: false, ap: 0, forecast: null, journey: null };
}

export function planned(view: MachinaView, title: string, command: MachinaCommand): Plan {
  const refusal = machinaObscura.refusal(view, command);
  const scene = sceneOf(view);
  const ap =
    scene && Object.hasOwn(ACTIONS, command.type)
      ? ACTIONS[command.type as ActionCommand['type']].ap(scene, command as ActionCommand)
      : 0;
  return {
    title,
    command,
    refusal,
    ready: !refusal,
    ap,
    forecast: refusal ? null : machinaObscura.forecast(view, command),
    journey: null,
  };
}

function planMove(view: MachinaView, { actor, turn }: Scene, to: Square): Plan {
  const plan = planned(view, 'Move', { type: 'move', to });
  if (!plan.ready) return plan;
  const board = boardFor(view);
  const flood = reachOf(view, actor, turn.movement);
  const path = routeOut(board, flood, to);
  const arrival = {
    ...view,
    changes: withDoorsOpened(
      view.changes,
      path.flatMap((square, i) => doorsCrossed(board, path[i - 1] ?? actor.at, square)),
    ),
    figures: view.figures.map((other) => (other === actor ? { ...actor, at: to } : other)),
    turn: { ...turn, movement: turn.movement - flood.costAt(to) },
  };
  return { ...plan, journey: { path, arrival } };
}

export function planChore(view: MachinaView, actor: Character, chore: Chore): Plan {
  if (chore !== 'change-weapon') return planned(view, chore === 'reload' ? 'Reload' : 'Buy a card', { type: chore });
  const other = actor.arms[1]?.weapon;
  if (!other) return { ...idle('Change weapon'), refusal: 'No other weapon.' };
  return planned(view, `Draw ${other.name.toLowerCase()}`, { type: chore, weapon: other.id });
}

function planCard(view: MachinaView, { card, use }: Holding, square: Square | null): Plan {
  const aim = EFFECTS[card.id]?.aim;
  if (!aim) return planned(view, card.name, { type: use!, card: card.id });
  if (aim === 'square')
    return square ? planned(view, card.name, { type: 'play-card', card: card.id, at: square }) : idle(card.name);
  // With nobody pointed at, it heals its user.
  const target = (square && occupantOf(view, square)?.id) ?? view.turn!.figure;
  return planned(view, card.name, { type: 'play-card', card: card.id, target });
}

/** What can be done with the object on a square, if anything. */
export function objectCommand(view: MachinaView, at: Square): readonly [string, ActionCommand] | null {
  if (leverAt(view, at)) return ['Pull lever', { type: 'pull-lever', at }];
  if (valveAt(view, at)) return ['Open valve', { type: 'open-valve', at }];
  return terrainAt(boardFor(view), at) === TERRAIN.b ? ['Push barrel', { type: 'push-barrel', at }] : null;
}

/** For the side that is acting or answering. */
export function planOf(view: MachinaView, wish: Wish, square: Square | null): Plan {
  if (wish && 'holding' in wish) return planCard(view, wish.holding, square);
  if (view.agenda.length > 0) return planned(view, 'Pass', { type: 'pass' });
  const scene = sceneOf(view)!;
  if (wish) return planChore(view, scene.actor, wish.chore);
  const occupant = square && occupantOf(view, square);
  if (!square || occupant?.side === view.side) return idle(scene.turn.movement > 0 ? 'Move, then act' : 'Act');
  if (occupant)
    return planned(view, inHand(scene.actor).loaded === null ? 'Strike' : 'Shoot', {
      type: 'attack',
      target: occupant.id,
    });
  const object = objectCommand(view, square);
  return object ? planned(view, ...object) : planMove(view, scene, square);
}
