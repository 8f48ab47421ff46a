import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../parts/icon.tsx';

interface Props {
  readonly name: string;
  readonly icon: IconName;
  readonly hotkey: string;
  readonly hint: string;
  readonly pressed: boolean;
  /** Why it is not available. It can still be clicked, to be told so. */
  readonly barred: string | null;
  /** Shown in place of a reason that is too long for the button. */
  readonly brief?: string;
  readonly cost: ComponentChildren;
  readonly onClick: () => void;
}

export function ActionButton({ name, icon, hotkey, hint, pressed, barred, brief, cost, onClick }: Props): JSX.Element {
  return (
    <button
      title={barred ? `${barred} ${hint}` : hint}
      aria-pressed={pressed}
      aria-disabled={barred !== null}
      onClick={onClick}
    >
      <span class="title">
        <Icon name={icon} />
        {name}
      </span>
      {barred ? <small class="why">{barred.replace(/\.$/, '')}</small> : <small>{cost}</small>}
      {brief && (
        <small class="brief" aria-hidden="true">
          {brief}
        </small>
      )}
      <kbd>{hotkey}</kbd>
    </button>
  );
}
