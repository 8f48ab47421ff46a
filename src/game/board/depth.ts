/** What lies on what, from the table up. */
export const DEPTH = {
  plan: -1,
  ground: 0,
  traces: 1,
  dead: 2,
  submerged: 3,
  wake: 4,
  areas: 5,
  base: 6,
  fallen: 7,
  figure: 8,
  airborne: 9,
  smoke: 10,
  sky: 11,
  status: 12,
  marks: 13,
  effects: 14,
} as const;
