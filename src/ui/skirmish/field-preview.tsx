import type { JSX } from 'preact';
import { sidesOf } from '../../forces/sides.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { systemById } from '../../rules/systems.ts';
import { MapPreview } from '../menu/map-preview.tsx';

interface Props {
  /** As it was generated, so that a change of forces does not paint the ground again. */
  readonly ground: Scenario;
  readonly file: ScenarioFile;
}

/** The field, with each figure's base and the ground to be held. */
export function FieldPreview({ ground, file }: Props): JSX.Element {
  const { width, height } = systemById(ground.system).sizeOf(ground);
  // A place on a chart is a point, and on a map a square.
  const middle = file.chart ? 0 : 0.5;
  const spot = (x: number, y: number): { left: string; top: string } => ({
    left: `${(100 * (x + middle)) / width}%`,
    top: `${(100 * (y + middle)) / height}%`,
  });
  const zones = ground.sides[0]!.objectives.filter((objective) => objective.type === 'hold');
  return (
    <div class="field-preview" style={{ aspectRatio: `${width} / ${height}` }}>
      <MapPreview key={ground.id} scenario={ground} />
      {zones.map(({ at, radius }, i) => (
        <span key={i} class="zone" style={{ ...spot(at.x, at.y), width: `${(200 * (radius + middle)) / width}%` }}>
          <b>Hold</b>
        </span>
      ))}
      {sidesOf(file).flatMap(({ figures }, seat) =>
        figures.map(({ id, at }) => (
          <span key={id} class={`marker seat-${seat}`} style={spot(...at)}>
            <i class="base" />
          </span>
        )),
      )}
    </div>
  );
}
