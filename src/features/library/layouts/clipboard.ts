import type { CopiedZones, PastedZones } from '#contract/schemas/copied-zones.ts';
import type { Zone } from '#contract/schemas/layout.ts';
import { fittedInto } from './arranging.ts';
import type { Design } from './design.ts';
import type { Size } from './geometry.ts';

const START = '{"copied_zones":';

/** The text that stands for some zones on the clipboard. */
export function clipboardText(zones: Zone[], { width, height }: Size, source: CopiedZones['source']): string {
  return JSON.stringify({ copied_zones: zones, width, height, source } satisfies CopiedZones);
}

/** Any page can write to the clipboard, so the server checks the zones with `read`. No other text is sent there. */
export async function pasteText(
  design: Design,
  text: string,
  read: (text: string) => Promise<PastedZones>,
): Promise<void> {
  if (!text.startsWith(START)) return design.notify('nothing_to_paste');
  try {
    const { zones, left_out, ...size } = await read(text);
    if (design.addCopies(fittedInto(zones, size, design.layout.value)) && left_out) design.notify(left_out);
  } catch (error) {
    design.notify((error as { status?: number }).status === 400 ? 'nothing_to_paste' : 'paste_failed');
  }
}
