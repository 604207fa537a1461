import type { Stage } from "carom/pixi";
import { Particle, ParticleContainer } from "pixi.js";
import type { Swarm } from "../rules/index.ts";

export const BACKGROUND = "#0b0e16";
const TEXTURE_RADIUS = 16;

/** From at rest to fast, as Pixi packs a particle's colour: alpha, blue, green, red. */
const HEAT = Array.from({ length: 32 }, (_, step) => {
  const mix = (cold: number, warm: number, hot: number): number =>
    Math.round(step < 16 ? cold + ((warm - cold) * step) / 16 : warm + ((hot - warm) * (step - 16)) / 15);
  return ((255 << 24) | (mix(214, 142, 110) << 16) | (mix(128, 93, 214) << 8) | mix(58, 255, 255)) >>> 0;
});

export interface SwarmView {
  draw(): void;
  destroy(): void;
}

export function view({ root, textures }: Stage, { circles, vx, vy }: Swarm): SwarmView {
  const { x, y, radius } = circles;
  const texture = textures.circle(TEXTURE_RADIUS, "white");
  const particles = Array.from(radius, (size) => {
    const scale = size / TEXTURE_RADIUS;
    return new Particle({ texture, anchorX: 0.5, anchorY: 0.5, scaleX: scale, scaleY: scale });
  });
  const container = root.addChild(
    new ParticleContainer({ texture, particles, dynamicProperties: { position: true, color: true } }),
  );
  container.update();
  return {
    draw(): void {
      for (let i = 0; i < particles.length; i++) {
        const particle = particles[i];
        particle.x = x[i];
        particle.y = y[i];
        particle.color = HEAT[Math.min((Math.abs(vx[i]) + Math.abs(vy[i])) * 5, HEAT.length - 1) | 0];
      }
    },
    destroy: () => container.destroy(),
  };
}
