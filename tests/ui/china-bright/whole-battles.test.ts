import { expect, test } from 'vitest';
import type { ChinaView } from '../../../src/rules/china-bright/field.ts';
import { CHINA_RULES } from '../../../src/rules/china-bright/rulebook.ts';
import type { ChinaShapes } from '../../../src/rules/china-bright/system.ts';
import { viewFor } from '../../../src/rules/engine.ts';
import { declarations } from '../../../src/ui/china-bright/overlays.ts';
import { cuesOf } from '../../../src/ui/china-bright/story/cues.tsx';
import { logOf } from '../../../src/ui/china-bright/story/log.ts';
import { ascending, facesIn, randomSteps, scenariosOf } from '../random-steps.ts';

test.each(scenariosOf('china-bright'))('$name: the log shows every die, and the cues every move', (scenario) => {
  const seen = { dice: 0, arrows: 0 };
  for (const { view: before, after: state, events, rolled } of randomSteps<ChinaShapes>(scenario)) {
    const after = viewFor(state, before.side) as ChinaView;
    const entries = logOf(events, after);
    expect(ascending(facesIn(entries))).toEqual(ascending(rolled));
    expect(entries.filter(({ rule }) => !(rule in CHINA_RULES))).toEqual([]);
    const places = new Map(before.figures.map(({ id, at }) => [id, `${at.x},${at.y}`]));
    for (const cue of cuesOf({ before, after, events })) {
      if (cue.kind === 'thrown') places.set(cue.token, `${cue.to.x},${cue.to.y}`);
      for (const { token, path } of cue.kind === 'walk' ? cue.walkers : [])
        places.set(token, `${path.at(-1)!.x},${path.at(-1)!.y}`);
    }
    expect([...places.values()]).toEqual(after.figures.map(({ at }) => `${at.x},${at.y}`));
    seen.dice += rolled.length;
    seen.arrows += declarations(after).length;
  }
  expect(Math.min(seen.dice, seen.arrows)).toBeGreaterThan(0);
});
