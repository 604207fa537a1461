// A level as plain JSON data, the same for both editors. Lengths are in pixels, and colours are CSS's "#rrggbb" or "#rrggbbaa".
import type { Bounds, Point, Shape } from "carom";

/** One map of Tiled's, or one level of LDtk's. */
export interface Level {
  /** What a save knows it by: a Tiled map's name, with any folders from its world, or an LDtk level's `iid`. */
  readonly id: string;
  /** A Tiled map's is that of its file, without the extension. */
  readonly name: string;
  /** Its class in Tiled, or "". */
  readonly type: string;
  /** A hash of its contents, by which a save can tell that it has been edited. */
  readonly revision: string;
  readonly bounds: Bounds;
  /** The side of its editor's cells: the shorter, if they are not square. */
  readonly cellSize: number;
  /** Where it lies, if it is part of a world. Its own coordinates do not include this. */
  readonly world?: Point & { readonly name: string; readonly depth: number };
  readonly background?: string;
  readonly properties: Properties;
  /** From the back to the front. A group comes before its layers. */
  readonly layers: readonly Layer[];
  /** In the order of their `first` numbers. */
  readonly tilesets: readonly Tileset[];
  readonly images: readonly LevelImage[];
  /** Those of every layer, in the file's order. */
  readonly objects: readonly LevelObject[];
  /** The kinds of object that the editor's project defines, whether or not this level has any. */
  readonly types: readonly string[];
}

/** Tiled's custom properties, or LDtk's fields. */
export interface Properties {
  readonly [name: string]: PropertyValue;
}

/** A class is `Properties`, and a list is an array. A colour or a reference that is not set is `null`. */
export type PropertyValue = string | number | boolean | null | Reference | Properties | readonly PropertyValue[];

/** A property that points at an object. */
export interface Reference {
  /** The object's `id`. */
  readonly $ref: number | string;
  /** The `id` of its level, if that is another one. */
  readonly level?: string;
}

/** One of Tiled's objects, or of LDtk's entities. */
export interface LevelObject<Values = Properties> {
  /** A number in Tiled, and the `iid` in LDtk. */
  readonly id: number | string;
  readonly name: string;
  /** Its class in Tiled, or that of its template or its tile. Its entity's name in LDtk. */
  readonly type: string;
  /** The name of its layer. */
  readonly layer: string;
  readonly properties: Values;
  /** Its outline. A box's `x` and `y` are its centre. An ellipse that is no circle is a polygon. */
  readonly shape: Shape;
  readonly visible: boolean;
  readonly opacity: number;
  /** The tile that it shows, in Tiled. */
  readonly tile?: TileChoice;
  /** What it shows, in LDtk. */
  readonly picture?: Picture;
  readonly text?: ObjectText;
}

/** A tile of a tileset, and how it is flipped: about its diagonal first. */
export interface TileChoice {
  /** From 0, in its tileset. */
  readonly id: number;
  /** The tileset's name. */
  readonly tileset: string;
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** On a hexagonal map, this is a turn of 60°. */
  readonly flipDiagonal: boolean;
  /** All of the above in one number, as a `Chunk` has it. */
  readonly code: number;
}

/** Parts of an image, and where each goes, from the object's centre. */
export interface Picture {
  readonly image: number;
  readonly parts: readonly { readonly from: Bounds; readonly to: Bounds }[];
}

/** What a text object of Tiled's says, and how. */
export interface ObjectText {
  readonly text: string;
  readonly font: string;
  readonly size: number;
  readonly color: string;
  readonly wrap: boolean;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly align: "left" | "center" | "right" | "justify";
  readonly verticalAlign: "top" | "center" | "bottom";
}

/** A layer of any kind. */
export type Layer = TileLayer | ObjectLayer | ImageLayer | (LayerBase & { readonly kind: "group" });

/** How a layer is shown includes the effect of its groups. */
export interface LayerBase {
  readonly name: string;
  /** Its class in Tiled, or "". */
  readonly type: string;
  /** The names of the groups that it is in, the outermost first. */
  readonly groups: readonly string[];
  readonly properties: Properties;
  readonly visible: boolean;
  readonly opacity: number;
  /** Its colours are multiplied by this. */
  readonly tint: string;
  /** "normal", "add", or one of CSS's blend modes. */
  readonly blend: string;
  /** Its objects' shapes include this already. */
  readonly offset: Point;
  /** How fast it scrolls: 1 is with the level. It is in its own place when the view is centred on `origin`. */
  readonly parallax: Point & { readonly origin: Point; readonly scale: number };
}

