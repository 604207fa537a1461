import { play } from "@carom/shell";
import { classicMode, dailyMode, versusMode } from "./modes.ts";
import "./phone.css";

// Not awaited: Pixi loads parts of itself on demand, and in a bundle they would wait for this module.
void play({ title: "Battleship", modes: { daily: dailyMode, classic: classicMode, versus: versusMode } });
