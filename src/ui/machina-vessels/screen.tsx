import { computed } from '@preact/signals';
import { isStanding } from '../../rules/machina-obscura/core/card-play.ts';
import type { VesselView } from '../../rules/machina-vessels/field.ts';
import { speedRefusal } from '../../rules/machina-vessels/speed.ts';
import type { VesselShapes } from '../../rules/machina-vessels/system.ts';
import { capitalised } from '../format.ts';
import { type Member, Roster } from '../hud/roster.tsx';
import '../machina-obscura/core/cards.css';
import type { Desk, Hud, SystemScreen } from '../system-screen.ts';
import { Controls } from './controls.ts';
import { allOverlays, landmarks, measure } from './overlays.ts';
import { Advantage } from './panels/advantage.tsx';
import { BottomBar } from './panels/bottom-bar.tsx';
import { Instruments } from './panels/instruments.tsx';
import { SidePanel } from './panels/side-panel.tsx';
import { cuesOf } from './story/cues.ts';
import { logOf } from './story/log.ts';
import { lookOf, tableauOf } from './tokens.ts';
import './vessels.css';
import { FATES } from './words.ts';

const KEYS = [
  ['Enter', 'Do what the gold button says'],
  ['1 to 7, or ← →', 'Choose a Speed Card'],
  ['← → and ↑ ↓', 'Turn at the start, and halfway'],
  ['T, W', 'Next target, next weapon'],
  ['1 to 9', 'Choose a card; again to play it'],
  ['L, P, D, B', 'Reload, repair, dive or climb, buy a card'],
  ['E, I', 'End the turn, inspect a vessel'],
  ['M, X, R', 'Ruler, enemy moves, arcs'],
  ['H', 'Hide or show your hand, between people'],
] as const;

const PRIMER = [
  [
    'Ring for speed',
    'Each turn opens with a secret Speed Card for every vessel, one step at most from its last. Then lay any Action Cards.',
  ],
  [
    'Steer, then fire',
    'A vessel must go as far as its card says, turning at the start and halfway. Point or drag to steer; click twice to go.',
  ],
  [
    'Bring arcs to bear',
    'A weapon fires only into its arc. A shot at a bow or a stern rakes, and halves armour. Slow vessels dodge badly.',
  ],
  [
    'Mind the rocks',
    'A collision hurts more the faster you go, and the edge of the field is a retreat. Point at an enemy to see where it could end.',
  ],
] as const;

function createHud(desk: Desk<VesselShapes>): Hud {
  const controls = new Controls(desk);
  const selected = computed(() => controls.vessel.value?.id);
  const planning = computed(() => {
    if (desk.showing.value) return landmarks(desk.view.value);
    const { phase, vessel, speed, pointedSpeed, plan, pointed, lenses } = controls;
    const own = phase.value === 'acting' || phase.value === 'ringing' ? vessel.value : null;
    const tried = own && speed.value && pointedSpeed.value;
    const pointing = {
      own,
      speed: tried && !speedRefusal(own, tried) ? tried : speed.value,
      plan: plan.value,
      pointed: pointed.value,
    };
    return allOverlays(desk.view.value, pointing, lenses.value);
  });
  return {
    tableau: computed(() => tableauOf(desk.view.value, selected.value)),
    overlays: computed(() =>
      controls.ruler.ends.value ? [...planning.value, ...measure(controls.ruler.ends.value)] : planning.value,
    ),
    input: { ...controls.input, grab: (square) => controls.grab(square) },
    press: (event) => controls.press(event),
    Top: () => <Advantage controls={controls} />,
    Side: () => <SidePanel controls={controls} />,
    Bottom: () => <BottomBar controls={controls} />,
    Tools: () => <Instruments controls={controls} />,
  };
}

function membersOf(view: VesselView, side: string): Member[] {
  return [...view.figures, ...view.unseen]
    .filter((vessel) => vessel.side === side)
    .map((vessel) => {
      const { id, vitality, design } = vessel;
      const fate = 'retreated' in vessel && vessel.retreated ? 'Left' : capitalised(FATES[design.kind]);
      const note = !isStanding(vessel) ? fate : view.outcome ? `${vitality}/${design.hull}` : design.name;
      return { id, look: lookOf(view, vessel), note, fallen: !isStanding(vessel) };
    });
}

export const vesselScreen: SystemScreen<VesselShapes> = {
  theme: 'machina',
  roundName: 'Turn',
  keys: KEYS,
  primer: () => PRIMER,
  tableau: tableauOf,
  cues: cuesOf,
  log: logOf,
  forceOf: (view, side) => <Roster members={membersOf(view, side)} />,
  createHud,
};
