// The editing tools: what to add, the piece in hand, and the scene as a whole.
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { figureById } from '../../rules/match/figures.ts';
import { changeEntry, changeSide, setMark, setScore } from '../../sandbox/edits.ts';
import { kitOf, layOut, optionsOf, sideName } from '../../sandbox/layout.ts';
import { recruitsIn } from '../../sandbox/offered.ts';
import { placedAs, type Scene, SEATS, type Thing } from '../../sandbox/scene.ts';
import { bareScene, fullScene } from '../../sandbox/sources.ts';
import { fitted, type Mark, type Score, spelled } from '../../sandbox/traits.ts';
import { hrefOf } from '../pages/address.ts';
import { forPointer } from '../pages/touch.ts';
import { Portrait } from '../parts/painting.tsx';
import type { Bench } from './bench.ts';
import type { Tool } from './hands.ts';
import type { Change } from './history.ts';
import { RosterPicker, SideSwitch } from './parts/roster.tsx';
import { GroupedForm, TraitForm } from './parts/trait-form.tsx';

type Props = { readonly bench: Bench };

function sideNames({ source }: Scene): string[] {
  return SEATS.map((seat) => sideName(source, seat));
}

function Adding({ bench: { scene, hands, lens } }: Props): JSX.Element {
  const { ground } = kitOf(scene);
  const tool = hands.tool.value;
  const toolButton = (offered: Tool, name: string): JSX.Element => (
    <button
      key={name}
      aria-pressed={JSON.stringify(offered) === JSON.stringify(tool)}
      onClick={() => hands.take(offered)}
    >
      {name}
    </button>
  );
  return (
    <>
      <SideSwitch names={sideNames(scene)} seat={hands.seat.value} onPick={(seat) => (hands.seat.value = seat)} />
      <RosterPicker
        roster={recruitsIn(kitOf(scene), scene.source.scenario)}
        seat={hands.seat.value}
        bodyOf={(kind) => lens.bodyOf?.(kind) ?? kind}
        picked={tool?.does === 'figure' ? tool.kind : null}
        onPick={(kind) => hands.take({ does: 'figure', kind })}
      />
      <fieldset>
        <legend class="heading">Objects</legend>
        <div class="tool-rack">
          {ground.kinds.map(({ id, name }) => toolButton({ does: 'thing', kind: id }, name))}
          {ground.portals(scene.source.scenario).length > 0 && toolButton({ does: 'door' }, 'Open or shut a door')}
        </div>
      </fieldset>
    </>
  );
}

function FigureForm({ bench, id }: Props & { id: string }): JSX.Element {
  const { scene, history, hands } = bench;
  const [kit, figure, { entry, seat, marks }] = [kitOf(scene), figureById(layOut(scene), id)!, placedAs(scene, id)!];
  const look = bench.tableau.value.tokens.find((token) => token.id === id)?.look;
  // A mark is shown as it was set, even where the rules let it lapse, as they do cover in the open.
  const set = kit.marks(figure).map((mark) => ({ ...mark, value: fitted(mark, marks[mark.key]) }));
  const scores = kit.scores(figure, scene.source.scenario);
  const leads = ({ group }: Score): boolean => group === scores.find(({ input }) => input.kind === 'slider')?.group;
  const changing =
    (trait: Score | Mark, value: unknown): Change =>
    (now) =>
      'write' in trait ? setScore(now, id, trait, value) : setMark(now, id, trait, value);
  const rename = (field: HTMLInputElement): void => {
    const name = field.value.trim();
    field.value = entry.name;
    if (name) history.edit((now) => changeEntry(now, id, { name }));
  };
  return (
    <>
      <div class="holding">
        {look && <Portrait look={look} />}
        <input
          type="text"
          aria-label="Name"
          maxLength={60}
          value={entry.name}
          onChange={(event) => rename(event.currentTarget)}
        />
        <button onClick={() => hands.remove()}>Remove</button>
      </div>
      <SideSwitch
        names={sideNames(scene)}
        seat={seat}
        onPick={(picked) => history.edit((now) => changeSide(now, id, picked))}
      />
      <GroupedForm<Score | Mark>
        traits={[...scores.filter(leads), ...set, ...scores.filter((score) => !leads(score))]}
        onSet={(trait, value) => history.edit(changing(trait, value))}
        onTry={(trait, value) => history.preview(changing(trait, value))}
        onFault={(message) => history.notify(message)}
      />
    </>
  );
}

function ThingForm({ bench, thing }: Props & { thing: Thing }): JSX.Element {
  return (
    <>
      <div class="holding">
        <h2>
          {spelled(thing.kind)} at {thing.at.join(', ')}
        </h2>
        <button onClick={() => bench.hands.remove()}>Remove</button>
      </div>
      <p class="note">Drag it to move it.</p>
    </>
  );
}

function Editing({ bench }: Props): JSX.Element {
  const piece = bench.hands.held.value;
  if (piece === null) return <p class="note">{forPointer('Click a figure or an object on the board.')}</p>;
  return typeof piece === 'string' ? (
    <FigureForm key={piece} bench={bench} id={piece} />
  ) : (
    <ThingForm bench={bench} thing={piece} />
  );
}

function Whole({ bench: { scene, history } }: Props): JSX.Element {
  const cleared: Change = (now) => ({ ...now, figures: [], chosen: null, target: null });
  return (
    <>
      <div class="tool-rack">
        <button onClick={() => history.edit(cleared)}>Remove all figures</button>
        <button onClick={() => history.edit(({ source }) => fullScene(source))}>Reset to the scenario</button>
        <button onClick={() => history.edit(({ source }) => bareScene(source))}>Reset to the bare map</button>
      </div>
      <a class="button" href={hrefOf('sandbox')}>
        Choose another map
      </a>
      <fieldset>
        <legend class="heading">Optional rules</legend>
        <TraitForm
          traits={optionsOf(scene)}
          onSet={({ key }, value) => history.edit((now) => ({ ...now, options: { ...now.options, [key]: value } }))}
          onFault={(message) => history.notify(message)}
        />
      </fieldset>
    </>
  );
}

const DRAWERS = { Add: Adding, Edit: Editing, Scene: Whole } as const;

export function Toolbox({ bench }: Props): JSX.Element {
  const { hands } = bench;
  const open = useSignal<keyof typeof DRAWERS>('Add');
  useSignalEffect(() => {
    if (hands.held.value !== null && !hands.tool.peek()) open.value = 'Edit';
  });
  const Drawer = DRAWERS[open.value];
  const show = (name: keyof typeof DRAWERS): void => {
    open.value = name;
    hands.tool.value = hands.cursor.value = null;
  };
  return (
    <section class="toolbox" aria-label="Editing tools" inert={bench.isBusy}>
      <fieldset class="segments" aria-label="Tools">
        {(['Add', 'Edit', 'Scene'] as const).map((name) => (
          <label key={name}>
            <input type="radio" name="drawer" checked={open.value === name} onChange={() => show(name)} />
            {name}
          </label>
        ))}
      </fieldset>
      <div class="tray-of-tools">
        <Drawer bench={bench} />
      </div>
    </section>
  );
}
