import { LIMITS } from '#contract/limits.ts';

import { pagePlaceholder } from '#stage/elements.ts';

import { type LoadedFont, loadedFonts } from '#stage/fonts.ts';

const JPEG_QUALITY = 0.85;
/** In milliseconds. */
const FONTS_SETTLE = 200;

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** An image that holds what the element shows now. One from another site cannot be read, and stays empty. */
function stillOf(source: HTMLImageElement | HTMLVideoElement | HTMLCanvasElement): HTMLImageElement {
  const still = Object.assign(new Image(), { className: source.className });
  still.style.cssText = source.style.cssText;
  try {
    const { naturalWidth, naturalHeight, videoWidth, videoHeight } = source as HTMLImageElement & HTMLVideoElement;
    const [width, height] = [naturalWidth || videoWidth || source.width, naturalHeight || videoHeight || source.height];
    // A drawing has no pixels of its own, and may be shown far larger than it claims to be.
    const shown = Math.max(source.clientWidth / width, source.clientHeight / height);
    const scale = Math.min(shown, (2 * LIMITS.screenshotSide) / Math.max(width, height));
    const context = canvasOf(width * scale, height * scale);
    context.drawImage(source, 0, 0, width * scale, height * scale);
    still.src = context.canvas.toDataURL();
  } catch {
    still.style.visibility = 'hidden';
  }
  return still;
}

function standInFor(source: Element): Element {
  if (source instanceof HTMLImageElement || source instanceof HTMLVideoElement || source instanceof HTMLCanvasElement)
    return stillOf(source);
  if (source instanceof HTMLIFrameElement) return pagePlaceholder(source.src);
  const copy = source.cloneNode() as Element;
  for (const child of Array.from(source.childNodes)) copy.append(frozen(child));
  return copy;
}

/** A copy that stands where its animations have got to, without what is loading unseen. */
function frozen(source: Node): Node | string {
  if (!(source instanceof Element)) return source.cloneNode();
  const { opacity, transform } = getComputedStyle(source);
  if (opacity === '0') return '';
  const copy = standInFor(source) as HTMLElement;
  Object.assign(copy.style, { opacity, transform });
  return copy;
}

function fontRule({ face: { family, weight, style }, file }: LoadedFont): Promise<string> {
  const face = `font-family:${family};font-weight:${weight};font-style:${style}`;
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`@font-face{${face};src:url(${reader.result})}`);
    reader.readAsDataURL(file);
  });
}

/** A font that only fills in for another would begin to load too late, and leave its whole text blank. */
function unseenSample({ face }: LoadedFont): HTMLElement {
  const sample = Object.assign(document.createElement('span'), { textContent: 'x' });
  Object.assign(sample.style, { position: 'absolute', opacity: 0, fontFamily: face.family });
  return sample;
}

/** The page as an SVG image. Such an image can load nothing, so styles, fonts and pictures go into it. */
function pageAsSvg(fonts: LoadedFont[], fontRules: string[]): string {
  const copy = standInFor(document.body);
  copy.prepend(...fonts.map(unseenSample));
  const rules = Array.from(document.styleSheets).flatMap((sheet) => Array.from(sheet.cssRules));
  copy.append(
    Object.assign(document.createElement('style'), {
      textContent: [...fontRules, ...rules.map((rule) => rule.cssText)].join(''),
    }),
  );

  const size = `width="${innerWidth}" height="${innerHeight}"`;
  // XML has no place for most control characters, nor an address for half a surrogate pair.
  const content = new XMLSerializer()
    .serializeToString(copy)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '');
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${content}</foreignObject></svg>`;
}

/** Composites what the page shows onto a canvas. A true screen capture would need someone to click. */
export async function capturePage(): Promise<Blob> {
  // A change from the command before this one is drawn in a later turn.
  await new Promise((resolve) => setTimeout(resolve));
  const fonts = await loadedFonts();
  const fontRules = await Promise.all(fonts.map(fontRule));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(pageAsSvg(fonts, fontRules))}`;
  await image.decode();

  const scale = Math.min(devicePixelRatio, LIMITS.screenshotSide / Math.max(innerWidth, innerHeight));
  const context = canvasOf(Math.round(innerWidth * scale), Math.round(innerHeight * scale));
  const { canvas } = context;
  if (fonts.length > 0) {
    // The first drawing makes the image load whatever fonts it still lacks.
    context.drawImage(image, 0, 0, 1, 1);
    await new Promise((resolve) => setTimeout(resolve, FONTS_SETTLE));
  }
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture'))), 'image/jpeg', JPEG_QUALITY),
  );
}
