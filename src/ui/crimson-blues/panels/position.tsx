import type { JSX } from 'preact';
import { terrainAt } from '../../../rules/board/board.ts';
import { isLit } from '../../../rules/board/light.ts';
import type { Square } from '../../../rules/board/square.ts';
import { coverAtHand, FULL_COVER_BELOW } from '../../../rules/crimson-blues/cover.ts';
import { actorOf, boardFor, type CrimsonView } from '../../../rules/crimson-blues/field.ts';
import { has, isVehicle } from '../../../rules/crimson-blues/figure.ts';
import { shotCheck } from '../../../rules/crimson-blues/shot.ts';
import { Words } from '../../battle/log.tsx';
import { capitalised, percent } from '../../format.ts';
import { Icon } from '../../parts/icon.tsx';
import type { Controls } from '../controls.ts';
import { oddsInBrief, type Plan } from '../planning/plan.ts';
import { type Prospect, prospectsOf, shotsDrawnBy } from '../planning/prospects.ts';
import { Cast } from '../story/cast.ts';

export function describeGround(view: CrimsonView, square: Square): string {
  const board = boardFor(view);
  const { name, cost, cover, visible, blocksSight } = terrainAt(board, square);
  return [
    name === 'floor' ? 'Open ground' : capitalised(name),
    cost > 1 && `costs ${cost}`,
    blocksSight && 'blocks sight',
    cover > 0 && `${visible < FULL_COVER_BELOW ? 'Full' : 'Half'} Cover`,
    view.map.dark && (isLit(board, square) ? 'lit' : 'dark'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function Attack({ prospect: { attack, later } }: { prospect: Prospect }): JSX.Element {
  if (!attack?.forecast) return <td>–</td>;
  const flanked = attack.forecast.modifiers.some(({ name }) => name === 'Flanked');
  return (
    <td class={later ? '' : 'aim'}>
      <small>
        {flanked && 'Flanks! '}
        {later ? 'next turn' : attack.choice.name.replace(' Fire', '')}
      </small>
      {oddsInBrief(attack.forecast)}
    </td>
  );
}

/** The odds both ways between the actor and each enemy, from where it stands or where its plan would take it. */
export function Position({ controls, plan }: { controls: Controls; plan: Plan }): JSX.Element {
  const { view } = controls;
  const there = plan.journey?.arrival ?? view;
  const actor = actorOf(there)!;
  const cast = new Cast(view);
  const prospects = prospectsOf(there);
  const sheltered = has(actor, 'cover');
  const couldShelter = !sheltered && !isVehicle(actor) && coverAtHand(boardFor(there), actor.at);
  return (
    <>
      {plan.journey &&
        shotsDrawnBy(view, plan.actor, plan.journey.path).map((shot) => (
          <p key={shot.firer.id} class="warning">
            <Words
              text={[
                cast.name(shot.firer.id),
                ` is on Overwatch: ${percent(shotCheck(shot).chance)} to hit on the way.`,
              ]}
            />
          </p>
        ))}
      {prospects.length === 0 ? (
        <p class="note">No known enemy is in sight from {plan.journey ? 'there' : 'here'}.</p>
      ) : (
        <table class="odds-table">
          <thead>
            <tr>
              <th>From {plan.journey ? 'there' : 'here'}</th>
              <th>You hit</th>
              <th title="With Aimed Fire, from where it stands now">Hits you</th>
              {couldShelter && <th title="If you Take Cover">In cover</th>}
            </tr>
          </thead>
          <tbody>
            {prospects.map((prospect) => (
              <tr key={prospect.enemy.id}>
                <th scope="row">
                  {plan.journey || !prospect.attack ? (
                    <Words text={[cast.name(prospect.enemy.id)]} />
                  ) : (
                    // The enemy may be off the screen. Keys have T for this.
                    <button class="target" tabIndex={-1} onClick={() => controls.pin(prospect.enemy.at)}>
                      <Icon name="fire" />
                      <Words text={[cast.name(prospect.enemy.id)]} />
                    </button>
                  )}
                </th>
                <Attack prospect={prospect} />
                <td class="bad">{prospect.threat ? percent(prospect.threat.open) : '–'}</td>
                {couldShelter && <td>{prospect.threat ? percent(prospect.threat.covered) : '–'}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {plan.journey && !isVehicle(actor) && (
        <p class="note">
          {couldShelter &&
            (there.turn!.ap > 0
              ? 'You can Take Cover there.'
              : 'There is cover there, but no AP would be left to take it.')}
          {!couldShelter && 'There is no cover there.'} {there.turn!.ap} AP would be left.
        </p>
      )}
    </>
  );
}
