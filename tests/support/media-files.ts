import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import type { Agent } from './agent.ts';

export function picture(background = '#c00', width = 64, height = 36) {
  return sharp({ create: { width, height, channels: 3, background } });
}

/** A PDF whose pages are each filled with one colour, given as "r g b" from 0 to 1. */
export function pdfOf(...colours: string[]) {
  const pages = colours.flatMap((colour, index) => {
    const drawing = `${colour} rg 0 0 160 90 re f`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 160 90] /Contents ${4 + 2 * index} 0 R >>`,
      `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    ];
  });
  const kids = colours.map((_, index) => `${3 + 2 * index} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${colours.length} >>`,
    ...pages,
  ];
  return Buffer.from(
    `%PDF-1.4\n${objects.map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`).join('')}trailer\n<< /Root 1 0 R >>\n%%EOF`,
  );
}

/** A second of H.264 and AAC, which needs no conversion. */
export const SMALL_MP4 = readFileSync('tests/fixtures/media/blue-with-tone.mp4');

export function upload(agent: Agent, name: string, content: Buffer | string, path = '/media/upload', frame?: Buffer) {
  const form = new FormData();
  if (frame) form.append('frame', new Blob([frame]));
  form.append('file', new Blob([content]), name);
  return agent.post(path, form);
}
