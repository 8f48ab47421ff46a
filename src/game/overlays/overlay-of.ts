import type { Overlay } from '../stage.ts';

export type OverlayOf<Kind> = Extract<Overlay, { kind: Kind }>;
