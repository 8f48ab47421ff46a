import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { armouryFor } from '../../forces/armouries.ts';
import { appraisalOf, pointsOf } from '../../forces/points.ts';
import { ownOf, sidesOf } from '../../forces/sides.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { InputError } from '../../rules/input-error.ts';
import { SYSTEMS, systemById } from '../../rules/systems.ts';
import { type Order, pointsRange, usualPoints } from '../../skirmish/generate.ts';
import { settingFor } from '../../skirmish/settings.ts';
import { SIZES } from '../../skirmish/theme.ts';
import { openInEditor } from '../editor/open.ts';
import { ForceBuilder } from '../forces/force-builder.tsx';
import { capitalised } from '../format.ts';
import { withChosenOptions } from '../menu/chosen-options.ts';
import { freshSeed } from '../menu/players.ts';
import { chosenPlayers, SidePicker } from '../menu/side-picker.tsx';
import { MENU_THEMES } from '../menu/themes.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { Portrait } from '../parts/painting.tsx';
import { encores, go } from '../places.ts';
import { FieldPreview } from './field-preview.tsx';
import { orFault, playable, type Proposal, propose } from './proposal.ts';
import './skirmish.css';

// Outside the component, so that the size and the chosen forces are still there after a battle.
const latest = signal<Proposal | null>(null);

function Force({ file, seat, onChange }: { file: ScenarioFile; seat: number; onChange: () => void }): JSX.Element {
  const armoury = armouryFor(file.system);
  const { name, figures } = sidesOf(file)[seat]!;
  return (
    <button type="button" class="levy" aria-label={`Change the forces of ${name}`} onClick={onChange}>
      <span class="portraits">
        {figures.map((figure) => {
          const body = appraisalOf(armoury, figure, ownOf(file))?.body ?? '';
          return <Portrait key={figure.id} look={{ body, weapon: null, seat, name: figure.name }} />;
        })}
      </span>
      <span>
        {pointsOf(file, seat)} {armoury.currency}
        <small>Change</small>
      </span>
    </button>
  );
}

interface OrderProps {
  readonly order: Order;
  readonly onSet: (changes: Partial<Order>) => void;
}

function OrderForm({ order: { system, size, theme, points, seed }, onSet }: OrderProps): JSX.Element {
  const sizes = useId();
  const [least, most] = pointsRange(system);
  return (
    <div class="order">
      <label>
        Rules
        <select
          value={system}
          onChange={(event) => onSet({ system: event.currentTarget.value, theme: undefined, points: undefined })}
        >
          {SYSTEMS.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Theme
        <select value={theme ?? ''} onChange={(event) => onSet({ theme: event.currentTarget.value || undefined })}>
          <option value="">Any</option>
          {settingFor(system).themes.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div class="segments" role="radiogroup" aria-label="Size">
        {SIZES.map((each) => (
          <label key={each}>
            <input type="radio" name={sizes} checked={each === size} onChange={() => onSet({ size: each })} />
            {capitalised(each)}
          </label>
        ))}
      </div>
      <label>
        {capitalised(armouryFor(system).currency)} a side
        <input
          type="number"
          min={least}
          max={most}
          value={points ?? usualPoints(system, size)}
          onChange={(event) => onSet({ points: event.currentTarget.valueAsNumber })}
        />
      </label>
      <label>
        Seed
        <input
          type="text"
          maxLength={60}
          autoComplete="off"
          value={seed}
          onChange={(event) => onSet({ seed: event.currentTarget.value.trim() || freshSeed() })}
        />
      </label>
    </div>
  );
}

function firstProposal(system: string): Proposal {
  const before = latest.peek();
  const kept = before?.order.system === system ? before.order : { size: before?.order.size ?? 'small' };
  return propose({ ...kept, system, seed: freshSeed() }, before?.chosen);
}

interface Props {
  readonly system: string;
  /** Opens the dialog anew, after its battle. */
  readonly onAgain: (system: string) => void;
  readonly onClose: () => void;
}

export function SkirmishDialog({ system, onAgain, onClose }: Props): JSX.Element {
  useMemo(() => (latest.value = firstProposal(system)), []);
  const proposal = latest.value!;
  const { order, ground, file, chosen, leftBehind } = proposal;
  const building = useSignal<number | null>(null);
  const trouble = useSignal<string | null>(null);
  const scenario = useMemo(() => playable(proposal), [proposal]);
  const fault = scenario instanceof InputError ? scenario.message : null;
  const { width, height } = systemById(order.system).sizeOf(ground);

  const offer = (changes: Partial<Order>, kept = chosen): void => {
    const next = orFault(() => propose({ ...order, ...changes }, kept));
    trouble.value = next instanceof InputError ? next.message : null;
    if (!(next instanceof InputError)) latest.value = next;
  };
  const start = (): void => {
    if (scenario instanceof InputError) return;
    onClose();
    const setup = { ...withChosenOptions(scenario, file), ...chosenPlayers(scenario), seed: order.seed };
    encores.set(setup.file, () => onAgain(order.system));
    go({ screen: 'battle', setup });
  };
  const edit = (): void => void openInEditor(file).then(onClose, (error: Error) => (trouble.value = error.message));

  const seat = building.value;
  return (
    <div data-theme={MENU_THEMES[order.system]}>
      <Dialog label="Quick skirmish" kind="skirmish" onClose={onClose}>
        <div class="skirmish-head">
          <h2 aria-live="polite">
            <small>
              Quick skirmish · {width} × {height}
            </small>
            {file.name}
          </h2>
          <button type="button" onClick={() => offer({ seed: freshSeed() })}>
            <Icon name="reload" />
            Another
          </button>
        </div>
        <div class="prospect">
          <FieldPreview ground={ground} file={file} />
          <p>{ground.summary}</p>
        </div>
        <div class="terms">
          <OrderForm order={order} onSet={offer} />
          {ground.sides.map(({ id }, each) => (
            <section key={id}>
              <SidePicker scenario={ground} seat={each} />
              <Force file={file} seat={each} onChange={() => (building.value = each)} />
            </section>
          ))}
          {chosen.some((from) => from?.system === order.system) && (
            <p class="kept-forces">
              <small>Forces that you changed go along to each new map.</small>
              <button type="button" onClick={() => offer({}, [null, null])}>
                Draw even forces
              </button>
            </p>
          )}
        </div>
        <div class="buttons">
          <p role="status" class="bad">
            {trouble.value ?? fault ?? leftBehind}
          </p>
          <button type="button" onClick={onClose}>
            Close
          </button>
          <button type="button" onClick={edit}>
            Open in editor
          </button>
          <button type="button" class="primary" disabled={fault !== null} onClick={start}>
            Start battle
          </button>
        </div>
      </Dialog>
      {seat !== null && (
        <ForceBuilder
          file={file}
          seat={seat}
          budget={order.points ?? usualPoints(order.system, order.size)}
          onChange={(next) =>
            (latest.value = { ...proposal, file: next, chosen: chosen.with(seat, next), leftBehind: null })
          }
          onClose={() => (building.value = null)}
        />
      )}
    </div>
  );
}
