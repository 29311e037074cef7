// The part of gifenc that is used here. It ships no declarations.
declare module "gifenc/src/index.js" {
  type Palette = number[][];
  interface FrameOptions {
    palette: Palette;
    delay: number;
    dispose: number;
    transparent: boolean;
    transparentIndex: number;
  }
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
}
