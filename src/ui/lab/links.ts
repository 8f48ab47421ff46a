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
