import { check as checkOn } from '../../rules/crimson-blues/check.ts';
import { crimsonBlues } from '../../rules/crimson-blues/system.ts';
import { type Lab } from '../bench.ts';
import { check, longContest, several, suppression } from './checks.ts';
import { lob } from './lob.ts';
import { melee } from './melee.ts';
import { crimsonSamples } from './samples.ts';
import { shot } from './shot.ts';

export const crimsonLab: Lab = {
  id: crimsonBlues.id,
  name: crimsonBlues.name,
  benches: {
    shot,
    lob,
    melee,
    suppression,
    check,
    checks: several,
    contest: longContest,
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
