import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Overlay } from '../../game/stage.ts';
import type { CyborgView } from '../../rules/cyborg-commando/field.ts';
import type { CyborgShapes } from '../../rules/cyborg-commando/system.ts';
import { LensSwitches } from '../hud/lens-switches.tsx';
import { lensOverlays } from '../hud/lenses.ts';
import { type Member, Roster } from '../hud/roster.tsx';
import { hudOf } from '../hud/wiring.ts';
import type { Desk, Hud, SystemScreen } from '../system-screen.ts';
import { Controls } from './controls.ts';
import './cyborg.css';
import { KEYS } from './keys.ts';
import { landmarks, lensField, planOverlays } from './overlays.ts';
import { BottomBar } from './panels/bottom-bar.tsx';
import { Company } from './panels/company.tsx';
import { SidePanel } from './panels/side-panel.tsx';
import { planningOf } from './planning/hinting.ts';
import { readerOf } from './reader.ts';
import { cuesOf } from './story/cues.ts';
import { logOf } from './story/log.ts';
import { lookOf, tableauOf } from './tokens.ts';

const PRIMER = [
  [
    'Announce, then watch',
    'Both sides choose the whole turn’s actions in secret. Then ten phases play them out, each weapon in its own phase.',
  ],
  [
    'Move between shots',
    'Draw a route once. A figure walks 2 m in each phase in which it does nothing else. Pause to change it.',
  ],
  [
    'Two dice, multiplied',
    'The product must reach the target’s Defense Value for that form of attack. Choose an enemy to see what it is weak against.',
  ],
  [
    'Power runs out',
    'A cyborg’s built-in weapons cost Power Units (PU). So does PAD, its aiming program, which adds to the roll. None comes back.',
  ],
] as const;

function overlaysOf(controls: Controls): Overlay[] {
  const { view, desk } = controls;
  if (desk.showing.value) return landmarks(view);
  const [actor, at] = [controls.actor.value, controls.square.value];
  const overlays = [...landmarks(view), ...lensOverlays(lensField(view), controls.lenses.value, at, actor?.id)];
  if (!actor || !desk.myTurn.value) return overlays;
  const planning = {
    actor: actor.id,
    choice: controls.choice.value,
    aim: controls.aim.value,
  };
  overlays.push(...planOverlays(controls.previewed.value, planning));
  return at ? [...overlays, { kind: 'cursor', at, tone: 'chalk', firm: controls.pinned.value !== null }] : overlays;
}

function Tools({ controls }: { controls: Controls }): JSX.Element {
  return (
    <LensSwitches
      controls={controls}
      reds={controls.lenses.value.danger ? ['Enemy can hit now', 'After five phases'] : null}
    />
  );
}

function createHud(desk: Desk<CyborgShapes>): Hud {
  const controls = new Controls(desk);
  // While the phases run, a new tableau would cut into their animation.
  const selected = computed(() => (desk.myTurn.value ? controls.actor.value?.id : undefined));
  return {
    ...hudOf(controls, {
      reader: readerOf(controls),
      tableau: () => tableauOf(controls.view, selected.value),
      overlays: () => overlaysOf(controls),
      Top: Company,
      Side: SidePanel,
      Bottom: BottomBar,
      Tools,
    }),
    standingOrder: (view: CyborgView) => controls.standingOrder(view),
    planning: planningOf(controls),
    rewound: () => controls.notebook.unseal(),
  };
}

function membersOf(view: CyborgView, side: string): Member[] {
  return view.figures
    .filter((fighter) => fighter.side === side)
    .map((fighter) => {
      const { id, status, ip, profile, arrives } = fighter;
      const notes = {
        out: 'Out',
        awaited: `Due in turn ${arrives}`,
        standing: view.outcome ? `${ip}/${profile.ip}` : profile.name,
      };
      return { id, look: lookOf(view, fighter), note: notes[status], fallen: status === 'out' };
    });
}

export const cyborgScreen: SystemScreen<CyborgShapes> = {
  theme: 'cyborg',
  roundName: 'Turn',
  keys: KEYS,
  primer: () => PRIMER,
  tableau: tableauOf,
  cues: cuesOf,
  log: logOf,
  forceOf: (view, side) => <Roster members={membersOf(view, side)} />,
  createHud,
};
