import { type ColorSource, Container, isWebGLSupported, unsafeEvalSupported, VERSION, WebGLRenderer } from "pixi.js";
import { badInput, checkChoice, checkOptions } from "../../core/src/internal.ts";
import { alertOf } from "./html.ts";
import { pixelArtRoots, ROUNDING_BIAS, sampleNearest, wholeScale } from "./pixel-art.ts";
import { stageRenderers } from "./stage-renderers.ts";
import { ShapeTextures, type Textures } from "./textures.ts";

/** What `createStage` takes. */
export interface StageOptions {
  /** The element that the canvas is fitted into and centred in. Without a height, it takes the scene's shape. */
  readonly container: HTMLElement;
  /** The scene's size, in the game's own units. */
  readonly width: number;
  readonly height: number;
  /** Black by default. */
  readonly background?: ColorSource;
  /** Keeps the texels of sprites and walls square and sharp, and draws everything at whole pixels. */
  readonly pixelArt?: boolean;
}

/** A canvas that shows a scene of a given size, as large as fits and at the screen's full resolution. */
export interface Stage {
  readonly width: number;
  readonly height: number;
  readonly canvas: HTMLCanvasElement;
  /** Add what you draw to this. It is in the scene's units. */
  readonly root: Container;
  readonly textures: Textures;
  readonly renderer: WebGLRenderer;
  render(): void;
  /** Gives the scene another size: for another level, or a screen that has been turned. */
  resize(width: number, height: number): void;
  /** Removes the canvas, and frees the context, the textures and everything in `root`. */
  destroy(): void;
}

const NO_WEBGL = "This game draws with WebGL, which this browser lacks or has turned off.";

/** Where there is no WebGL, it says so in the container, and rejects with an error named `NotSupportedError`. */
export async function createStage(options: StageOptions): Promise<Stage> {
  checkOptions("createStage", options, ["container", "width", "height", "background", "pixelArt"]);
  const { container, background = "black", pixelArt = false } = options;
  let { width, height } = options;
  checkChoice("createStage: pixelArt", pixelArt, [true, false]);
  if (!(container instanceof HTMLElement)) throw badInput("createStage: container", "an element", container);
  checkSize("createStage", width, height);
  checkPixi();
  if (!isWebGLSupported()) throw reportNoWebGL(container);

  const renderer = await createRenderer();
  await renderer.init({ width: 1, height: 1, resolution: 1, background, antialias: !pixelArt, roundPixels: pixelArt });
  const { canvas } = renderer;
  const { frame, spacer } = createFrame(canvas);
  container.append(frame);
  const root = new Container();
  stageRenderers.set(root, renderer);
  if (pixelArt) {
    pixelArtRoots.add(root);
    root.position.set(ROUNDING_BIAS);
  }
  const textures = new ShapeTextures(Math.max(width, height));
  const listeners = new AbortController();
  let fittedRatio = 0;

  function fit(): void {
    spacer.style.aspectRatio = String(width / height);
    const scale = Math.min(frame.clientWidth / width, frame.clientHeight / height);
    canvas.style.width = `${width * scale}px`;
    canvas.style.height = `${height * scale}px`;
    fittedRatio = devicePixelRatio;
    const density = pixelArt ? wholeScale(scale * fittedRatio) : scale * fittedRatio;
    const pixels = (size: number): number => Math.max(Math.round(size * density), 1);
    renderer.resize(pixels(width), pixels(height));
    if (pixelArt && density > 0) root.scale.set(density);
    else root.scale.set(pixels(width) / width, pixels(height) / height);
  }

  function render(): void {
    if (listeners.signal.aborted || renderer.context.isLost) return;
    // Moving to another screen changes the ratio and resizes nothing.
    if (devicePixelRatio !== fittedRatio) fit();
    if (pixelArt) sampleNearest(root);
    renderer.render(root);
  }

  // Both leave the canvas blank, and a paused game would not draw it again.
  const observer = new ResizeObserver(() => {
    fit();
    render();
  });
  observer.observe(frame);
  canvas.addEventListener("webglcontextrestored", render, { signal: listeners.signal });
  fit();

  function destroy(): void {
    if (listeners.signal.aborted) return;
    listeners.abort();
    observer.disconnect();
    frame.remove();
    root.destroy({ children: true });
    renderer.destroy();
    textures.destroy();
  }

  function resize(newWidth: number, newHeight: number): void {
    checkSize("stage.resize", newWidth, newHeight);
    [width, height] = [newWidth, newHeight];
    if (listeners.signal.aborted) return;
    fit();
    // The page may be in mid-change. If it ends up as it was, only a new observer would say so.
    observer.unobserve(frame);
    observer.observe(frame);
  }

  return {
    get width(): number {
      return width;
    },
    get height(): number {
      return height;
    },
    ...{ canvas, root, textures, renderer, render, resize, destroy },
  };
}

/**
 * Pixi generates code, and refuses to start where a content security policy forbids that. Its `unsafe-eval` module
 * does without. That is loaded only on a refusal, so other pages need neither its bytes nor an import map's entry for it.
 */
async function createRenderer(): Promise<WebGLRenderer> {
  try {
    return new WebGLRenderer();
  } catch (error) {
    if (unsafeEvalSupported()) throw error;
    // @ts-expect-error Pixi's exports lead to no declarations for it.
    await import("pixi.js/unsafe-eval");
    return new WebGLRenderer();
  }
}

/** The package accepts any Pixi as its peer, so as not to block a project that uses only the core. */
function checkPixi(): void {
  const [major, minor] = VERSION.split(".").map(Number);
  if (major === 8 && minor < 6) throw new Error(`createStage: expected pixi.js 8.6 or later, got ${VERSION}.`);
}

function checkSize(caller: string, width: number, height: number): void {
  if ([width, height].every((size) => Number.isFinite(size) && size > 0)) return;
  throw new RangeError(`${caller}: expected a finite width and height above 0, got ${width} × ${height}.`);
}

/** The canvas is out of the flow, so that its size never pushes back on the container's. */
function createFrame(canvas: HTMLCanvasElement): { frame: HTMLElement; spacer: HTMLElement } {
  const frame = document.createElement("div");
  frame.style.cssText = "position: relative; width: 100%; height: 100%; overflow: hidden";
  // It gives the frame a height if the container has none, and is clipped otherwise.
  const spacer = document.createElement("div");
  Object.assign(canvas.style, { position: "absolute", inset: "0", margin: "auto", touchAction: "none" });
  frame.append(spacer, canvas);
  return { frame, spacer };
}

function reportNoWebGL(container: HTMLElement): Error {
  container.append(alertOf(NO_WEBGL));
  return new DOMException(NO_WEBGL, "NotSupportedError");
}
