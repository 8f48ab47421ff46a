import { check as checkOn } from '../../rules/crimson-blues/check.ts';
import { crimsonBlues } from '../../rules/crimson-blues/system.ts';
import { anyBench, type Lab } from '../bench.ts';
import { check, longContest, several, suppression } from './checks.ts';
import { lob } from './lob.ts';
import { melee } from './melee.ts';
import { crimsonSamples } from './samples.ts';
import { shot } from './shot.ts';

export const crimsonLab: Lab = {
  id: crimsonBlues.id,
  name: crimsonBlues.name,
  benches: {
    shot: anyBench(shot),
    lob: anyBench(lob),
    melee: anyBench(melee),
    suppression: anyBench(suppression),
    check: anyBench(check),
    checks: anyBench(several),
    contest: anyBench(longContest),
  },
  mechanic: {
    name: 'A d20, rolled high',
    axis: 'Attribute with its modifiers',
    scores: [-2, 21],
    remark: 'Each +1 is one more face, until the natural rolls take over at either end.',
    rule: 'crimson/naturals',
    chance: (score) => checkOn('Attribute', score).chance,
  },
  samples: crimsonSamples,
};
