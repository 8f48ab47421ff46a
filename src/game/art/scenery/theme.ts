import type { ThemeId } from '../../stage.ts';

/** The colours that make one setting's battlefield differ from another's. */
export interface SceneryTheme {
  /** Open ground, from its hollows to its driest patches. */
  readonly ground: readonly string[];
  readonly dirt: string;
  readonly shallows: string;
  readonly deeps: string;
  readonly wall: string;
  /** Daylight, from cloud shadow to full sun. The scenery is multiplied by it. */
  readonly daylight: readonly string[];
  readonly moonlight: readonly string[];
  readonly lamp: string;
}

export const SCENERY_THEMES: Record<ThemeId, SceneryTheme> = {
  crimson: {
    ground: ['#415a40', '#587048', '#737f50', '#958c60'],
    dirt: '#8f7853',
    shallows: '#3f8a8c',
    deeps: '#123a52',
    wall: '#c9c2b0',
    daylight: ['#aab6d6', '#d2d0d4', '#ffe8c4'],
    moonlight: ['#6078c0', '#7890d4'],
    lamp: '#ffc070',
  },
  machina: {
    ground: ['#4c3b30', '#65503e', '#78604a'],
    dirt: '#4a3a2c',
    shallows: '#2f7a74',
    deeps: '#0e2c38',
    wall: '#a8705a',
    daylight: ['#8c90b0', '#a4a0b0', '#bcb0ac'],
    moonlight: ['#5868a8', '#7080bc'],
    lamp: '#ffcc88',
  },
};
