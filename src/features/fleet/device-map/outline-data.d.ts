/** Written by `tooling/outlines.ts`. */
declare module 'virtual:outlines/*' {
  /** How many steps wide the world is. */
  export const size: number;
  /** Encoded polylines, with spaces between them. */
  export const rings: string;
}
