import type { ThemeId } from '../../stage.ts';
import { mid } from '../brush.ts';
import {
  bamboo,
  drawLacquerDoor,
  freightBox,
  oilDrum,
  paintConcreteBarriers,
  paintShelving,
  paintVendingMachine,
} from './china/street-furniture.ts';
import { glazedTiles, litter, paintCanal, paintStreet, paintWetness } from './china/street.ts';
import { barrels, crate, generator } from './cover.ts';
import { drawBlastDoor, drawSlidingDoor, paintLightStrips } from './cyborg/bulkheads.ts';
import { paintConsole, paintTapeDrive, workstation } from './cyborg/computers.ts';
import { paintCoolant } from './cyborg/coolant.ts';
import { bulkheadTexture, debris, paintDeck, paintSoot } from './cyborg/deck.ts';
import { fungi } from './cyborg/infestation.ts';
import { cargoCase, fuelDrum, paintBarricades } from './cyborg/stores.ts';
import { paintRough, rubble, scorch, splinters } from './decals.ts';
import { desk, paintBookshelf } from './furniture.ts';
import { cask, fern, paintBookcase, scrap, writingDesk } from './gaslit/furnishings.ts';
import { paintEngine } from './gaslit/machines.ts';
import { brickTexture, marbleTexture, paintBoardsAndStreet } from './gaslit/surfaces.ts';
import { drawGate } from './gates.ts';
import { paintGround } from './ground.ts';
import { shrub } from './nature.ts';
import { paintSandbags } from './sandbags.ts';
import { tileTexture } from './textures.ts';
import type { SceneryTheme } from './theme.ts';
import { drawDoor, masonry } from './walls.ts';
import { paintWater } from './water.ts';

/** What the settings before the electronic age have in common. */
const OLD_WORLD = {
  lamplight: '#c4ac88',
  paintWater,
  paintSandbags,
  paintWeather: null,
  paintGlow: null,
  platedGround: false,
  drawDoor,
  drawGate,
  crate,
};

export const SCENERY_THEMES: Record<ThemeId, SceneryTheme> = {
  crimson: {
    ...OLD_WORLD,
    ground: ['#415a40', '#587048', '#737f50', '#958c60'],
    dirt: '#8f7853',
    shallows: '#3f8a8c',
    deeps: '#123a52',
    wall: '#c9c2b0',
    coping: null,
    daylight: ['#aab6d6', '#d2d0d4', '#ffe8c4'],
    moonlight: ['#6078c0', '#7890d4'],
    lamp: '#ffc070',
    woodedVerge: true,
    paintGround,
    paintRough,
    masonry,
    tiles: tileTexture,
    rubble,
    wreckage: [scorch, splinters],
    shrub,
    barrel: barrels,
    desk,
    paintMachine: (c, _site, { x, y }, variant) => generator(c, mid(x), mid(y), variant % 2),
    paintBookshelf,
  },
  machina: {
    ...OLD_WORLD,
    ground: ['#5c4230', '#78583c', '#8c6844'],
    dirt: '#2c2018',
    shallows: '#2f7a74',
    deeps: '#0e2c38',
    wall: '#a8806a',
    coping: '#a8927c',
    daylight: ['#9094b4', '#a4a2b8', '#b8b0b4'],
    moonlight: ['#5868a8', '#7080bc'],
    lamp: '#ffc478',
    woodedVerge: false,
    paintGround: paintBoardsAndStreet,
    paintRough: null,
    masonry: brickTexture,
    tiles: marbleTexture,
    rubble: scrap,
    // A square is cleared only when its barrel rolls away.
    wreckage: [],
    shrub: fern,
    barrel: cask,
    desk: writingDesk,
    paintMachine: paintEngine,
    paintBookshelf: paintBookcase,
  },
  cyborg: {
    ground: ['#3a505c', '#466068', '#527076'],
    dirt: '#4c4c54',
    shallows: '#38f0c8',
    deeps: '#085c70',
    wall: '#93a8b4',
    coping: '#a4b8c4',
    daylight: ['#b4c8e0', '#d0e4ec', '#ecfcf8'],
    moonlight: ['#6c84c0', '#849cd0'],
    lamp: '#a8f4e8',
    lamplight: '#b0c4c0',
    woodedVerge: false,
    paintGround: paintDeck,
    paintWeather: null,
    paintRough: paintSoot,
    paintWater: paintCoolant,
    paintSandbags: paintBarricades,
    paintGlow: paintLightStrips,
    platedGround: true,
    drawDoor: drawSlidingDoor,
    drawGate: drawBlastDoor,
    crate: cargoCase,
    masonry: bulkheadTexture,
    tiles: tileTexture,
    rubble: debris,
    wreckage: [scorch],
    shrub: fungi,
    barrel: fuelDrum,
    desk: workstation,
    paintMachine: paintConsole,
    paintBookshelf: paintTapeDrive,
  },
  china: {
    ground: ['#262444', '#322c54', '#3e3460'],
    dirt: '#282440',
    shallows: '#1c98a8',
    deeps: '#082c48',
    wall: '#8c84ac',
    coping: '#4c4870',
    daylight: ['#b0b4ec', '#d4c8f4', '#f8dcf4'],
    moonlight: ['#7874c4', '#9488d8'],
    lamp: '#ffb868',
    lamplight: '#d0b8b8',
    woodedVerge: false,
    paintGround: paintStreet,
    paintWeather: paintWetness,
    paintRough: paintSoot,
    paintWater: paintCanal,
    paintSandbags: paintConcreteBarriers,
    paintGlow: null,
    platedGround: false,
    drawDoor: drawLacquerDoor,
    drawGate: drawBlastDoor,
    crate: freightBox,
    masonry: glazedTiles,
    tiles: tileTexture,
    rubble: litter,
    wreckage: [scorch],
    shrub: bamboo,
    barrel: oilDrum,
    desk: workstation,
    paintMachine: paintVendingMachine,
    paintBookshelf: paintShelving,
  },
};
