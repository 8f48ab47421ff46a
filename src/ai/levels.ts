export const AI_LEVELS = ['random', 'recruit', 'veteran'] as const;

export type AiLevel = (typeof AI_LEVELS)[number];

export const DEFAULT_LEVEL: AiLevel = 'veteran';
