import { describe, expect, it } from 'vitest';
import { Timeline, type Script } from '../../src/game/motion/timeline.ts';

function* twoBeats(seen: string[]): Script {
  yield { ms: 100, step: (share) => seen.push(`a ${share}`) };
  yield { ms: 100, step: (share) => seen.push(`b ${share}`) };
}

function* failing(): Script {
  yield { ms: 0 };
  throw new Error('broken');
}

describe('the timeline', () => {
  it('carries spare time into the next beat, at the given speed', () => {
    const seen: string[] = [];
    const timeline = new Timeline();
    void timeline.play(twoBeats(seen), 2);
    timeline.advance(75);
    expect(seen).toEqual(['a 1', 'b 0.5']);
  });

  it('finishes every waiting script before `finish` returns', async () => {
    const seen: string[] = [];
    const timeline = new Timeline();
    const plays = [timeline.play(twoBeats(seen), 1), timeline.play(twoBeats(seen), 1)];
    timeline.finish();
    expect(seen).toEqual(['a 1', 'b 1', 'a 1', 'b 1']);
    await Promise.all(plays);
  });

  it('reports a script that throws, and goes on', async () => {
    const timeline = new Timeline();
    const played = timeline.play(failing(), 1);
    timeline.advance(16);
    await expect(played).rejects.toThrow('broken');
    expect(timeline.busy).toBe(false);
  });
});
