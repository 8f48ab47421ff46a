import { expect, test } from 'vitest';
import type { CyborgView } from '../../../src/rules/cyborg-commando/field.ts';
import { CYBORG_RULES } from '../../../src/rules/cyborg-commando/rulebook.ts';
import type { CyborgShapes } from '../../../src/rules/cyborg-commando/system.ts';
import { viewFor } from '../../../src/rules/engine.ts';
import { cuesOf } from '../../../src/ui/cyborg-commando/story/cues.ts';
import { logOf } from '../../../src/ui/cyborg-commando/story/log.ts';
import { ascending, facesIn, randomSteps, scenariosOf } from '../random-steps.ts';

test.each(scenariosOf('cyborg-commando'))('$name: the log shows every die, and the cues every move', (scenario) => {
  let dice = 0;
  for (const { view: before, after: state, events, rolled } of randomSteps<CyborgShapes>(scenario)) {
    const after = viewFor(state, before.side) as CyborgView;
    const entries = logOf(events, after);
    // An entry's own die is the product, not a die that was rolled.
    expect(ascending(facesIn(entries.map((entry) => ({ ...entry, die: undefined }))))).toEqual(ascending(rolled));
    expect(entries.filter(({ rule }) => !(rule in CYBORG_RULES))).toEqual([]);
    dice += rolled.length;
    const places = new Map(before.figures.map(({ id, at }) => [id, `${at.x},${at.y}`]));
    for (const cue of cuesOf({ before, after, events })) {
      if (cue.kind === 'leap') places.set(cue.token, `${cue.to.x},${cue.to.y}`);
      if (cue.kind === 'appear') places.set(cue.token.id, `${cue.token.at.x},${cue.token.at.y}`);
      for (const { token, path } of cue.kind === 'walk' ? cue.walkers : [])
        places.set(token, `${path.at(-1)!.x},${path.at(-1)!.y}`);
    }
    expect([...places.values()]).toEqual(after.figures.map(({ at }) => `${at.x},${at.y}`));
  }
  expect(dice).toBeGreaterThan(0);
});
