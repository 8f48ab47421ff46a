/** What lies on what, from the table up. */
export const DEPTH = {
  ground: 0,
  scorch: 1,
  dead: 2,
  areas: 3,
  base: 4,
  fallen: 5,
  figure: 6,
  airborne: 7,
  smoke: 8,
  status: 9,
  marks: 10,
  effects: 11,
} as const;
