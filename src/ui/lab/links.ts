import { samplesFor } from '../../lab/labs.ts';
import { detailOf, experimentOn } from '../../lab/link.ts';
import type { Command, View } from '../../rules/match/table.ts';
import { hrefOf } from '../pages/href.ts';

/** One for each figure or action that the command's forecast concerns. */
export function labLinksFor(view: View, command: Command): { subject: string; href: string }[] {
  return samplesFor(view, command).map(({ subject, bench, values }) => ({
    subject,
    href: hrefOf('lab', detailOf(experimentOn(bench, values))),
  }));
}

/** The address of the set-up that has this command's forecast; null if it has none. */
export function labLinkFor(view: View, command: Command): string | null {
  return labLinksFor(view, command)[0]?.href ?? null;
}
