import type { JSX } from 'preact';
import { terrainAt } from '../../../rules/board/board.ts';
import type { Square } from '../../../rules/board/square.ts';
import { type Attack, landingChance } from '../../../rules/machina-obscura/core/attack.ts';
import { boardFor, figureById, type MachinaView, occupantOf } from '../../../rules/machina-obscura/field.ts';
import { leverAt, OBJECT_AP, valveAt } from '../../../rules/machina-obscura/objects.ts';

import { capitalised, counted, percent } from '../../format.ts';
import { ProspectTable } from '../../hud/prospect-table.tsx';
import { LabLink } from '../../lab/lab-link.tsx';
import { CardTable } from '../core/card-table.tsx';
import { nameOf } from '../core/card-view.ts';
import { Forecast } from '../core/forecast.tsx';
import { Prompt } from '../core/prompt.tsx';
import { ReadyCards } from '../core/ready-cards.tsx';
import { effectOf } from '../core/situation.ts';
import type { Controls } from '../controls.ts';
import { objectCommand, type Plan } from '../plan.ts';
import { prospectsOf } from '../prospects.ts';
import { CharacterCard, Sheet } from './character.tsx';
import { HELP } from './help.ts';

/** An object that is pointed at: its cover, its visible share, and what working it does. */
function ObjectCard({ view, at }: { view: MachinaView; at: Square }): JSX.Element | null {
  const { name, cover, visible, blocksSight } = terrainAt(boardFor(view), at);
  if (cover === 0 && !blocksSight) return null;
  const type = objectCommand(view, at)?.[1].type as keyof typeof OBJECT_AP | undefined;
  return (
    <section aria-label="Object">
      <h2 class="heading">
        {leverAt(view, at) ? 'Lever' : valveAt(view, at) ? 'Steam valve' : capitalised(name)}
        <small>{blocksSight ? 'Blocks sight' : `Cover ${cover} · leaves ${visible}% visible`}</small>
      </h2>
      <p class="note">
        {!blocksSight &&
          `Shots at someone just behind it are at −${cover}${visible < 50 ? ', and cannot be critical' : ''}. `}
        {type && `For ${OBJECT_AP[type]} AP: ${HELP[type]}`}
      </p>
    </section>
  );
}

function Position({ view, there }: { view: MachinaView; there: boolean }): JSX.Element {
  const prospects = prospectsOf(view);
  const cell = (attack: Attack | null): string => (attack ? percent(landingChance(attack)) : '–');
  if (prospects.length === 0)
    return <p class="note">Nobody is in sight and reach from {there ? 'there' : 'here'}, either way.</p>;
  const rows = prospects.map(({ enemy, attack, threat }) => ({
    enemy: nameOf(view, enemy.id),
    attack: cell(attack),
    threat: cell(threat),
  }));
  return (
    <ProspectTable
      from={there ? 'there' : 'here'}
      threatHint="From where it stands now, with the weapon in its hand"
      rows={rows}
    />
  );
}

function PlanPanel({ controls, plan }: { controls: Controls; plan: Plan }): JSX.Element {
  const { view } = controls;
  const { title, command, refusal, ready, ap, forecast, journey } = plan;
  const wish = controls.wish.value;
  const movement = view.turn?.movement ?? 0;
  const target = command && 'target' in command && figureById(view, command.target);
  const onFoot = !wish && (!command || command.type === 'move');
  return (
    <section class="plan" aria-label="Forecast">
      <h2 class="heading">
        {title}
        <small>
          {target && (
            <span class="pocket">
              {target.name}
              {ap > 0 && ' · '}
            </span>
          )}
          {journey ? `Costs ${movement - journey.arrival.turn!.movement} of ${movement}` : ap > 0 && `${ap} AP`}
        </small>
      </h2>
      {!wish && !forecast && <ReadyCards controls={controls} />}
      {refusal && <p class="warning">{refusal}</p>}
      {ready && ap > 0 && movement > 0 && (
        <p class="warning">Spending AP ends your move: {counted(movement, 'point')} unused.</p>
      )}
      {wish && <p class="note">{'chore' in wish ? HELP[wish.chore] : effectOf(view, wish.holding.card)}</p>}
      {onFoot && !command && (
        <p class="note">
          {movement > 0 && `${HELP.move} `}
          {HELP.act}
        </p>
      )}

      {onFoot && <Position view={journey?.arrival ?? view} there={journey !== null} />}
      {forecast && <Forecast view={view} forecast={forecast} />}
      {forecast && command && <LabLink view={view} command={command} />}
    </section>
  );
}

export function SidePanel({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  const square = controls.desk.showing.value ? null : controls.square.value;
  const plan = controls.plan.value;
  const pointed = square && occupantOf(view, square);
  const inspected = figureById(view, controls.inspected.value);
  const explained = controls.phase.value === 'acting' || controls.wish.value !== null;
  return (
    <>
      {controls.phase.value === 'answering' && <Prompt controls={controls} />}
      <div class="details">
        {pointed && pointed.id !== view.turn?.figure && (
          <CharacterCard view={view} character={pointed} onInspect={() => controls.inspect(pointed.id)} />
        )}
        {square && !pointed && <ObjectCard view={view} at={square} />}
        {plan && explained && <PlanPanel controls={controls} plan={plan} />}
      </div>
      <CardTable controls={controls} />
      {inspected && <Sheet view={view} character={inspected} onClose={() => controls.inspect(undefined)} />}
    </>
  );
}
