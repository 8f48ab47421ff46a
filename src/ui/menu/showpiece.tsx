// One shot on a painted field, with its true forecast and a die to try it with.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { DrawnRay } from '../../game/stage.ts';
import { classes, percent, signed } from '../format.ts';
import { Die } from '../parts/gauges.tsx';
import { CATALOGUE } from './catalogue.ts';
import { pictureOf } from './pictures.ts';
import './showpiece.css';

const { area, firer, target, rays, chance, level, lowestFace, modifiers } = CATALOGUE.shot;
const SIDES = 20;
const FACES = Array.from({ length: SIDES }, (_, i) => i + 1);
/** In squares: a ray starts and ends at the rim of a base. */
const RIM = 0.5;
const CORNERS = 'M-.6-.3v-.3h.3M.3-.6h.3v.3M.6.3v.3h-.3M-.3.6h-.3v-.3';

function Ray({ from, to, stop, graze }: DrawnRay): JSX.Element {
  const share = RIM / Math.hypot(to.x - from.x, to.y - from.y);
  const along = (part: number): string => `${from.x + (to.x - from.x) * part} ${from.y + (to.y - from.y) * part}`;
  const turn = stop ?? graze;
  const bend = turn ? `${turn.x} ${turn.y}` : along(1 - share);
  return (
    <g class={classes('ray', stop && 'stopped')}>
      <path d={`M${along(share)}L${bend}`} pathLength={1} />
      {turn && <path class="beyond" d={`M${bend}L${along(1 - share)}`} />}
      {turn && <circle cx={turn.x} cy={turn.y} r={0.055} />}
    </g>
  );
}

/** The middle of the shot lies at the middle of this box, and the rest of the field spreads out behind the screen. */
export function Field(): JSX.Element {
  const [x, y, width, height] = area;
  const placing = {
    '--columns': width,
    '--across': (firer.at.x + target.at.x + 1) / 2 - x,
    '--down': (firer.at.y + target.at.y + 1) / 2 - y,
  };
  return (
    <div class="title-field" style={placing}>
      <svg
        viewBox={area.join(' ')}
        role="img"
        aria-label={`At a border post, ${firer.name} aims at ${target.name}, who has taken cover.`}
      >
        <image href={pictureOf('title')} x={x} y={y} width={width} height={height} />
        {rays.map((ray, i) => (
          <Ray key={i} {...ray} />
        ))}
        <g class="reticle" transform={`translate(${target.at.x + 0.5} ${target.at.y + 0.5})`}>
          <path d={CORNERS} />
          <rect x={-0.55} y={-1.28} width={1.1} height={0.54} rx={0.06} />
          <text transform="translate(0 -0.87) scale(0.02)">{percent(chance)}</text>
        </g>
      </svg>
    </div>
  );
}

export function Odds(): JSX.Element {
  const rolls = useSignal<readonly number[]>([]);
  const roll = (): void => void (rolls.value = [...rolls.value, 1 + Math.floor(Math.random() * SIDES)]);
  const last = rolls.value.at(-1);
  const hits = rolls.value.filter((face) => face >= lowestFace).length;
  return (
    <section class="title-odds" aria-label="The odds of this shot">
      <h2 class="heading">
        Forecast
        <small>
          <b class="name seat-0">{firer.name}</b> at <b class="name seat-1">{target.name}</b>
        </small>
      </h2>
      <p class="title-chance">
        <strong>{percent(chance)}</strong>
        <span>
          to hit
          <small>
            {SIDES + 1 - lowestFace} faces in {SIDES}
          </small>
        </span>
        <Die big sides={SIDES} face={`${lowestFace}+`} tone="lit" />
      </p>
      <ul>
        {modifiers.map(({ name, reason, value }) => (
          <li key={name}>
            <p>
              {name}
              <small>{reason}</small>
            </p>
            <strong class={value < 0 ? 'bad' : 'good'}>{signed(value)}</strong>
          </li>
        ))}
        <li>
          <p>To reach level {level}</p>
          <strong class="aim">{lowestFace}+</strong>
        </li>
      </ul>
      <p class="title-faces" aria-hidden="true">
        {FACES.map((face) => (
          <i key={face} class={classes('die d20', face >= lowestFace && 'lit', face === last && 'landed')}>
            {face}
          </i>
        ))}
      </p>
      <div class="title-roll">
        <button onClick={roll}>Roll it</button>
        <p aria-live="polite">
          {last !== undefined && (
            <>
              <b key={rolls.value.length} class={last >= lowestFace ? 'good' : undefined}>
                {last}: a {last >= lowestFace ? 'hit' : 'miss'}
              </b>
              <small>
                {hits} of {rolls.value.length} so far
              </small>
            </>
          )}
        </p>
      </div>
    </section>
  );
}
