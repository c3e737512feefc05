const FIGURES = [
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
export type Figure = (typeof FIGURES)[number];

// biome-ignore format: a theme on each line
/** They keep their proportions. */
export const ILLUSTRATIONS = [
  'cup', 'lemonade', 'burger', 'fries', 'pizza', 'salad', 'ice_cream',
  'leaves', 'plant', 'bags', 'gift', 'books', 'paper_plane', 'barbell', 'kettlebell', 'balloons', 'record',
] as const;
export type Illustration = (typeof ILLUSTRATIONS)[number];

// biome-ignore format: a theme on each line
/** They fill a zone of any shape. */
const PATTERNS = [
  'rays', 'dots', 'stripes', 'rings', 'confetti', 'tiles',
  'waves', 'bunting', 'awning', 'hills', 'skyline',
] as const;
export type Pattern = (typeof PATTERNS)[number];

export type Drawing = Illustration | Pattern;

export const SHAPES = [...FIGURES, ...ILLUSTRATIONS, ...PATTERNS] as const;
export type Shape = (typeof SHAPES)[number];

export function isIllustration(shape: Shape): shape is Illustration {
  return (ILLUSTRATIONS as readonly Shape[]).includes(shape);
}

export function isDrawing(shape: Shape): shape is Drawing {
  return !(FIGURES as readonly Shape[]).includes(shape);
}
