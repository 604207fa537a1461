import { PALETTE } from "@carom/shell/look";

/** By seat. None is a zombie's violet or a hunter's red. */
export const TEAM: readonly { readonly name: string; readonly color: string }[] = [
  { name: "green", color: PALETTE.mint },
  { name: "yellow", color: "#ffe45e" },
  { name: "blue", color: PALETTE.sky },
  { name: "white", color: PALETTE.text },
];
