import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Overlay } from '../../game/stage.ts';
import type { CrimsonView } from '../../rules/crimson-blues/field.ts';
import type { CrimsonShapes } from '../../rules/crimson-blues/system.ts';
import { GRID_KEYS, LENS_KEYS } from '../hud/grid-controls.ts';
import { LensSwitches } from '../hud/lens-switches.tsx';
import { hudOf } from '../hud/wiring.ts';
import type { Desk, Hud, SystemScreen } from '../system-screen.ts';
import { Controls } from './controls.ts';
import { allOverlays } from './overlays/all-overlays.ts';
import { landmarks } from './overlays/areas.ts';
import { ActionBar } from './panels/action-bar.tsx';
import { Force } from './panels/force.tsx';
import { Initiative } from './panels/initiative.tsx';
import { SidePanel } from './panels/side-panel.tsx';
import { readerOf } from './reader.ts';
import { cuesOf } from './story/cues.ts';
import { logOf } from './story/log.ts';
import { tableauOf } from './tokens.ts';

const KEYS = [
  ['Arrows', 'Move the cursor'],
  ...GRID_KEYS,
  ['1 to 0', 'Choose an action; again for its next kind'],
  ['W', 'Next weapon'],
  ['N', 'Next member of a Roving party'],
  LENS_KEYS,
] as const;

function redsOf({ view, lenses }: Controls): readonly [string, string] | null {
  if (lenses.value.danger) return ['Enemy hits at full effect', 'Enemy hits with a range penalty'];
  return view.engagement || view.outcome ? null : ['Easily noticed', 'Watched, but dark'];
}

function Tools({ controls }: { controls: Controls }): JSX.Element {
  return <LensSwitches controls={controls} reds={redsOf(controls)} />;
}

function overlaysOf({ view, desk, square, pinned, actor, plan, lenses }: Controls): Overlay[] {
  if (desk.showing.value) return landmarks(view);
  const pointing = { square: square.value, firm: pinned.value !== null, actor: actor.value, plan: plan.value };
  return allOverlays(view, pointing, lenses.value);
}

function createHud(desk: Desk<CrimsonShapes>): Hud {
  const controls = new Controls(desk);
  const selected = computed(() => controls.actor.value?.id);
  return hudOf(controls, {
    reader: readerOf(controls),
    tableau: () => tableauOf(controls.view, selected.value),
    overlays: () => overlaysOf(controls),
    Top: Initiative,
    Side: SidePanel,
    Bottom: ActionBar,
    Tools,
  });
}

function primer({ party, side }: CrimsonView): (readonly [string, string])[] {
  const roving = [
    'Roving',
    'Walk freely until a sentry notices you. Open combat first, and your whole party gets a free turn.',
  ] as const;
  return [
    ...(party === side ? [roving] : []),
    [
      'Choose, then commit',
      'Choose a square or an enemy to see the odds, and choose it again to commit. A turn has 3 AP.',
    ],
    [
      'Cover must be taken',
      'Sandbags do nothing until you spend 1 AP on Take Cover beside them. It lasts until you move.',
    ],
    [
      'Fix, then flank',
      'Shoot or suppress an enemy through its cover to fix it. Then a shot from an open side is Easy.',
    ],
    ['Two ways to fall', 'A figure is Downed at 0 HP, or at 0 CHP: the thin white bar, which Critical Hits take.'],
  ];
}

export const crimsonScreen: SystemScreen<CrimsonShapes> = {
  theme: 'crimson',
  roundName: 'Round',
  keys: KEYS,
  primer,
  tableau: (view) => tableauOf(view),
  cues: cuesOf,
  log: logOf,
  forceOf: (view, side) => <Force view={view} side={side} />,
  createHud,
};
