import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { setting } from '../../editor/paths.ts';
import type { Group, Tool } from '../../editor/tool.ts';
import { between, FLAG } from '../../sandbox/traits.ts';
import { classes } from '../format.ts';
import { Portrait } from '../parts/painting.tsx';
import { lensFor } from '../sandbox/lenses/registry.ts';
import { SideSwitch } from '../sandbox/parts/roster.tsx';
import { TraitForm } from '../sandbox/parts/trait-form.tsx';
import { type Benched, SettingsForm } from './fields.tsx';
import { Glyph } from './glyph.tsx';
import { Inspector } from './inspector.tsx';
import { groupsOf, SHAPE_WORDS } from './shapes.ts';
import { PICTURED, Swatch } from './swatch.tsx';

type Tooled = Benched & { readonly tool: Tool };

const WIDEST_BRUSH = 9;

function Shapes({ bench, tool }: Tooled): JSX.Element {
  const name = useId();
  return (
    <div class="segments shapes" role="radiogroup" aria-label="Shape">
      {tool.shapes.map((shape) => (
        <label key={shape}>
          <input type="radio" name={name} checked={shape === bench.shape} onChange={() => bench.chooseShape(shape)} />
          <Glyph name={shape} />
          {SHAPE_WORDS[shape].name}
        </label>
      ))}
    </div>
  );
}

function ToolDials({ bench, tool }: Tooled): JSX.Element {
  const { size, metres, text } = bench.dials.value;
  const { dials = [] } = tool;
  const isWide = !tool.fine && (bench.shape === 'brush' || bench.shape === 'line');
  const width = { kind: 'slider', least: 1, most: WIDEST_BRUSH, step: 1, unit: '' } as const;
  const traits = [
    ...(isWide ? [{ key: 'size', label: 'Width', input: width, value: size }] : []),
    ...(dials.includes('metres') ? [{ key: 'metres', label: 'Metres', input: between(0, 500), value: metres }] : []),
  ];
  return (
    <>
      <TraitForm
        traits={traits}
        onSet={({ key }, value) => bench.dial({ [key]: value })}
        onFault={(message) => bench.say(message)}
      />
      {dials.includes('text') && (
        <label class="trait">
          <span>Words</span>
          <input
            type="text"
            maxLength={24}
            value={text}
            onInput={(event) => bench.dial({ text: event.currentTarget.value })}
          />
        </label>
      )}
      {tool.group === 'Light' && (
        <SettingsForm
          bench={bench}
          settings={[setting(bench.draft, ['map', 'dark'], 'The map is dark', FLAG, false)]}
        />
      )}
    </>
  );
}

function Rack({ bench, tool: held }: Tooled): JSX.Element {
  const { draft, seat } = bench;
  const bodyOf = (kind: string): string => lensFor(draft.system).bodyOf?.(kind) ?? kind;
  const isPictured = PICTURED.has(held.group);
  return (
    <div class={classes('rack', isPictured && 'pictured')} role="group" aria-label={held.group}>
      {bench.tools
        .filter(({ group }) => group === held.group)
        .map((tool, i) => (
          <button key={`${tool.group} ${i}`} aria-pressed={tool === held} onClick={() => bench.take(tool)}>
            {isPictured && <Swatch tool={tool} draft={draft} />}
            {tool.recruit && <Portrait look={{ body: bodyOf(tool.recruit), weapon: null, seat, name: tool.name }} />}
            {tool.name}
          </button>
        ))}
    </div>
  );
}

/** What lies above the rack is the same for a whole group, so that its tools do not move as they are tried. */
function Tray({ bench, tool }: Tooled): JSX.Element {
  const kin = bench.tools.filter(({ group }) => group === tool.group);
  const isSided = kin.some(({ dials }) => dials?.includes('seat'));
  const shapes = <Shapes bench={bench} tool={tool} />;
  const names = bench.draft.sides.map(({ name }) => name);
  return (
    <>
      {isSided ? (
        <SideSwitch names={names} seat={bench.seat} onPick={(seat) => bench.dial({ seat })} />
      ) : (
        kin.length > 1 && shapes
      )}
      <Rack bench={bench} tool={tool} />
      <p class="hint">
        <b>{tool.name}.</b> {tool.hint}
      </p>
      {isSided && tool.shapes.length > 1 && shapes}
      <ToolDials bench={bench} tool={tool} />
    </>
  );
}

export function Palette({ bench }: Benched): JSX.Element {
  const tool = bench.tool.value;
  const lastUsed = useMemo(() => new Map<Group, Tool>(), []);
  if (tool) lastUsed.set(tool.group, tool);
  const take = (group: Group): void =>
    bench.take(lastUsed.get(group) ?? bench.tools.find((one) => one.group === group)!);
  return (
    <section class="palette" aria-label="Tools">
      <div class="groups" role="group" aria-label="Kinds of tool">
        <button aria-pressed={!tool} title="Select and move (V)" onClick={() => bench.take(null)}>
          <Glyph name="Select" />
          Select
        </button>
        {groupsOf(bench.tools).map((group, i) => (
          <button
            key={group}
            aria-pressed={group === tool?.group}
            title={`${group} (${i + 1})`}
            onClick={() => take(group)}
          >
            <Glyph name={group} />
            {group}
          </button>
        ))}
      </div>
      <div class="tool-tray">
        {tool && <Tray bench={bench} tool={tool} />}
        <Inspector bench={bench} />
      </div>
    </section>
  );
}
