declare module "zzfx" {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: number[][], volume?: number, rate?: number): unknown;
  };
}
