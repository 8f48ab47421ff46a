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
};
