// What Carom's own packages share with the core, beyond what users get. It is no entry point, and may change at will.
export {
  checkAtLeast,
  checkChoice,
  checkFunction,
  checkName,
  checkNumber,
  checkOptions,
  checkWhole,
  isRecord,
  listOf,
} from "./checks/arguments.ts";
export { badInput, messageOf, show } from "./checks/errors.ts";
export { MAX_CELLS, MAX_COORDINATE, MAX_GRID_SIDE } from "./checks/limits.ts";
export { ByteReader } from "./format/byte-reader.ts";
export { ByteWriter } from "./format/byte-writer.ts";
export { copyData, copyJson } from "./format/copy-data.ts";
export { DATA_TAGS } from "./format/data-tags.ts";
export { isBytes, seal, unseal } from "./format/envelope.ts";
export { damaged, FormatError, tooLarge } from "./format/format-error.ts";
export { hashBytes } from "./format/hash.ts";
export { checkGameName, otherVersion } from "./format/other-game.ts";
export { readData } from "./format/read-data.ts";
export { ValueMeter } from "./format/value-meter.ts";
export { writeData } from "./format/write-data.ts";
export { checkPoint, checkShape } from "./geometry/check-shape.ts";
export { chainFigure, polygonFigure } from "./geometry/figure.ts";
export { ownGridOf } from "./grid/grid-of.ts";
export { writeMap } from "./grid/loaded-map.ts";
export type { OwnGrid } from "./grid/own-grid.ts";
export { fitStick } from "./input/channels.ts";
export { MAX_PLAYERS } from "./input/declaration.ts";
export { labelOf } from "./input/label.ts";
export { type InputLayout, layoutFor, type Sample } from "./input/layout.ts";
export { withRoom } from "./math/arrays.ts";
export { cos, sin } from "./math/trigonometry.ts";
export { shortChecksum } from "./replay/replay.ts";
export { setDrawOffsets } from "./shape/draw-offsets.ts";
export { orderOf } from "./snapshot/saved-order.ts";
export { type Difference, diffJson } from "./world/difference.ts";
export { newEntity } from "./world/entities.ts";
export { allEmitted, eventTypes as declaredEvents, type Happening, isEventType } from "./world/events.ts";
export { storedDefault } from "./world/field.ts";
export { FROZEN_FORMAT, type FrozenWorld, type Move, type NamedEvent } from "./world/frozen-game.ts";
export type { GameInfo } from "./world/game.ts";
export { addSection, type LoadContext, type SectionType, type StateSection } from "./world/section.ts";
export { Store, storeOf } from "./world/store.ts";
export { solidGridsOf } from "./world/system-options.ts";
