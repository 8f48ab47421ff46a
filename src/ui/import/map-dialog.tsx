import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { THEME_NAMES } from '../../editor/settings.ts';
import { FORMAT_NAMES, type ImportedMap, UNASSIGNED } from '../../formats/maps/imported-map.ts';
import type { Content } from '../../formats/maps/read-map.ts';
import { counted, noteListing } from '../../formats/maps/words.ts';
import { type Choices, firstBattle, SYSTEMS_WITH_SQUARES, usualChoices, withName } from '../../import/first-battle.ts';
import { type GridMap, MAP_THEMES, mapSize } from '../../rules/board/grid-map.ts';
import { MENU_THEMES } from '../menu/themes.ts';
import { Dialog } from '../parts/dialog.tsx';
import { LayerList } from './layer-list.tsx';
import { type AboutFile, RefusalDialog } from './notices.tsx';
import type { Pile } from './pile.ts';
import { Preview } from './preview.tsx';
import type { Marking } from './terrain-choice.tsx';
import { TileGrid } from './tile-grid.tsx';
import { imageOf } from './tile-picture.tsx';
import { tried } from './tried.ts';
import { WaysOn } from './ways-on.tsx';

interface Props extends AboutFile {
  readonly content: Exclude<Content, { kind: 'scenario' }>;
  readonly pile: Pile;
}

function factsOf(map: GridMap, { starts }: ImportedMap): string {
  const { width, height } = mapSize(map);
  const counts = { 'thin wall': map.walls, door: map.doors, opening: map.openings, lamp: map.lamps, start: starts };
  const present = Object.entries(counts).flatMap(([thing, { length }]) => (length > 0 ? counted(length, thing) : []));
  return [`${width} × ${height} squares`, ...present].join(' · ');
}

/** Pointing at a row redraws this alone. */
function MarkedPreview({
  marking,
  ...rest
}: Omit<ComponentProps<typeof Preview>, 'isMarked'> & { marking: ReadonlySignal<Marking> }): JSX.Element {
  return <Preview {...rest} isMarked={marking.value} />;
}

function ChoiceFields({
  choices,
  onChange,
}: {
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}): JSX.Element {
  return (
    <div class="import-choices">
      <label>
        Name
        <input
          type="text"
          maxLength={60}
          value={choices.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      </label>
      <label>
        Rule system
        <select value={choices.system} onChange={(event) => onChange({ system: event.currentTarget.value })}>
          {SYSTEMS_WITH_SQUARES.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Theme
        <select
          value={choices.theme ?? ''}
          onChange={(event) => onChange({ theme: MAP_THEMES.find((id) => id === event.currentTarget.value) })}
        >
          <option value="">The usual</option>
          {MAP_THEMES.map((id) => (
            <option key={id} value={id}>
              {THEME_NAMES[id]}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

export function MapDialog({ name, content, pile, onClose }: Props): JSX.Element {
  const assignment = useSignal(UNASSIGNED);
  const marking = useSignal<Marking>(null);
  const tiled = content.kind === 'tiled' ? content.tiled : null;
  const imported = useMemo(
    () => (content.kind === 'tiled' ? content.tiled.assigned(assignment.value) : content.imported),
    [content, assignment.value],
  );
  const unassigned = useMemo(() => tiled?.unassigned(assignment.value), [tiled, assignment.value]);
  const choices = useSignal(usualChoices(imported, name));
  const { system, theme } = choices.value;
  const battle = useMemo(() => tried(() => firstBattle(imported, choices.value)), [imported, system, theme]);
  if (typeof battle === 'string') return <RefusalDialog name={name} reason={battle} onClose={onClose} />;
  const pictures = (tiled?.tiles ?? []).flatMap(({ tile }) => (tile ? imageOf(tile) : []));
  const notes = [...battle.notes, ...noteListing(pile.unusedBut(pictures), 'Not used by this map')];
  return (
    <div data-theme={MENU_THEMES[system]}>
      <Dialog label={`Import ${name}`} kind="import-map" onClose={onClose}>
        <h2>
          <small>Import · {FORMAT_NAMES[imported.format]}</small>
          {name}
        </h2>
        <div class="import-body">
          <figure>
            <MarkedPreview battle={battle} theme={MENU_THEMES[system]!} marking={marking} unassigned={unassigned} />
            <figcaption>
              {factsOf(battle.map, imported)}
              {unassigned?.some(Boolean) && ' · Tinted tiles have no terrain yet: choose it by layer or by tile'}
            </figcaption>
          </figure>
          <div class="import-form fields">
            <ChoiceFields
              choices={choices.value}
              onChange={(change) => (choices.value = { ...choices.value, ...change })}
            />
            <section aria-label="What changes on the way in" aria-live="polite">
              <h3 class="heading">What changes on the way in</h3>
              {notes.length === 0 && <p>Nothing: the whole map is carried over.</p>}
              <ul class="import-notes">
                {notes.map((note) => (
                  <li key={note}>{note}</li>
                ))}
              </ul>
            </section>
            {tiled && tiled.tiles.length > 0 && (
              <>
                <LayerList tiled={tiled} assignment={assignment} marking={marking} />
                <TileGrid tiled={tiled} pile={pile} assignment={assignment} marking={marking} />
              </>
            )}
          </div>
        </div>
        <WaysOn
          file={withName(battle.file, choices.value.name)}
          playable={battle.sides.every(({ length }) => length > 0)}
          ready={imported.starts.length > 1}
          onClose={onClose}
        />
      </Dialog>
    </div>
  );
}