/** Tiled's tile layers, and LDtk's tile, auto and IntGrid layers. Read its tiles with `tilesOf`. */
export interface TileLayer extends LayerBase {
  readonly kind: "tiles";
  readonly lattice: Lattice;
  /** Tiled's tiles. */
  readonly chunks: readonly Chunk[];
  /** LDtk's tiles, which may be stacked or lie between cells: each one's top left corner, from the back to the front. */
  readonly stamps: readonly (Point & { readonly code: number; readonly opacity: number })[];
  /** An IntGrid's values, where 0 is none. */
  readonly values?: Chunk;
  readonly legend?: readonly IntGridValue[];
}

/** What one value of an IntGrid stands for. A name that is not set is "". */
export interface IntGridValue {
  readonly value: number;
  readonly name: string;
  readonly group: string;
  readonly color: string;
}

/** A rectangle of cells. */
export interface Chunk {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly height: number;
  /** Row by row, with 0 for none. A tile is its tileset's `first` plus its id, with its flips in bits 26 to 29. */
  readonly cells: readonly number[];
}

/** Where a layer's cells are. */
export interface Lattice {
  readonly orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal" | "oblique";
  /** The size of a cell. */
  readonly width: number;
  readonly height: number;
  /** The top left corner of the box round cell (0, 0), before any stagger. */
  readonly origin: Point;
  /** From a cell to the next in its row, and to the next in its column. */
  readonly across: Point;
  readonly down: Point;
  /** Every other column (along "x") or row (along "y") is moved by half a step: the odd ones if `parity` is 1. */
  readonly stagger?: { readonly axis: "x" | "y"; readonly parity: number };
  /** The way that the tiles of a row are drawn, and then the rows. */
  readonly order: "right-down" | "right-up" | "left-down" | "left-up";
}

/** A layer of objects or entities. */
export interface ObjectLayer extends LayerBase {
  readonly kind: "objects";
  /** Places in the level's `objects`, from the back to the front. */
  readonly objects: readonly number[];
}

/** Tiled's image layers, and an LDtk level's background image. */
export interface ImageLayer extends LayerBase {
  readonly kind: "image";
  /** A place in the level's `images`, if it has been given one. */
  readonly image?: number;
  /** The part of the image to show: all of it by default. */
  readonly crop?: Bounds;
  readonly scale: Point;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
  /** What a repeated image is cut to, if anything. */
  readonly clip?: Bounds;
}

/** An image that a level uses. */
export interface LevelImage {
  /** Its path or URL. */
  readonly source: string;
  /** A colour that is drawn as transparent. */
  readonly transparent?: string;
}

/** A sheet of tiles, or a collection of images. */
export interface Tileset {
  readonly name: string;
  /** Its class in Tiled, or "". */
  readonly type: string;
  readonly properties: Properties;
  /** The number that its tile 0 has in this level. */
  readonly first: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** None for a collection. `image` is a place in the level's `images`. An old file may leave `columns` and `count` to the image. */
  readonly sheet?: {
    readonly image?: number;
    readonly margin: number;
    readonly spacing: number;
    readonly columns?: number;
    readonly count?: number;
  };
  /** Its tiles are drawn this far from their places. */
  readonly offset: Point;
  /** Whether its tiles are scaled to the map's cells, and whether a scaled tile keeps its proportions. */
  readonly fillsCell: boolean;
  readonly keepsAspect: boolean;
  /** By id, the tiles that there is more to say about. */
  readonly tiles: Readonly<Record<number, TileInfo>>;
}

/** What a tileset says about one tile. */
export interface TileInfo {
  /** Its class in Tiled, or "". */
  readonly type: string;
  readonly properties: Properties;
  /** Its collision shapes, from its top left corner. */
  readonly shapes: readonly Pick<LevelObject, "name" | "type" | "properties" | "shape">[];
  /** Each frame's tile, and its length in milliseconds. */
  readonly animation: readonly { readonly id: number; readonly duration: number }[];
  /** In a collection: a place in the level's `images`, and the part of that image. */
  readonly image?: number;
  readonly frame?: Bounds;
}
