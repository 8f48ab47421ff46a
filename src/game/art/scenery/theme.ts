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
    ground: ['#38553c', '#4f6e42', '#6c8049', '#94905a'],
    dirt: '#8f7853',
    shallows: '#3f8a8c',
    deeps: '#123a52',
    wall: '#c9c2b0',
    daylight: ['#98a6cc', '#c2c2cc', '#ffe4bc'],
    moonlight: ['#4e62a8', '#6278bc'],
    lamp: '#ffc070',
  },
};
