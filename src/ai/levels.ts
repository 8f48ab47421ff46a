export const AI_LEVELS = ['random', 'recruit', 'veteran', 'elite'] as const;

export type AiLevel = (typeof AI_LEVELS)[number];

export const DEFAULT_LEVEL: AiLevel = 'veteran';
