import type { PartyView } from '../party-view.ts';
import { chinaParty } from './china-bright.tsx';
import { crimsonParty } from './crimson-blues.tsx';

const VIEWS: Readonly<Record<string, PartyView>> = { 'crimson-blues': crimsonParty, 'china-bright': chinaParty };

export function partyViewOf({ system }: { readonly system: string }): PartyView {
  return VIEWS[system]!;
}
