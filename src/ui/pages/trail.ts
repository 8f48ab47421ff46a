// What each entry of the browser's history holds, and how a link leads from one to the next.
import { z } from 'zod';
import { addressIn, hrefOf, namesAPage, PAGE_IDS, type PageId } from './href.ts';

export const SHEET_KINDS = [...PAGE_IDS, 'unknown', 'drawer'] as const;

const sheetSchema = z.object({
  kind: z.enum(SHEET_KINDS),
  fragment: z.string(),
  /** The index of the stop that closing it returns to. Null if the tab was opened on it. */
  from: z.int().nullable(),
});

const stopSchema = z.object({
  version: z.literal(1),
  index: z.int(),
  /** Whether a battle or a replay may lie under the sheets. */
  afield: z.boolean(),
  /** The lowest first, and at most one of each kind. */
  sheets: z.array(sheetSchema),
});

/** A page, or the drawer that shows one rule. */
export type Sheet = Readonly<z.output<typeof sheetSchema>>;
export type Stop = Readonly<z.output<typeof stopSchema>>;

/** A page opens over the one that is up, or instead of it; a rule may open in the drawer. */
export type Manner = 'over' | 'instead' | 'drawer';

export const FIRST_STOP: Stop = { version: 1, index: 0, afield: false, sheets: [] };

/** Null for anything else, and then the address alone says what to show. */
export function stopIn(state: unknown): Stop | null {
  return stopSchema.safeParse(state).data ?? null;
}

export function stopAfter(stop: Stop, fragment: string, manner: Manner): Stop {
  const index = stop.index + 1;
  if (!namesAPage(fragment)) return { ...stop, index, sheets: [] };
  const kind = manner === 'drawer' ? manner : (addressIn(fragment)?.page ?? 'unknown');
  const beneath = [...stop.sheets];
  let from: number | null = stop.index;
  const lift = (): void => void (from = beneath.pop()!.from);
  if (beneath.at(-1)?.kind === 'drawer' || beneath.at(-1)?.kind === 'unknown') lift();
  else if (manner === 'instead' && beneath.length > 0) lift();
  if (beneath.at(-1)?.kind === kind) lift();
  // A page that lay further down comes to the top, and the one above it takes over its way back.
  const twin = beneath.findIndex((sheet) => sheet.kind === kind);
  if (twin >= 0) beneath.splice(twin, 2, { ...beneath[twin + 1]!, from: beneath[twin]!.from });
  return { ...stop, index, sheets: [...beneath, { kind, fragment, from }] };
}

export function withDetail(stop: Stop, page: PageId, detail: string): Stop {
  const fragment = hrefOf(page, detail);
  return { ...stop, sheets: stop.sheets.map((sheet) => (sheet.kind === page ? { ...sheet, fragment } : sheet)) };
}
