export const SHAPES = [
  'rectangle',
  'ellipse',
  'line',
  'triangle',
  'diamond',
  'star',
  'burst',
  'heart',
  'arrow',
  'ribbon',
] as const;
export type Shape = (typeof SHAPES)[number];
