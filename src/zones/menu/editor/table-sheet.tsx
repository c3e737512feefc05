import { type ReactElement, useRef, useState } from 'react';
import { LIMITS, MENU_ZONE_LIMITS } from '#contract/limits.ts';
import { fold } from '#domain/folding.ts';
import { useText } from '#features/kit/host/host.ts';
import type { InPlaceProps } from '#features/kit/zones/zone-editor.ts';
import { classes } from '#ui/classes.ts';
import type { MenuZone, TablePhoto } from '../schema.ts';
import { fedSections, tableOf } from '../table.ts';
import { type Notice, Panel } from './panel.tsx';
import { usePhotos } from './photos.tsx';
import * as css from './sheet.css.ts';

type Entry = Omit<TablePhoto, 'media_id'> & { media_id: number | null };

/** The items of a table, each once whichever shops have it, to give them photos. */
export function TableSheet({ zone, preview, pictures, onChange, onClose }: InPlaceProps<MenuZone>): ReactElement {
  const t = useText();
  const [notice, setNotice] = useState<Notice>();
  const table = tableOf(zone, preview?.sources);
  const isByDevice = zone.match_value.includes('{device.');
  const sections = table ? fedSections(table, isByDevice ? { ...zone, match_column: '' } : zone) : [];
  const keyOf = (section: string, name: string): string => JSON.stringify([fold(section), fold(name)]);
  const entries = new Map<string, Entry>();
  for (const { name: section, items } of sections)
    for (const { name, media_id } of items)
      if (Math.max(section.length, name.length) <= LIMITS.textLength)
        entries.set(keyOf(section, name), { section, name, media_id });

  // Several photos may arrive before the sheet is drawn again.
  const stored = useRef(zone.table_photos);
  stored.current = zone.table_photos;

  const photos = usePhotos<string>({
    ...{ pictures, preview },
    notify: setNotice,
    subjects: [...entries].map(([key, { name, media_id }]) => ({ key, name, hasPhoto: media_id !== null })),
    assign(key, media_id) {
      const entry = entries.get(key);
      if (!entry) return false;
      // The photo that it shows may be stored under its section's former name.
      const isItsOwn = (photo: TablePhoto): boolean =>
        keyOf(photo.section, photo.name) === key ||
        (!entries.has(keyOf(photo.section, photo.name)) &&
          fold(photo.name) === fold(entry.name) &&
          photo.media_id === entry.media_id);
      const all = [
        ...stored.current.filter((photo) => !isItsOwn(photo)),
        ...(media_id ? [{ ...entry, media_id }] : []),
      ];
      // Photos of items that are off the menu are kept for their return, while there is room.
      const isInUse = ({ name }: TablePhoto): boolean =>
        [...entries.values()].some((one) => fold(one.name) === fold(name));
      const kept = all.length > MENU_ZONE_LIMITS.items ? all.filter(isInUse) : all;
      if (kept.length > MENU_ZONE_LIMITS.items) {
        setNotice({ tone: 'error', text: t('menu.limits.items', { max: MENU_ZONE_LIMITS.items }) });
        return false;
      }
      stored.current = kept;
      onChange({ table_photos: kept }, {});
      return true;
    },
  });

  return (
    <Panel
      notice={notice}
      busy={photos.uploading}
      onDone={onClose}
      tools={entries.size > 0 && photos.addButton}
      {...photos.dropOn()}
    >
      <div className={css.scroller}>
        <p className={css.hint}>{t(entries.size > 0 ? 'menu.table.hint' : 'menu.table.no_items')}</p>
        <ul className={css.lines}>
          {[...entries].map(([key, { section, name, media_id }]) => (
            <li key={key} className={classes(css.line, css.fedLine)} {...photos.dropOn(key)}>
              {photos.buttonFor(key, media_id, `${name}: ${t('menu.parts.photo')}`)}
              <bdi>{name}</bdi>
              <bdi className={css.fedSection}>{section}</bdi>
            </li>
          ))}
        </ul>
      </div>
      {photos.overlay}
    </Panel>
  );
}
