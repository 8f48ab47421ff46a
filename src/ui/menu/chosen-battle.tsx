// The chosen battle's picture, and what can be done with it short of playing it.
import type { JSX } from 'preact';
import { hrefOf } from '../pages/href.ts';
import { Icon } from '../parts/icon.tsx';
import { useFlash } from '../saves/use-flash.ts';
import { gameOf } from './catalogue.ts';
import { chosenEntry } from './entries.ts';
import { closeDialog, run } from './errands.tsx';
import { MapPreview } from './map-preview.tsx';
import { pictureOf } from './pictures.ts';
import { countUnusual } from './switched.ts';
import { seed } from './terms.ts';

function showOptions(): void {
  run(async () => {
    const { OptionsDialog } = await import('./options-dialog.tsx');
    return <OptionsDialog listing={chosenEntry.peek()} onClose={closeDialog} />;
  });
}

function testBalance(): void {
  run(async () => {
    const [{ chosenSetup }, { BalanceDialog }] = await Promise.all([
      import('./setups.ts'),
      import('../balance/balance-dialog.tsx'),
    ]);
    return <BalanceDialog setup={chosenSetup()} onClose={closeDialog} />;
  });
}

function CopyLinkButton(): JSX.Element {
  const copied = useFlash();
  const copy = async (): Promise<JSX.Element | null> => {
    const [{ chosenSetup }, { beginRecord }, { copyLink, UncopiedDialog }] = await Promise.all([
      import('./setups.ts'),
      import('../../battle/recording.ts'),
      import('../saves/copy-link.tsx'),
    ]);
    const setup = chosenSetup();
    // A seed that was drawn is shown, so that Start battle gives the battle in the link.
    seed.value = setup.seed;
    const uncopied = await copyLink(beginRecord(setup));
    copied.value = uncopied === null;
    return uncopied && <UncopiedDialog {...uncopied} onClose={closeDialog} />;
  };
  return (
    <button type="button" aria-live="polite" onClick={() => run(copy)}>
      <Icon name={copied.value ? 'tick' : 'link'} />
      {copied.value ? 'Link copied' : 'Copy link'}
    </button>
  );
}

export function ChosenBattle(): JSX.Element {
  const entry = chosenEntry.value;
  const { key, id, system, name, summary, width, height, sides, own } = entry;
  const unusual = countUnusual(entry);
  return (
    <div class="chosen-battle">
      <div class="battle-picture">
        {own ? (
          <MapPreview key={key} scenario={own.scenario} />
        ) : (
          <img src={pictureOf(`battle-${id}`)} alt={`The map of ${name}`} />
        )}
      </div>
      <h1>
        {name}
        <small>
          {gameOf(system)!.name} · {width} × {height} · {sides.map(({ figures }) => figures).join(' against ')}
        </small>
      </h1>
      <p class="battle-summary">{summary}</p>
      <div class="battle-extras">
        <button type="button" onClick={showOptions}>
          <Icon name="sliders" />
          Optional rules{unusual > 0 && <span class="aim">{unusual} changed</span>}
        </button>
        <button type="button" onClick={testBalance}>
          <Icon name="plot" />
          Test balance
        </button>
        <CopyLinkButton />
        <a href={hrefOf('editor', key)}>
          <Icon name="pencil" />
          Edit
        </a>
      </div>
    </div>
  );
}
