import { computed } from '@preact/signals';
import { isStanding, type MachinaView } from '../../rules/machina-obscura/field.ts';
import type { MachinaShapes } from '../../rules/machina-obscura/system.ts';
import { GRID_KEYS } from '../hud/grid-controls.ts';
import { LensSwitches } from '../hud/lens-switches.tsx';
import { type Member, Roster } from '../hud/roster.tsx';
import type { Desk, Hud, SystemScreen } from '../system-screen.ts';
import './core/cards.css';
import { Controls } from './controls.ts';
import { allOverlays, landmarks } from './overlays.ts';
import { Advantage } from './panels/advantage.tsx';
import { BottomBar } from './panels/bottom-bar.tsx';
import { SidePanel } from './panels/side-panel.tsx';
import { cuesOf } from './story/cues.ts';
import { logOf } from './story/log.ts';
import { lookOf, tableauOf } from './tokens.ts';

const KEYS = [
  ['1 to 9', 'Choose a card; again to play it'],
  ['L, W, B', 'Reload, change weapon, buy a card'],
  ['H', 'Hide or show your hand, between people'],
  ...GRID_KEYS,
] as const;

const PRIMER = [
  [
    'Lay cards first',
    'Each turn opens with cards laid face down. Used or not, they are gone at its end. Cards marked Answer or Instant stay in your hand.',
  ],
  [
    'Move, then act',
    'Once a character has spent AP, it cannot move. Point to see the odds, click to choose, and again to commit.',
  ],
  [
    'Roll low',
    'W is this game’s letter for a die. An attack must hit on a W20, and then not be parried or dodged. Cover counts by itself: just stand behind it.',
  ],
  ['Keep drawing', 'New cards come only from critical damage, or for 2 AP once a turn.'],
] as const;

function createHud(desk: Desk<MachinaShapes>): Hud {
  const controls = new Controls(desk);
  return {
    tableau: computed(() => tableauOf(desk.view.value)),
    overlays: computed(() => {
      if (desk.showing.value) return landmarks(desk.view.value);
      const { square, pinned, phase, plan, lenses } = controls;
      const pointing = {
        square: square.value,
        firm: pinned.value !== null,
        plan: phase.value === 'acting' ? plan.value : null,
      };
      return allOverlays(desk.view.value, pointing, lenses.value);
    }),
    input: controls.input,
    press: (event) => controls.press(event),
    Top: () => <Advantage controls={controls} />,
    Side: () => <SidePanel controls={controls} />,
    Bottom: () => <BottomBar controls={controls} />,
    Tools: () => (
      <LensSwitches
        controls={controls}
        reds={controls.lenses.value.danger ? ['Enemy can hit now', 'After moving'] : null}
      />
    ),
  };
}

function membersOf(view: MachinaView, side: string): Member[] {
  return view.figures
    .filter((character) => character.side === side)
    .map((character) => {
      const { id, vitality, profile } = character;
      const note = !isStanding(character) ? 'Out' : view.outcome ? `${vitality}/${profile.vitality}` : profile.name;
      return { id, look: lookOf(view, character), note, fallen: !isStanding(character) };
    });
}

export const machinaScreen: SystemScreen<MachinaShapes> = {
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
