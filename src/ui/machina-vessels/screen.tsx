import { computed } from '@preact/signals';
import type { Overlay } from '../../game/stage.ts';
import { isStanding } from '../../rules/machina-obscura/core/card-play.ts';
import type { VesselView } from '../../rules/machina-vessels/field.ts';
import { speedRefusal } from '../../rules/machina-vessels/speed.ts';
import type { VesselShapes } from '../../rules/machina-vessels/system.ts';
import { capitalised } from '../format.ts';
import { type Member, Roster } from '../hud/roster.tsx';
import { hudOf } from '../hud/wiring.ts';
import { CARD_SOUNDS } from '../machina-obscura/core/card-sounds.ts';
import '../machina-obscura/core/cards.css';
import type { Desk, Hud, SystemScreen } from '../system-screen.ts';
import { Controls } from './controls.ts';
import { KEYS } from './keys.ts';
import { allOverlays, landmarks, measure } from './overlays.ts';
import { Advantage } from './panels/advantage.tsx';
import { BottomBar } from './panels/bottom-bar.tsx';
import { Instruments } from './panels/instruments.tsx';
import { SidePanel } from './panels/side-panel.tsx';
import { ChartReader } from './reader.ts';
import { cuesOf } from './story/cues.ts';
import { logOf } from './story/log.ts';
import { lookOf, tableauOf } from './tokens.ts';
import './vessels.css';
import { FATES } from './words.ts';

const PRIMER = [
  [
    'Ring for speed',
    'Each turn opens with a secret Speed Card for every vessel, one step at most from its last. Then lay any Action Cards.',
  ],
  [
    'Steer, then fire',
    'A vessel must go as far as its card says, turning at the start and halfway. Choose a place or drag the ghost to steer; the gold button goes.',
  ],
  [
    'Bring arcs to bear',
    'A weapon fires only into its arc. A shot at a bow or a stern rakes, and halves armour. Slow vessels dodge badly.',
  ],
  [
    'Mind the rocks',
    'A collision hurts more the faster you go, and the edge of the field is a retreat. Choose an enemy to see where it could end.',
  ],
] as const;

function overlaysOf({ view, desk, phase, vessel, speed, pointedSpeed, plan, pointed, lenses }: Controls): Overlay[] {
  if (desk.showing.value) return landmarks(view);
  const own = phase.value === 'acting' || phase.value === 'ringing' ? vessel.value : null;
  const tried = own && speed.value && pointedSpeed.value;
  const pointing = {
    own,
    speed: tried && !speedRefusal(own, tried) ? tried : speed.value,
    plan: plan.value,
    pointed: pointed.value,
  };
  return allOverlays(view, pointing, lenses.value);
}

function createHud(desk: Desk<VesselShapes>): Hud {
  const controls = new Controls(desk);
  const { ends } = controls.ruler;
  const selected = computed(() => controls.vessel.value?.id);
  const planning = computed(() => overlaysOf(controls));
  const hud = hudOf(controls, {
    reader: new ChartReader(controls),
    tableau: () => tableauOf(controls.view, selected.value),
    overlays: () => (ends.value ? [...planning.value, ...measure(ends.value)] : planning.value),
    Top: Advantage,
    Side: SidePanel,
    Bottom: BottomBar,
    Tools: Instruments,
  });
  return { ...hud, input: { ...hud.input, grab: (square) => controls.grab(square) } };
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
  sounds: CARD_SOUNDS,
  primer: () => PRIMER,
  tableau: tableauOf,
  cues: cuesOf,
  log: logOf,
  forceOf: (view, side) => <Roster members={membersOf(view, side)} />,
  createHud,
};
