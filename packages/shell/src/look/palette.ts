/** The same colours as `theme.css`, for what Pixi draws. */
export const PALETTE = {
  night: "#0d1020",
  deep: "#141831",
  raised: "#1b2040",
  line: "#343c6b",
  muted: "#a9b0d0",
  text: "#f6f2e8",
  gold: "#ffc857",
  coral: "#ff5d5d",
  mint: "#3ddc97",
  sky: "#5ec8ff",
  violet: "#a78bfa",
} as const;
