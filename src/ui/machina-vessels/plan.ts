// From what the player has chosen and is pointing at, to the command that one more click would give.
import type { MachinaForecast } from '../../rules/machina-obscura/core/forecast.ts';
import { ACTIONS, otherLevel, sceneOf } from '../../rules/machina-vessels/actions.ts';
import type { ActionCommand, VesselCommand } from '../../rules/machina-vessels/commands.ts';
import { type Course, courseOf, type Helm } from '../../rules/machina-vessels/course.ts';
import { VESSEL_DECK } from '../../rules/machina-vessels/effects.ts';
import { actorOf, standingEnemies, type Vessel, type VesselView } from '../../rules/machina-vessels/field.ts';
import { faultsOf } from '../../rules/machina-vessels/play.ts';
import { machinaVessels } from '../../rules/machina-vessels/system.ts';
import { phaseOf } from '../../rules/machina-vessels/view.ts';
import { perObject } from '../../rules/memo.ts';
import type { Intent, Wish } from '../machina-obscura/core/intent.ts';
import { type Holding, holdingsIn } from '../machina-obscura/core/holdings.ts';
import { arrivalOf } from './steering.ts';
import { faultName, LEVEL_ORDERS, mountName } from './words.ts';

export type Chore = 'reload' | 'repair' | 'change-level' | 'buy-card';

export interface Plan extends Intent<VesselCommand> {
  readonly ap: number;
  readonly forecast: MachinaForecast | null;
  /** For a move: the course that the rules would sail, and the view as it would be at the end. */
  readonly voyage: { readonly helm: Helm; readonly course: Course; readonly arrival: VesselView } | null;
}

export const holdingsOf = perObject((view: VesselView): Holding[] =>
  holdingsIn<VesselView>(VESSEL_DECK, view, phaseOf(view)),
);

function refused(title: string, refusal: string): Plan {
  return { title, command: null, refusal, ready: false, ap: 0, forecast: null, voyage: null };
}

export function planned(view: VesselView, title: string, command: VesselCommand): Plan {
  const refusal = machinaVessels.refusal(view, command);
  const scene = sceneOf(view);
  const action = command as ActionCommand;
  const ap = scene && Object.hasOwn(ACTIONS, command.type) ? ACTIONS[action.type].ap(scene, action) : 0;
  const forecast = refusal ? null : machinaVessels.forecast(view, command);
  return { title, command, refusal, ready: !refusal, ap, forecast, voyage: null };
}

export function planSail(view: VesselView, helm: Helm): Plan {
  const scene = sceneOf(view)!;
  const course = courseOf(view, scene.actor, scene.actor.speed, helm);
  const title = course.poses.length > 1 || course.ground || course.struck ? 'Move' : 'Stay';
  return {
    ...planned(view, title, { type: 'sail', ...helm }),
    voyage: { helm, course, arrival: arrivalOf(view, scene, course) },
  };
}

function bestFirst(plans: readonly Plan[]): Plan[] {
  const worth = ({ ready, forecast }: Plan): number => (ready ? (forecast?.expectedDamage ?? 0) : -1);
  return plans.toSorted((a, b) => worth(b) - worth(a));
}

/** One plan for each weapon. */
export function planShots(view: VesselView, target: Vessel): Plan[] {
  return bestFirst(
    actorOf(view)!.mounts.map(({ id }) => planned(view, mountName(id), { type: 'fire', mount: id, target: target.id })),
  );
}

/** The acting vessel's best shot at each enemy that it can fire at now. */
export const bestShots = perObject((view: VesselView): Plan[] =>
  bestFirst(
    standingEnemies(view, view.side)
      .flatMap((enemy) => planShots(view, enemy).slice(0, 1))
      .filter(({ ready }) => ready),
  ),
);

/** One plan for each way of doing it, and never none. */
export function planChore(view: VesselView, chore: Chore): Plan[] {
  const actor = actorOf(view)!;
  const orElse = (plans: Plan[], title: string, refusal: string): Plan[] =>
    plans.length > 0 ? plans : [refused(title, refusal)];
  switch (chore) {
    case 'buy-card':
      return [planned(view, 'Buy a card', { type: chore })];
    case 'reload': {
      const spent = actor.mounts
        .filter(({ loaded, weapon }) => loaded !== weapon.shots)
        .toSorted((a, b) => a.loaded! - b.loaded!);
      return orElse(
        spent.map(({ id }) => planned(view, `Reload ${faultName(id)}`, { type: chore, mount: id })),
        'Reload',
        'All is loaded.',
      );
    }
    case 'repair': {
      const title = (fault: string): string => (fault === 'fire' ? 'Put out the fire' : `Repair ${faultName(fault)}`);
      return orElse(
        faultsOf(actor).map((fault) => planned(view, title(fault), { type: chore, fault })),
        'Repair',
        'No faults.',
      );
    }
    case 'change-level': {
      const level = otherLevel(actor);
      return [
        level
          ? planned(view, LEVEL_ORDERS[level], { type: chore, level })
          : refused('Dive or climb', 'Only submarines and airships can.'),
      ];
    }
  }
}

/** What is plainly worth doing with the AP that are left, the best first. */
export const usefulLeft = perObject((view: VesselView): Plan[] => {
  const chores = (['repair', 'reload', 'buy-card'] as const).map((chore) => planChore(view, chore)[0]!);
  return [...bestShots(view).slice(0, 1), ...chores].filter(({ ready }) => ready);
});

/** For the side that is acting or answering: the ways of doing what it asks for, the best first. */
export function plansOf(view: VesselView, wish: Wish<Chore>, pointed: Vessel | undefined, helm: Helm): Plan[] {
  if (wish && 'holding' in wish) {
    const { card, use } = wish.holding;
    return [planned(view, card.name, { type: use!, card: card.id })];
  }
  if (phaseOf(view) === 'answering') return [planned(view, 'Pass', { type: 'pass' })];
  if (wish) return planChore(view, wish.chore);
  if (!view.turn!.moved) return [planSail(view, helm)];
  const [suggested = planned(view, 'End turn', { type: 'end-turn' })] = usefulLeft(view);
  const aimedAt = suggested.forecast?.attack?.target;
  const target = pointed && pointed.side !== view.side ? pointed : view.figures.find(({ id }) => id === aimedAt);
  if (!target) return [suggested];
  const shots = planShots(view, target);
  return shots.length > 0 ? shots : [refused('Fire', 'It carries no weapon.')];
}
