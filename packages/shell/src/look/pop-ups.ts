import type { Point } from "carom";
import type { Container, Text } from "pixi.js";
import { lettering } from "./lettering.ts";

export interface PopUp {
  readonly text: string;
  readonly color: string;
  /** The letters' height, in the scene's units. */
  readonly size?: number;
  readonly seconds?: number;
  /** It takes the place of the last with this name. */
  readonly name?: string;
}

const MAX_SHOWN = 24;
/** In the scene's units a second. */
const RISE = 36;
const FADE_SECONDS = 0.3;

/** Words that rise from a place in a scene, and fade. */
export class PopUps {
  readonly #scene: Container;
  /** With the seconds that each has left. The oldest is first. */
  readonly #shown = new Map<Text, number>();

  constructor(scene: Container) {
    this.#scene = scene;
  }

  add(at: Point, { text, color, size = 24, seconds = 1, name = "" }: PopUp): void {
    for (const words of name ? this.#shown.keys() : []) if (words.label === name) this.#remove(words);
    if (this.#shown.size === MAX_SHOWN) this.#remove([...this.#shown.keys()][0]);
    const words = this.#scene.addChild(
      Object.assign(lettering(text, size), { position: at, tint: color, label: name }),
    );
    this.#shown.set(words, seconds);
  }

  /** `isStill` is for those who ask for less motion: the words say something, so they are shown all the same. */
  draw(seconds: number, isStill: boolean): void {
    for (const [words, had] of this.#shown) {
      const left = had - seconds;
      this.#shown.set(words, left);
      words.alpha = Math.min(left / FADE_SECONDS, 1);
      if (!isStill) words.y -= RISE * seconds;
      if (left <= 0) this.#remove(words);
    }
  }

  clear(): void {
    for (const words of this.#shown.keys()) this.#remove(words);
  }

  #remove(words: Text): void {
    this.#shown.delete(words);
    words.destroy({ style: true });
  }
}
