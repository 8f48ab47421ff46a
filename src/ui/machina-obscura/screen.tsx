import type { JSX } from 'preact';
import type { Overlay } from '../../game/stage.ts';
import { isStanding, type MachinaView } from '../../rules/machina-obscura/field.ts';
import type { MachinaShapes } from '../../rules/machina-obscura/system.ts';
import { GRID_KEYS, LENS_KEYS } from '../hud/grid-controls.ts';
import { LensSwitches } from '../hud/lens-switches.tsx';
import { type Member, Roster } from '../hud/roster.tsx';
import { hudOf } from '../hud/wiring.ts';
import type { Desk, Hud, SystemScreen } from '../system-screen.ts';
import './core/cards.css';
import { CARD_SOUNDS } from './core/card-sounds.ts';
import { Controls } from './controls.ts';
import { allOverlays, landmarks } from './overlays.ts';
import { Advantage } from './panels/advantage.tsx';
import { BottomBar } from './panels/bottom-bar.tsx';
import { SidePanel } from './panels/side-panel.tsx';
import { readerOf } from './reader.ts';
import { cuesOf } from './story/cues.ts';
import { logOf } from './story/log.ts';
import { lookOf, tableauOf } from './tokens.ts';

const KEYS = [
  ['Arrows', 'Move the cursor'],
  ...GRID_KEYS,
  ['1 to 9', 'Choose a card; again to play it'],
  ['L, W, B', 'Reload, change weapon, buy a card'],
  ['H', 'Hide or show your hand, between people'],
  LENS_KEYS,
] as const;

const PRIMER = [
  [
    'Lay cards first',
    'Each turn opens with cards laid face down. Used or not, they are gone at its end. Cards marked Answer or Instant stay in your hand.',
  ],
  [
    'Move, then act',
    'Once a character has spent AP, it cannot move. Choose a square or an enemy to see the odds, and again to commit.',
  ],
  [
    'Roll low',
    'W is this game’s letter for a die. An attack must hit on a W20, and then not be parried or dodged. Cover counts by itself: just stand behind it.',
  ],
  ['Keep drawing', 'New cards come only from critical damage, or for 2 AP once a turn.'],
] as const;

function Tools({ controls }: { controls: Controls }): JSX.Element {
  return (
    <LensSwitches
      controls={controls}
      reds={controls.lenses.value.danger ? ['Enemy can hit now', 'After moving'] : null}
    />
  );
}

function overlaysOf({ view, desk, square, pinned, phase, plan, lenses }: Controls): Overlay[] {
  if (desk.showing.value) return landmarks(view);
  const pointing = {
    square: square.value,
    firm: pinned.value !== null,
    plan: phase.value === 'acting' ? plan.value : null,
  };
  return allOverlays(view, pointing, lenses.value);
}

function createHud(desk: Desk<MachinaShapes>): Hud {
  const controls = new Controls(desk);
  return hudOf(controls, {
    reader: readerOf(controls),
    tableau: () => tableauOf(controls.view),
    overlays: () => overlaysOf(controls),
    Top: Advantage,
    Side: SidePanel,
    Bottom: BottomBar,
    Tools,
  });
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
  sounds: CARD_SOUNDS,
  primer: () => PRIMER,
  tableau: tableauOf,
  cues: cuesOf,
  log: logOf,
  forceOf: (view, side) => <Roster members={membersOf(view, side)} />,
  createHud,
};
