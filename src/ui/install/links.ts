/** A link to this copy of the game. Not from `location.origin`, which some browsers give as "null" for a file. */
export function linkTo(fragment: string): string {
  return location.href.replace(/[?#].*/s, '') + fragment;
}

/** Why a link is shown to the player, and not simply copied. */
export function whyNotCopied(): string {
  return location.protocol === 'file:'
    ? 'The game is running from a file, so this link opens only on this device. To share it, send the part from # on, which opens at the end of the address of any copy of Enfilade.'
    : 'The browser does not let the game use the clipboard.';
}
