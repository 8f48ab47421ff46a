// Brings .tmx, .tsx and .tx files into the shape of Tiled's JSON.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError } from '../../../rules/input-error.ts';
import { checkGroupDepth, checkHead } from './document.ts';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function all(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => node instanceof XmlElement && (name === undefined || node.name === name),
  );
}

function first(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return all(parent, name)[0];
}

function fieldsOf(element: XmlElement): object {
  const properties = all(first(element, 'properties'), 'property').map(({ attributes, text }) => ({
    name: attributes.name,
    value: attributes.value ?? text,
  }));
  return { ...element.attributes, properties };
}

function pointsOf(shape: XmlElement | undefined): object[] | undefined {
  return shape?.attributes.points
    ?.trim()
    .split(/\s+/)
    .map((pair) => pair.split(','))
    .map(([x, y]) => ({ x, y }));
}

function objectOf(element: XmlElement): object {
  return {
    ...fieldsOf(element),
    ellipse: first(element, 'ellipse') && true,
    polygon: pointsOf(first(element, 'polygon')),
    polyline: pointsOf(first(element, 'polyline')),
  };
}

function tilesOf(data: XmlElement): object {
  const read = (element: XmlElement): unknown =>
    data.attributes.encoding ? element.text : all(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
  const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: read(chunk) }));
  return { ...data.attributes, ...(chunks.length > 0 ? { chunks } : { data: read(data) }) };
}

function layersOf(parent: XmlElement, depth = 0): object[] {
  checkGroupDepth(depth);
  return all(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => {
      const data = first(layer, 'data');
      return {
        ...fieldsOf(layer),
        ...(data && tilesOf(data)),
        type: LAYER_TYPES.get(layer.name),
        objects: all(layer, 'object').map(objectOf),
        layers: layersOf(layer, depth + 1),
      };
    });
}

function tilesetOf(element: XmlElement): object {
  const imageOf = (owner: XmlElement): string | undefined => first(owner, 'image')?.attributes.source;
  const tiles = all(element, 'tile').map((tile) => ({
    ...fieldsOf(tile),
    image: imageOf(tile),
    objectgroup: first(tile, 'objectgroup') && true,
    animation: first(tile, 'animation') && true,
  }));
  return { ...element.attributes, image: imageOf(element), tiles };
}

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text.trimStart()).root!;
  } catch (error) {
    if (error instanceof RangeError) throw new InputError('The XML is nested too deeply.');
    if (!(error instanceof XmlError)) throw error;
    if (!/<\/(map|tileset|template)>\s*$/.test(text.slice(-200)))
      throw new InputError(`The file is cut short, or is not valid XML: it breaks off at line ${error.line}.`);
    throw new InputError(`The file is not valid XML: ${error.message.split('\n')[0]}`);
  }
}

/** Refuses a map by its opening tag, before the rest is parsed. */
function checkOpeningTag(text: string): void {
  const tag = /^\s*(?:<[?!][^>]*>\s*)*(<map\s[^>]*[^/])>/.exec(text.slice(0, 2000))?.[1];
  if (tag) checkHead(rootOf(`${tag}></map>`).attributes);
}

/** `type` is the name of the root element. */
export function tiledFromXml(text: string): { type: string } {
  checkOpeningTag(text);
  const root = rootOf(text);
  const type = root.name;
  if (type === 'tileset') return { ...tilesetOf(root), type };
  const [object, tilesets] = [first(root, 'object'), all(root, 'tileset').map(tilesetOf)];
  const content = object ? { object: objectOf(object), tileset: tilesets[0] } : { tilesets, layers: layersOf(root) };
  return { ...fieldsOf(root), ...content, type };
}
