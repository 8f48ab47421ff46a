// `npm run bench:browser`: the built game's frames and memory in Chromium. It exits with 1 on any miss.
import { parseArgs } from 'node:util';
import { BUILT_IN_SCENARIOS, type ScenarioFile } from '../../src/formats/built-in-scenarios.ts';
import { linkDetailFor } from '../../src/formats/scenario-link.ts';
import { refuse, scenarioNamed } from '../options.ts';
import { begin, displayRate, fit, framesWhileIdle, pan, type Panning, rest } from './frames.ts';
import { holdings, playToTheEnd } from './heap.ts';
import { hugeScenario } from './huge-map.ts';
import { inTab, press } from './tab.ts';

const LARGEST_BUILT_IN = 'long-valley';
const IDLE_MS = 10_000;
const SHARE_OF_THE_RATE = 0.95;
const MOST_COST = 2;
const BATTLES = { few: 2, many: 20 };
const MOST_GROWTH = 0.2;

const { values } = parseArgs({
  options: {
    web: { type: 'string', default: 'dist/web' },
    scenario: { type: 'string', default: 'checkpoint' },
    only: { type: 'string' },
  },
});

function judge(met: boolean, line: string): void {
  console.log(`${met ? 'ok  ' : 'MISS'} ${line}`);
  if (!met) process.exitCode = 1;
}

function addressOf(file: ScenarioFile): string {
  return `#/editor/${linkDetailFor(file) ?? refuse(`"${file.id}" is too long for a link.`)}`;
}

function described({ rate, cost, longestGap }: Panning): string {
  return `${rate.toFixed(1)} frames a second, ${cost.toFixed(2)} ms a frame, longest gap ${longestGap.toFixed(0)} ms`;
}

async function measureFrames(): Promise<void> {
  const largest = BUILT_IN_SCENARIOS.find(({ id }) => id === LARGEST_BUILT_IN)!;
  const usual = await inTab(values.web, addressOf(largest), async (tab) => {
    await begin(tab);
    const idle = await framesWhileIdle(tab, IDLE_MS);
    judge(idle === 0, `Idle for ${IDLE_MS / 1000} s: ${idle} frames`);
    const display = await displayRate(tab);
    const panning = await pan(tab);
    const holds = panning.rate >= display * SHARE_OF_THE_RATE;
    judge(holds, `Panning ${largest.id}: ${described(panning)} (the display's rate is ${display.toFixed(0)})`);
    return panning;
  });
  const compare = (what: string, panning: Panning): void => {
    const ratio = panning.cost / usual.cost;
    judge(
      ratio <= MOST_COST,
      `${what}: ${described(panning)} (${ratio.toFixed(2)} times the cost; at most ${MOST_COST})`,
    );
  };
  await inTab(values.web, addressOf(hugeScenario(largest)), async (tab) => {
    await begin(tab);
    compare('Panning 256 × 256 with 100 figures', await pan(tab));
    await rest(tab);
    console.log(`     Fitting it: ${(await fit(tab)).toFixed(0)} ms`);
    // A map that is wholly in view cannot be panned.
    for (let step = 0; step < 4; step++) await press(tab, 'Zoom in');
    await rest(tab);
    compare('Panning it from far out', await pan(tab));
  });
}

async function measureHeap(): Promise<void> {
  const scenario = scenarioNamed(values.scenario);
  await inTab(values.web, '#/battles', async (tab) => {
    const megabytes: number[] = [];
    for (let played = 1; played <= BATTLES.many; played++) {
      await playToTheEnd(tab, scenario, `heap-${played}`);
      if (!Object.values(BATTLES).includes(played)) continue;
      const held = await holdings(tab);
      megabytes.push(held.megabytes);
      const counts = `${held.nodes} nodes, ${held.listeners} listeners, ${held.workers} workers`;
      console.log(`     After ${played} battles of ${scenario.id}: ${held.megabytes.toFixed(2)} MB, ${counts}`);
    }
    const growth = megabytes[1]! / megabytes[0]! - 1;
    judge(growth <= MOST_GROWTH, `The heap grew by ${(growth * 100).toFixed(1)}% (at most ${MOST_GROWTH * 100}%)`);
  });
}

if (![undefined, 'frames', 'heap'].includes(values.only)) refuse('--only takes "frames" or "heap".');
if (values.only !== 'heap') await measureFrames();
if (values.only !== 'frames') await measureHeap();
