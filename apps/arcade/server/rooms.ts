// The arcade's rooms, for `npm start` and `npm run serve`.
export { room as airHockey } from "../../../examples/air-hockey/src/rooms.ts";
