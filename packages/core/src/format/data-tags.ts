// Data as bytes: each value is a tag, and what follows it. See copy-data.ts for what JSON text would lose.
export const NULL = 0;
export const FALSE = 1;
export const TRUE = 2;
/** Only as the value of a key. */
export const UNDEFINED = 3;
/** A signed count follows. */
export const WHOLE = 4;
/** Eight bytes follow. */
export const FLOAT = 5;
export const STRING = 6;
/** Its length, then its items. */
export const ARRAY = 7;
/** Its number of keys, then each key and its value. */
export const OBJECT = 8;
export const OBJECT_WITHOUT_PROTOTYPE = 9;
/** An array or an object again. They are numbered as they end, so none can contain itself. */
export const SHARED = 10;
/** A number that is stored elsewhere, in the series whose index follows. */
export const IN_SERIES = 11;
/** How many tags there are. The wire format of inputs goes on from here. */
export const DATA_TAGS = 12;
