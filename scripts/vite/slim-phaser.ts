// Phaser's own bundle cannot be tree-shaken, and the board needs about a third of it: images, one camera and the two
// renderers. So a build takes just those parts from Phaser's sources.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SOURCES = `${normalizePath(dirname(createRequire(import.meta.url).resolve('phaser/package.json')))}/src`;
const ID = '\0slim-phaser';

/** Each registers itself with every scene as it loads. */
const SCENE_PARTS = [
  'events/EventEmitter',
  'cameras/2d/CameraManager',
  'scene/ScenePlugin',
  'gameobjects/DisplayList',
  'gameobjects/UpdateList',
  'gameobjects/GameObjectCreator',
  'gameobjects/image/ImageFactory',
];

const ENTRY = [
  ...SCENE_PARTS.map((part) => `import ${pathOf(part)};`),
  `import constants from ${pathOf('const')};`,
  `import Game from ${pathOf('core/Game')};`,
  `import Scale from ${pathOf('scale/const/SCALE_MODE_CONST')};`,
  `import Scene from ${pathOf('scene/Scene')};`,
  'export default { ...constants, Game, Scale, Scene };',
].join('\n');

function pathOf(part: string): string {
  return JSON.stringify(`${SOURCES}/${part}.js`);
}

export function slimPhaser(): Plugin {
  return {
    name: 'slim-phaser',
    apply: 'build',
    enforce: 'pre',
    // Switches that Phaser's own build sets.
    config: () => ({ define: { 'typeof WEBGL_DEBUG': 'false', 'typeof FEATURE_SOUND': 'false' } }),
    resolveId: { filter: { id: /^phaser$/ }, handler: () => ID },
    load: { filter: { id: new RegExp(`^${ID}$`) }, handler: () => ENTRY },
  };
}
