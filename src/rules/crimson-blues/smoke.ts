import type { Cloud } from './field.ts';
import type { Play } from './play.ts';

export function setClouds({ field }: Play, clouds: readonly Cloud[]): void {
  field.clouds = clouds;
  field.changes = { ...field.changes, smoke: clouds.flatMap((cloud) => cloud.squares) };
}

export function liftClouds(play: Play, lifts: (cloud: Cloud) => boolean): void {
  const { clouds } = play.field;
  if (clouds.some(lifts))
    setClouds(
      play,
      clouds.filter((cloud) => !lifts(cloud)),
    );
}
