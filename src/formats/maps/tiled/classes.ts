// The classes of Tiled's objects, and the lists of a map that they stand for.
export const LINE_CLASSES = { wall: 'walls', door: 'doors', gate: 'gates', opening: 'openings' } as const;
export const AREA_CLASSES = { scenery: 'scenery', height: 'heights', stairs: 'stairs', hazard: 'hazards' } as const;
