export { type Berth, faultsOf, isLegalFleet, posnsAt, shipsAt } from "./berths.ts";
export {
  type Board,
  CELL_SIZE,
  COLUMNS,
  columnName,
  gridToImage,
  imageToGrid,
  isOnBoard,
  type Posn,
  posnInList,
  posnName,
  ROWS,
} from "./board.ts";
export { classic, type Input, MOVES_A_SECOND } from "./classic.ts";
export { type ComputerView, chooseShot, LEVELS, type Level } from "./computer.ts";
export { computersAttempt, type DailyInput, type DailyState, daily } from "./daily.ts";
export { type DuelMove, type DuelState, duel, isAllowed, SIDE_OF } from "./duel.ts";
export {
  berthsOf,
  canShoot,
  isFleetSunk,
  reportsOf,
  ShipHit,
  ShipSunk,
  ShotMissed,
  type Side,
  type State,
  shipsOf,
  sunkIn,
} from "./fleets.ts";
export { heatMap } from "./odds.ts";
export { placeFleet } from "./place-fleet.ts";
export { type Report, reportsOn } from "./reports.ts";
export { type Sea, USUAL_SEA } from "./sea.ts";
export { type Ship, shipPosnsSunk, shipSunk, shotHitAnyShip, shotHitShip, shotHitShipPosns } from "./ships.ts";
export { type Sight, sightOf } from "./sight.ts";
export { parseLevel, USUAL_LEVEL, type VersusInput, type VersusOptions, type VersusState, versus } from "./versus.ts";
export { type Waters, watersOf } from "./waters.ts";
