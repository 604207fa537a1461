// Many quads of one texture, in one draw call. No seam can show between them, at any zoom: neighbours share their corners
// exactly, and the shader keeps each one's sampling half a texel inside its own frame.
import type { Bounds } from "carom";
import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader, Texture } from "pixi.js";
import { withRoom } from "../../../core/src/internal.ts";
import { apply, cornersOf, type Matrix } from "../../../levels/src/internal.ts";

/** A part of a texture, and where it goes. */
export interface Quad {
  readonly texture: Texture;
  /** Its four vertices, less their colours. */
  readonly vertices: Float64Array;
}

/** A vertex is x, y, u and v; the least and the greatest u and v; and a colour in one word. */
const WORDS = 9;
export const WHITE = 0xffffffff;

const VERTEX = `
in vec2 aPosition;
in vec2 aUV;
in vec4 aLimits;
in vec4 aColor;
out vec2 vUV;
out vec4 vLimits;
out vec4 vColor;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
uniform vec4 uWorldColorAlpha;
uniform vec4 uColor;
uniform vec2 uResolution;
uniform float uRound;
void main() {
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
  if (uRound == 1.0) gl_Position.xy = floor((gl_Position.xy * 0.5 + 0.5) * uResolution + 0.5) / uResolution * 2.0 - 1.0;
  vUV = aUV;
  vLimits = aLimits;
  vColor = vec4(aColor.rgb * aColor.a, aColor.a) * uColor * uWorldColorAlpha;
}`;

const FRAGMENT = `
in vec2 vUV;
in vec4 vLimits;
in vec4 vColor;
out vec4 finalColor;
uniform sampler2D uTexture;
void main() {
  finalColor = texture(uTexture, clamp(vUV, vLimits.xy, vLimits.zw)) * vColor;
}`;

/** `frame` is in texels, and `matrix` takes them from its corner to their place. `limits` is what may be sampled. */
export function quadOf(texture: Texture, frame: Bounds, matrix: Matrix, limits: Bounds = frame): Quad {
  const { width, height } = texture.source;
  const [insetX, insetY] = [Math.min(limits.width / 2, 0.5), Math.min(limits.height / 2, 0.5)];
  const least = [(limits.x + insetX) / width, (limits.y + insetY) / height];
  const greatest = [(limits.x + limits.width - insetX) / width, (limits.y + limits.height - insetY) / height];
  const vertices = cornersOf({ x: 0, y: 0, width: frame.width, height: frame.height }).flatMap((corner) => {
    const { x, y } = apply(matrix, corner);
    return [x, y, (frame.x + corner.x) / width, (frame.y + corner.y) / height, ...least, ...greatest];
  });
  return { texture, vertices: Float64Array.from(vertices) };
}

/** A box of plain white, to be given a colour. */
export function plainQuad(width: number, height: number, matrix: Matrix): Quad {
  return quadOf(Texture.WHITE, { x: 0, y: 0, width, height }, matrix, { x: 0, y: 0, width: 1, height: 1 });
}

export class QuadMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  #floats = new Float32Array(0);
  #words = new Uint32Array(0);
  #indices = new Uint32Array(0);
  #count = 0;
  readonly #vertexBuffer = new Buffer({
    data: new Float32Array(4 * WORDS),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    shrinkToFit: false,
  });
  readonly #indexBuffer = new Buffer({
    data: new Uint32Array(6),
    usage: BufferUsage.INDEX | BufferUsage.COPY_DST,
    shrinkToFit: false,
  });
  readonly #geometry: Geometry;
  readonly #shader: Shader;

  constructor() {
    const shared = { buffer: this.#vertexBuffer, stride: 4 * WORDS };
    this.#geometry = new Geometry({
      attributes: {
        aPosition: { ...shared, format: "float32x2", offset: 0 },
        aUV: { ...shared, format: "float32x2", offset: 8 },
        aLimits: { ...shared, format: "float32x4", offset: 16 },
        aColor: { ...shared, format: "unorm8x4", offset: 32 },
      },
      indexBuffer: this.#indexBuffer,
    });
    const glProgram = GlProgram.from({
      name: "carom-level",
      vertex: VERTEX,
      fragment: FRAGMENT,
      preferredFragmentPrecision: "highp",
    });
    this.#shader = new Shader({ glProgram, resources: { uTexture: Texture.WHITE.source } });
    this.mesh = new Mesh({ geometry: this.#geometry, shader: this.#shader });
  }

  begin(texture: Texture): void {
    this.#count = 0;
    this.mesh.texture = texture;
    this.#shader.resources.uTexture = texture.source;
  }

  /** The quad, moved by (x, y). `color` has red in its lowest byte, and alpha in its highest. */
  add({ vertices }: Quad, x: number, y: number, color: number): void {
    let at = 4 * WORDS * this.#count++;
    if (at + 4 * WORDS > this.#floats.length) {
      this.#words = withRoom(this.#words, at + 4 * WORDS);
      this.#floats = new Float32Array(this.#words.buffer);
    }
    const floats = this.#floats;
    for (let from = 0; from < vertices.length; ) {
      floats[at++] = vertices[from++] + x;
      floats[at++] = vertices[from++] + y;
      for (let i = 2; i < WORDS - 1; i++) floats[at++] = vertices[from++];
      this.#words[at++] = color;
    }
  }

  end(): void {
    const length = 6 * this.#count;
    if (length > this.#indices.length) {
      const corners = [0, 1, 2, 0, 2, 3];
      this.#indices = new Uint32Array(2 * length).map((_, i) => 4 * Math.floor(i / 6) + corners[i % 6]);
    }
    this.#vertexBuffer.data = this.#floats.subarray(0, 4 * WORDS * this.#count);
    this.#indexBuffer.data = this.#indices.subarray(0, length);
  }

  destroy(): void {
    this.mesh.destroy();
    this.#geometry.destroy(true);
    this.#shader.destroy();
  }
}
