import type { Cue, Tone } from '../../game/stage.ts';

export function say(token: string, text: string, tone: Tone): Cue {
  return { kind: 'say', token, text, tone };
}
