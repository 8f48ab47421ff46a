import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Overlay } from '../../game/stage.ts';
import { isDown, woundsOf } from '../../rules/china-bright/body.ts';
import { type Character, type ChinaView, isStanding } from '../../rules/china-bright/field.ts';
import type { ChinaShapes } from '../../rules/china-bright/system.ts';
import { counted, percent } from '../format.ts';
import { LENS_KEYS } from '../hud/grid-controls.ts';
import { LensSwitches } from '../hud/lens-switches.tsx';
import { lensOverlays } from '../hud/lenses.ts';
import { tagAbove } from '../hud/overlays.ts';
import { Roster } from '../hud/roster.tsx';
import { hudOf } from '../hud/wiring.ts';
import type { Desk, Hud, SystemScreen } from '../system-screen.ts';
import './china.css';
import { Controls } from './controls.ts';
import { declarations, draftOverlays, landmarks, lensField } from './overlays.ts';
import { BottomBar } from './panels/bottom-bar.tsx';
import { Order } from './panels/order.tsx';
import { SidePanel } from './panels/side-panel.tsx';
import { planningOf } from './planning/hinting.ts';
import { readerOf } from './reader.ts';
import { cuesOf } from './story/cues.tsx';
import { logOf } from './story/log.ts';
import { lookOf, tableauOf } from './tokens.ts';

const KEYS = [
  ['Enter', 'Do what the gold button says'],
  ['Arrows, then Enter', 'Choose where to move'],
  ['T, then Enter', 'Choose a target'],
  ['1 to 3', 'Choose a weapon'],
  ['C, A', 'Called Shot; at armour'],
  ['G, H, M, D', 'Guard, shove, first aid, douse'],
  ['N, L', 'Add an action; an alternative'],
  ['Backspace', 'Take back the last part'],
  ['1 to 0', 'Take a wound in that box'],
  ['E', 'Declare as it stands; keep the wounds'],
  LENS_KEYS,
] as const;

const PRIMER = [
  [
    'Matches are lands',
    'Everyone declares, and then throws a pool of d10. Three 7s are the land 3x7: Width 3, Height 7. No match is a miss.',
  ],
  [
    'Height acts first',
    'Lands act from 10 down. A hit writes its Width in the wound box of its Height, unless armour stops all of it.',
  ],
  [
    'You choose your wound',
    'The defender may flex the hit: 3x7 can be 2x8 or 4x6. Wide wounds cost dice, and high ones kill.',
  ],
  [
    'Full tiers put you out',
    'All Soft or all Serious boxes filled is Down. Both Severe, or the Critical, is Dying. Extras drop at any Serious wound.',
  ],
] as const;

function overlaysOf(controls: Controls): Overlay[] {
  const { view, desk } = controls;
  const moving = desk.showing.value && view.step !== 'declare' && view.step !== 'roll' && view.step !== 'settle';
  if (moving) return landmarks(view);
  const [at, draft] = [controls.square.value, controls.declarer.preview.value];
  return [
    ...landmarks(view),
    ...lensOverlays(lensField(view), controls.lenses.value, at, controls.actor.value?.id),
    ...declarations(view),
    ...(draft ? draftOverlays(view, draft, controls.pointed.value ? controls.declarer.firm.value! : draft) : []),
    ...controls.declarer.prospects.value.map(({ target, chance }) => tagAbove(target.at, percent(chance!), 'aim')),
    ...(at && draft
      ? [{ kind: 'cursor', at, tone: draft.refusal ? 'bad' : 'chalk', firm: controls.pinned.value !== null } as const]
      : []),
  ];
}

function Tools({ controls }: { controls: Controls }): JSX.Element {
  return (
    <LensSwitches
      controls={controls}
      reds={controls.lenses.value.danger ? ['Enemy can hit now', 'After moving'] : null}
    />
  );
}

function createHud(desk: Desk<ChinaShapes>): Hud {
  const controls = new Controls(desk);
  const selected = computed(() => controls.actor.value?.id);
  return {
    ...hudOf(controls, {
      reader: readerOf(controls),
      tableau: () => tableauOf(controls.view, selected.value),
      overlays: () => overlaysOf(controls),
      Top: Order,
      Side: SidePanel,
      Bottom: BottomBar,
      Tools,
    }),
    standingOrder: (view: ChinaView) => controls.notebook.standingOrder(view),
    planning: planningOf(controls),
    rewound: () => controls.notebook.unseal(),
  };
}

function noteOn(view: ChinaView, character: Character): string {
  const { status, dying, profile } = character;
  if (status !== 'in') return { dropped: 'Dropped', dead: 'Dead', gone: 'Gone' }[status];
  if (dying || isDown(character)) return dying ? 'Dying' : 'Down';
  return view.outcome ? counted(woundsOf(character).length, 'wound') : profile.name;
}

export const chinaScreen: SystemScreen<ChinaShapes> = {
  theme: 'china',
  roundName: 'Round',
  keys: KEYS,
  primer: () => PRIMER,
  tableau: tableauOf,
  cues: cuesOf,
  log: logOf,
  forceOf: (view, side) => (
    <Roster
      members={view.figures
        .filter((character) => character.side === side)
        .map((character) => ({
          id: character.id,
          look: lookOf(view, character),
          note: noteOn(view, character),
          fallen: !isStanding(character),
        }))}
    />
  ),
  createHud,
};
