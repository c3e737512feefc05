import type { IconNode } from 'lucide';
import type { ComponentType } from 'react';
import type { PluginName } from '#contract/plugins.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { Preview } from '#contract/schemas/publication.ts';
import type { Box, Lettering } from '#contract/schemas/zone-parts.ts';
import type { TextKey, Translate } from '#contract/texts.ts';
import type { ReferredSection } from '#domain/zone-kind.ts';
import type { ZoneKindName } from '#zones/list.ts';
import type { Typed } from '../forms/typing.ts';
import type { Host } from '../host/host.ts';

/** The items that a layout's zones refer to. */
export interface PreviewedItems {
  /** While other items are being fetched, it is the last. */
  preview: Preview | undefined;
  /** It was asked for and did not come. False of one that is still on its way. */
  isDeleted(section: ReferredSection, id: number): boolean;
}

export interface ZoneSummary {
  /** What the zone holds, or else what to do about it. */
  text: string;
  lack?: 'empty' | 'deleted';
}

export interface SettingsProps<Fields> {
  zone: Fields;
  /** Edits in a row with the same `gesture` are undone as one. */
  onChange(change: Partial<Fields>, gesture?: unknown): void;
  preview: Preview | undefined;
  // The layout editor hands in the library's pickers, so that no zone imports the library, which imports the zones.
  ItemField: ComponentType<
    Typed<number | null> & { label: string; section: 'media' | 'playlists' | 'layouts' | PluginName }
  >;
  FontField: ComponentType<Typed<Lettering['font']> & { label: string }>;
  /** Opens the kind's `InPlace`. Missing where there is no canvas. */
  onEditInPlace?(): void;
}

/** The library's images, for an editor that gives many of them their places. */
export interface PictureLibrary {
  Picker: ComponentType<{ several: boolean; onPick(picked: Media[]): void; onClose(): void }>;
  upload(host: Host, file: File): Promise<Media>;
}

export interface InPlaceProps<Fields> extends SettingsProps<Fields> {
  pictures: PictureLibrary;
  /** The editor's pixels for one of the layout's. */
  scale: number;
  onClose(): void;
}

/** What the layout editor knows of a kind of zone. Its `editor.tsx` exports it. */
export interface ZoneEditor<Kind extends ZoneKindName> {
  icon: IconNode;
  name: TextKey;
  /** The settings of a new zone. */
  defaults: Omit<ZoneOf<Kind>, keyof Box | 'kind'>;
  /** A new zone on a Full HD screen. Without this it is 960 by 540. It lies in the middle, unless `atBottom`. */
  shape?: { width: number; height: number; atBottom?: boolean };
  /** For the list of zones, and for the canvas while something is lacking. */
  summarise(zone: ZoneOf<Kind>, items: PreviewedItems, t: Translate): ZoneSummary;
  /** Its own controls, one under another. The place, the background and the interaction follow them. */
  Settings: ComponentType<SettingsProps<ZoneOf<Kind>>>;
  /** Opened by a double click or Enter. It lies on the zone, in a box of the zone's size in the layout's pixels, scaled as the stage is. */
  InPlace?: ComponentType<InPlaceProps<ZoneOf<Kind>>>;
  /**
   * While that is open, the stage draws the zone with these fields, so that nothing shows twice. The editor inherits the
   * letters that the stage has fitted, as `--drawn-font-family` and `--drawn-font-size`.
   */
  beneathInPlace?: Partial<ZoneOf<Kind>>;
}

/** The `value` and `onChange` of a control for one field. */
export function bind<Fields, Name extends keyof Fields>(
  { zone, onChange }: Pick<SettingsProps<Fields>, 'zone' | 'onChange'>,
  name: Name,
): Typed<Fields[Name]> {
  return {
    value: zone[name],
    onChange: (value, gesture) => onChange({ [name]: value } as unknown as Partial<Fields>, gesture),
  };
}
