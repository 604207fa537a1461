import type { Point } from "carom";
import type { Properties, PropertyValue } from "../../level.ts";
import type { Fields } from "../fields.ts";
import { beside } from "../paths.ts";
import type { LevelContext } from "./level.ts";

/** The centre of one of a layer's cells, in the level. */
export type CentreOf = (column: number, row: number) => Point;

export function readFields(context: LevelContext, holder: Fields, centreOf: CentreOf): Properties {
  const entries = holder.list("fieldInstances", "field", "__identifier").map((field) => {
    const [, itemType] = /^Array<(.*)>$/.exec(field.text("__type")) ?? [];
    const read = (value: unknown): PropertyValue =>
      readValue(context, field.with({ value }), itemType ?? field.text("__type"), centreOf);
    return [field.text("__identifier"), itemType ? field.array("__value").map(read) : read(field.raw.__value)];
  });
  return Object.fromEntries(entries);
}

function readValue({ definitions, id }: LevelContext, field: Fields, type: string, centreOf: CentreOf): PropertyValue {
  if (!field.has("value")) return null;
  if (/^(String|Multilines|(Local|Extern)Enum\..*)$/.test(type)) return field.text("value");
  switch (type) {
    case "Int":
    case "Float":
      return field.number("value", 0, -Number.MAX_VALUE, Number.MAX_VALUE);
    case "Bool":
      return field.flag("value");
    case "Color":
      return field.color("value") ?? null;
    case "FilePath":
      return field.text("value") && beside("", field.text("value"));
    case "Point": {
      const [column, row] = ["cx", "cy"].map((key) => field.record("value").number(key));
      return { ...centreOf(column, row), column, row };
    }
    case "EntityRef": {
      const level = field.record("value").text("levelIid");
      return { $ref: field.record("value").text("entityIid"), ...(level !== id && { level }) };
    }
    case "Tile": {
      const tile = field.record("value");
      const [x, y, width, height] = ["x", "y", "w", "h"].map((key) => tile.number(key));
      return { tileset: definitions.find("tileset", tile, "tilesetUid").text("identifier"), x, y, width, height };
    }
    default:
      throw field.error(`expected a type of field that LDtk 1.5 has, got "${type}".`, "newer-format");
  }
}
