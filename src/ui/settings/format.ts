// The stored form of the settings. It is checked by hand, because the menu reads it before any schema has loaded.
const VERSION = 1;

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
/** Per cent of the browser's own text size. */
export const TEXT_SIZES = [100, 115, 130] as const;

export interface Settings {
  readonly speed: (typeof SPEEDS)[number];
  /** Ask before a turn is ended with something useful left to do. */
  readonly confirmEndTurn: boolean;
  /** With a mouse, a first click chooses and a second commits. A tap always does. */
  readonly confirmClicks: boolean;
  /** The three switches on the board. */
  readonly sight: boolean;
  readonly danger: boolean;
  readonly ranges: boolean;
  /** What is drawn while an order is planned. */
  readonly rays: boolean;
  readonly moveCosts: boolean;
  readonly textSize: (typeof TEXT_SIZES)[number];
  /** From 0 to 100. */
  readonly volume: number;
  readonly muted: boolean;
}

export const DEFAULTS: Settings = {
  speed: 'normal',
  confirmEndTurn: true,
  confirmClicks: true,
  sight: false,
  danger: false,
  ranges: false,
  rays: true,
  moveCosts: true,
  textSize: 100,
  volume: 60,
  muted: false,
};

function fits(key: keyof Settings, value: unknown): boolean {
  if (key === 'speed') return SPEEDS.some((speed) => speed === value);
  if (key === 'textSize') return TEXT_SIZES.some((size) => size === value);
  if (key === 'volume') return typeof value === 'number' && value >= 0 && value <= 100;
  return typeof value === 'boolean';
}

function parsed(text: string | null): Readonly<Record<string, unknown>> {
  try {
    return { ...(JSON.parse(text ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** A value that is missing or damaged falls back to its default, and the others are kept. */
export function readSettings(text: string | null): Settings | 'newer' {
  const stored = parsed(text);
  if (typeof stored.version === 'number' && stored.version > VERSION) return 'newer';
  const keys = Object.keys(DEFAULTS) as (keyof Settings)[];
  const kept = keys.filter((key) => fits(key, stored[key])).map((key) => [key, stored[key]]);
  return { ...DEFAULTS, ...(Object.fromEntries(kept) as Partial<Settings>) };
}

export function writeSettings(settings: Settings): string {
  return JSON.stringify({ version: VERSION, ...settings });
}
