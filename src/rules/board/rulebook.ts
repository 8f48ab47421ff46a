import type { Rulebook } from '../match/rule.ts';

export const BOARD_RULES = {
  'board/move-cost': { title: 'Move cost', source: 'printed' },
  'board/corners': { title: 'Corners', source: 'house' },
  'board/occupied': { title: 'Occupied squares', source: 'house' },
  'board/thin-walls': { title: 'Thin walls and doors', source: 'house' },
  'board/distance': { title: 'Distance', source: 'house' },
  'board/sight': { title: 'Sight', source: 'house' },
  'board/wall-cover': { title: 'Cover from walls', source: 'house' },
  'board/object-cover': { title: 'Cover from objects', source: 'printed' },
  'board/objectives': { title: 'Objectives', source: 'house' },
} as const satisfies Rulebook;
