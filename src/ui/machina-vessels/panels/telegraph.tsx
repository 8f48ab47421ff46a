import type { JSX } from 'preact';
import { SPEEDS, type Vessel } from '../../../rules/machina-vessels/field.ts';
import { distanceAt, SPEED_NAMES, speedRefusal } from '../../../rules/machina-vessels/speed.ts';
import { classes } from '../../format.ts';
import { inLengths } from '../charting.ts';
import type { Controls } from '../controls.ts';

/** The seven Speed Cards, on the rim of an engine telegraph. Its handle points at the one chosen. */
export function Telegraph({ controls, vessel }: { controls: Controls; vessel: Vessel }): JSX.Element {
  const chosen = controls.speed.value!;
  return (
    <div
      class="telegraph"
      role="group"
      aria-label={`${vessel.name}’s Speed Cards`}
      onPointerLeave={() => (controls.pointedSpeed.value = null)}
    >
      {SPEEDS.map((speed, i) => {
        const refusal = speedRefusal(vessel, speed);
        const distance = distanceAt(vessel, speed);
        return (
          <button
            key={speed}
            class={classes('bare', distance < 0 && 'aback', distance === 0 && 'stop')}
            style={{ '--i': i - 3 }}
            aria-label={SPEED_NAMES[speed]}
            title={refusal ?? undefined}
            aria-pressed={speed === chosen}
            aria-disabled={refusal !== null}
            onPointerEnter={() => (controls.pointedSpeed.value = speed)}
            onClick={() => controls.chooseSpeed(speed)}
          >
            <kbd>{i + 1}</kbd>
            <b>{SPEED_NAMES[speed].replace(' ', '\n')}</b>
            <small>{speed === vessel.speed ? `${inLengths(distance)} · last` : inLengths(distance)}</small>
          </button>
        );
      })}
      <i class="handle" style={{ '--i': SPEEDS.indexOf(chosen) - 3 }} />
    </div>
  );
}
