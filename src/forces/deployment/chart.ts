import { squaresOf } from '../../rules/board/square.ts';
import { InputError, parseOrRefuse } from '../../rules/input-error.ts';
import type { Design } from '../../rules/machina-vessels/content.ts';
import type { Pose } from '../../rules/machina-vessels/field.ts';
import { groundUnder, isOffTheField, overlaps } from '../../rules/machina-vessels/hulls.ts';
import { perObject } from '../../rules/memo.ts';
import { chartSchema } from '../../rules/open-field/chart-schema.ts';
import { LENGTH } from '../../rules/open-field/chart.ts';
import { ahead, HEADINGS, span } from '../../rules/open-field/geometry.ts';
import type { Stock, Written } from '../armoury.ts';
import { sidesOf } from '../sides.ts';
import { type Deployment, type Stand, standOfSeat } from './deployment.ts';

/** In lengths: the room between two middles, and the clear run that a vessel needs ahead of it. */
const BERTH = 3;
const RUN = [2, 4, 7];

const chartOf = perObject((written: object) => parseOrRefuse(chartSchema, written, 'The chart is not valid'));

function poseOf({ at: [x, y], heading = 0 }: Stand): Pose {
  return { at: { x: x * LENGTH, y: y * LENGTH }, heading: (heading * HEADINGS) / 360 };
}

export function onChart(designOf: (figure: Written, own: Stock) => Design): Deployment {
  return {
    standFor(file, figure, own, near) {
      const chart = chartOf(file.chart as object);
      const design = designOf(figure, own);
      const wanted = typeof near === 'number' ? standOfSeat(near, chart.width, chart.height, 6) : near;
      const others = sidesOf(file).flatMap(({ figures }) =>
        figures.map((other) => ({ ...poseOf(other), design: designOf(other, own) })),
      );
      const fits = (pose: Pose): boolean =>
        !isOffTheField(chart, pose.at) &&
        !groundUnder(chart, design, pose) &&
        !others.some((other) => overlaps(design, pose, other));
      const runs = others.flatMap((other) =>
        RUN.map((run) => ({ ...other, at: ahead(other.at, other.heading, run * LENGTH) })),
      );
      const hasRoom = (pose: Pose): boolean =>
        others.every(({ at }) => span(at, pose.at) >= BERTH * LENGTH) &&
        !runs.some((run) => overlaps(design, pose, run)) &&
        [0, ...RUN].every((run) => fits({ ...pose, at: ahead(pose.at, pose.heading, run * LENGTH) }));
      const away = (stand: Stand): number => span(poseOf(stand).at, poseOf(wanted).at);
      const stands = squaresOf([2, 2, chart.width - 3, chart.height - 3])
        .map(({ x, y }): Stand => ({ at: [x, y], heading: wanted.heading ?? 0 }))
        .toSorted((a, b) => away(a) - away(b));
      const found = stands.find((stand) => hasRoom(poseOf(stand))) ?? stands.find((stand) => fits(poseOf(stand)));
      if (!found) throw new InputError(`This chart has no room on ground that ${design.name} can enter.`);
      return found;
    },
  };
}
