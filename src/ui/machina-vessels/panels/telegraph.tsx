import type { JSX } from 'preact';
import { SPEEDS, type Vessel } from '../../../rules/machina-vessels/field.ts';
import { distanceAt, SPEED_NAMES, speedRefusal } from '../../../rules/machina-vessels/speed.ts';
import { classes } from '../../format.ts';
import { inLengths } from '../charting.ts';
import type { Controls } from '../controls.ts';

const RIVETS = Array.from({ length: 15 }, (_, i) => (i - 7) * 12);

/** The rim and the gear, round the origin at the middle of the dial's foot. */
function Brasswork(): JSX.Element {
  return (
    <svg viewBox="-100 -100 200 110" aria-hidden="true">
      <linearGradient id="telegraph-brass" x1="0" y1="0" x2="1" y2="0.4">
        <stop offset="0" stop-color="#b98a38" />
        <stop offset="0.25" stop-color="#fbe6a4" />
        <stop offset="0.6" stop-color="#b98a38" />
        <stop offset="1" stop-color="#ecc870" />
      </linearGradient>
      <path class="rim" d="M-96 10V0a96 96 0 0 1 192 0v10" />
      {RIVETS.map((angle) => (
        <circle key={angle} class="rivet" cy="-96" r="1.5" transform={`rotate(${angle})`} />
      ))}
      <g class="handle">
        <circle class="teeth" r="29" pathLength={40} />
        <circle class="gear" r="24" />
        <path class="spokes" d="M-20 -11L20 11M-20 11L20 -11M0 0V22" />
        <path class="needle" d="M0 -46l7 13h-4L5 0H-5l2 -33h-4z" />
        <circle class="needle" r="8" />
      </g>
    </svg>
  );
}

/** The seven Speed Cards, as the dial of an engine telegraph. Its handle points at the one chosen. */
export function Telegraph({ controls, vessel }: { controls: Controls; vessel: Vessel }): JSX.Element {
  const chosen = controls.speed.value!;
  return (
    <div
      class="telegraph"
      role="group"
      aria-label={`${vessel.name}’s Speed Cards`}
      style={{ '--chosen': SPEEDS.indexOf(chosen) - 3 }}
      onPointerLeave={() => (controls.pointedSpeed.value = null)}
    >
      <Brasswork />
      {SPEEDS.map((speed, i) => {
        const refusal = speedRefusal(vessel, speed);
        const distance = distanceAt(vessel, speed);
        const [amount, way] = SPEED_NAMES[speed].split(' ');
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
            <span>
              <b>{amount}</b> <i>{way}</i>
              <small>{speed === vessel.speed ? 'Now' : inLengths(distance)}</small>
            </span>
            <kbd>{i + 1}</kbd>
          </button>
        );
      })}
    </div>
  );
}
