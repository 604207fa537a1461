// Gives Tiled's XML files the form of its JSON ones, so that one reader serves both. Values stay strings.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { FormatError } from "../../../../core/src/internal.ts";
import { checkDepth } from "../budget.ts";
import type { Raw } from "../fields.ts";

const ROOTS = ["map", "tileset", "template", "objecttypes"];
/** Each adds an element to the record of its parent. */
type Adder = (parent: Raw, element: XmlElement, convert: (element: XmlElement) => Raw) => void;

const asLayer =
  (type: string): Adder =>
  (parent, element, convert) =>
    append(parent, "layers", { ...convert(element), type });
const inList =
  (key: string): Adder =>
  (parent, element, convert) =>
    append(parent, key, convert(element));
const asField =
  (value: (element: XmlElement) => unknown): Adder =>
  (parent, element) => {
    parent[element.name] = value(element);
  };
const forTheEditor: Adder = () => {};

const ADDERS: Readonly<Record<string, Adder>> = {
  layer: asLayer("tilelayer"),
  objectgroup: asLayer("objectgroup"),
  imagelayer: asLayer("imagelayer"),
  group: asLayer("group"),
  tileset: inList("tilesets"),
  tile: inList("tiles"),
  object: inList("objects"),
  objecttype: inList("propertyTypes"),
  frame: inList("animation"),
  item: (parent, element, convert) => append(parent, "items", propertyOf(element, convert)),
  property: (parent, element, convert) => append(parent, "properties", propertyOf(element, convert)),
  properties: (parent, element, convert) => Object.assign(parent, convert(element)),
  animation: (parent, element, convert) => Object.assign(parent, convert(element)),
  image: addImage,
  data: addData,
  ellipse: asField(() => true),
  capsule: asField(() => true),
  point: asField(() => true),
  polygon: asField(pointsOf),
  polyline: asField(pointsOf),
  text: asField(({ attributes, text }) => ({ ...attributes, text })),
  tileoffset: asField(({ attributes }) => attributes),
  grid: asField(({ attributes }) => attributes),
  editorsettings: forTheEditor,
  terraintypes: forTheEditor,
  transformations: forTheEditor,
  wangsets: forTheEditor,
};

export function parseTiledXml(path: string, what: string, text: string): Raw {
  const [, name] = /<([a-z_][\w:.-]*)[\s/>]/i.exec(text.slice(0, 10_000).replace(/<!--.*?-->/gs, "")) ?? [];
  if (name && !ROOTS.includes(name))
    throw new FormatError("unrecognised", `${path}: expected ${what}, got <${name.slice(0, 40)}>.`);
  const convert = (element: XmlElement, depth: number): Raw => {
    checkDepth(path, depth / 2, "elements");
    const raw: Raw = { ...element.attributes };
    for (const child of elementsOf(element)) {
      if (!Object.hasOwn(ADDERS, child.name)) {
        const parent = [element.name, raw.name ?? raw.id].filter(Boolean).join(" ");
        throw new FormatError(
          "newer-format",
          `${path}, ${parent}: expected an element that Tiled 1.12 has, got <${child.name}>.`,
        );
      }
      ADDERS[child.name](raw, child, (inner) => convert(inner, depth + 1));
    }
    return raw;
  };
  const root = rootOf(path, text, name);
  return { ...convert(root, 0), type: root.name };
}

function rootOf(path: string, text: string, name: string | undefined): XmlElement {
  try {
    return parseXml(text).root as XmlElement;
  } catch (cause) {
    // The parser recurses.
    if (!(cause instanceof XmlError))
      throw new FormatError("too-large", `${path}: its elements are nested too deeply.`, { cause });
    const isCutShort = !text.includes(`</${name}>`);
    const line = isCutShort ? text.split("\n").length : cause.line;
    const fault = isCutShort ? "the file is cut short" : cause.message.split(" (line")[0];
    throw new FormatError(isCutShort ? "cut-short" : "damaged", `${path}, line ${line}: ${fault}.`, { cause });
  }
}

function elementsOf({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

function append(parent: Raw, key: string, item: unknown): void {
  const list = parent[key];
  if (Array.isArray(list)) list.push(item);
  else parent[key] = [item];
}

/** A class keeps its members under `properties`, as they have types here, which JSON's lack. */
function propertyOf(element: XmlElement, convert: (element: XmlElement) => Raw): Raw {
  const { items = [], ...raw } = convert(element);
  if (raw.type === "class") return raw;
  return { ...raw, value: raw.type === "list" ? items : (raw.value ?? raw.default ?? element.text) };
}

function pointsOf({ attributes: { points = "" } }: XmlElement): Raw[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, ...y] = pair.split(",");
    return { x, y: y.join() };
  });
}

function addImage(parent: Raw, element: XmlElement): void {
  const { source, format = "png", width, height, trans } = element.attributes;
  const embedded = elementsOf(element)[0]?.text.replace(/\s/g, "");
  const image = embedded ? `data:image/${encodeURIComponent(format)};base64,${embedded}` : source;
  Object.assign(parent, { image, imagewidth: width, imageheight: height, transparentcolor: trans });
}

function addData(parent: Raw, element: XmlElement): void {
  const { encoding, compression } = element.attributes;
  const dataOf = (holder: XmlElement): unknown =>
    encoding ? holder.text : elementsOf(holder).map(({ attributes: { gid = "0" } }) => Number(gid));
  const chunks = elementsOf(element).filter(({ name }) => name === "chunk");
  const contents =
    chunks.length > 0
      ? { chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: dataOf(chunk) })) }
      : { data: dataOf(element) };
  Object.assign(parent, { encoding, compression }, contents);
}
