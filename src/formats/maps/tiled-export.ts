// Writes a map for Tiled. Importing the result gives the same map.
import type { ScenarioFile } from '../built-in-scenarios.ts';
import type { ImportedMap } from './imported-map.ts';
import { mapOfScenario } from './scenario-map.ts';
import { writtenForm, type WrittenForm, type WrittenObject, type WrittenProperty } from './tiled/written-form.ts';

type TiledForm = 'tmx' | 'tmj';

/** XML can hold no other control characters, even as references. */
function escaped(value: unknown): string {
  return String(value)
    .replace(/[&<>"\t\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

function element(name: string, attributes: object, children: readonly string[] = []): string {
  const tag = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(value)}"`)].join(' ');
  const content = children.filter(Boolean).join('\n');
  return content ? `<${tag}>\n${content}\n</${name}>` : `<${tag}/>`;
}

function propertiesXml(properties: readonly WrittenProperty[]): string {
  const each = properties.map((property) => element('property', property));
  return each.length > 0 ? element('properties', {}, each) : '';
}

function objectXml({ properties, polyline, ...attributes }: WrittenObject): string {
  const points = polyline?.map(({ x, y }) => `${x},${y}`).join(' ');
  return element('object', attributes, [propertiesXml(properties), points ? element('polyline', { points }) : '']);
}

function tmx({ head, properties, tileset, tiles, ground, rows, groups }: WrittenForm): string {
  const swatches = tiles.map(({ png, side, ...tile }) =>
    element('tile', tile, [
      element('image', { format: 'png', width: side, height: side }, [element('data', { encoding: 'base64' }, [png])]),
    ]),
  );
  const map = element('map', { ...head, infinite: 0 }, [
    propertiesXml(properties),
    element('tileset', tileset, swatches),
    element('layer', ground, [element('data', { encoding: 'csv' }, [rows.join(',\n')])]),
    ...groups.map(({ objects, ...group }) => element('objectgroup', group, objects.map(objectXml))),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${map}\n`;
}

function tmj({ head, properties, tileset, tiles, ground, rows, groups }: WrittenForm): string {
  const shown = { x: 0, y: 0, opacity: 1, visible: true };
  const swatches = tiles.map(({ png, side, ...tile }) => ({
    ...tile,
    image: `data:image/png;base64,${png}`,
    imagewidth: side,
    imageheight: side,
  }));
  const layers = [
    { type: 'tilelayer', ...ground, ...shown, data: rows.flat() },
    ...groups.map(({ objects, ...group }) => ({
      type: 'objectgroup',
      ...group,
      ...shown,
      draworder: 'topdown',
      objects: objects.map((object) => ({ ...object, name: '', rotation: 0, visible: true })),
    })),
  ];
  const tilesets = [{ ...tileset, margin: 0, spacing: 0, tiles: swatches }];
  return `${JSON.stringify({ type: 'map', ...head, infinite: false, properties, tilesets, layers })}\n`;
}

export function writeTiledMap(map: ImportedMap, form: TiledForm): string {
  return { tmx, tmj }[form](writtenForm(map));
}

/** The scenario's map, with a spawn for each figure. Throws an InputError if it has no valid map of squares. */
export function writeTiled(file: ScenarioFile, form: TiledForm): string {
  return writeTiledMap(mapOfScenario(file), form);
}
