import { DAY } from '#contract/constants.ts';
import { squaresFont } from '../../support/font-file.ts';
import { upload } from '../../support/media-files.ts';
import { daily, FULL } from '../../support/publishing.ts';
import { atMost, counted, type Entries, inNew, itemsOf, list, text } from './entry.ts';

const inZone = (zone: (size: number) => object) =>
  inNew('layouts', (size) => ({ zones: [{ ...FULL, ...zone(size) }] }));
const inMenuItem = (item: (size: number) => object) =>
  inZone((size) => ({ kind: 'menu', sections: [{ items: [item(size)] }] }));
const schedule = (fields = {}) => ({ ...daily(null, '08:00', '09:00'), ...fields });

/** Each item is made with the id of the one before. */
const chained = (section: string, fields: (previous?: number) => object) =>
  counted(({ admin }) => {
    let previous: number;
    return async () => {
      const reply = await admin.post(`/${section}`, { name: 'Item', ...fields(previous) });
      previous = reply.body.resource?.id;
      return reply;
    };
  });

export const content: Entries = {
  'LIMITS.tagsPerAccount': itemsOf('accountTags', 'tags'),
  'LIMITS.itemsPerSection': itemsOf('playlists', 'playlists'),
  'LIMITS.foldersPerSection': itemsOf('folders', 'folders', { section: 'media' }),
  'LIMITS.folderDepth': chained('folders', (parent_folder) => ({ section: 'media', parent_folder })),
  'LIMITS.embedCodeLength': inNew('media', (size) => ({
    url: `${'<iframe src="https://example.com/" title="'.padEnd(size - 11, 'x')}"></iframe>`,
  })),

  'LIMITS.itemsPerPlaylist': atMost(async ({ admin, image }) => {
    const media_id = await image('red');
    return (size) => admin.post('/playlists', { name: 'Item', items: list(size, () => ({ media_id })) });
  }),
  'LIMITS.playlistDepth': chained('playlists', (playlist_id) => ({ items: playlist_id ? [{ playlist_id }] : [] })),
  'LIMITS.layoutDepth': atMost(async ({ admin, create }, limit) => {
    const chain: object[][] = [[]];
    while (chain.length <= limit) {
      const layout_id = await create('layouts', { zones: chain.at(-1) });
      chain.push([{ ...FULL, kind: 'playlist', playlist_id: await create('playlists', { items: [{ layout_id }] }) }]);
    }
    return (depth) => admin.post('/layouts', { name: 'Item', zones: chain[depth - 1] });
  }),

  'LIMITS.zonesPerLayout': inNew('layouts', (size) => ({ zones: list(size, () => ({ ...FULL, kind: 'clock' })) })),
  'LIMITS.layoutSide': inNew('layouts', (side) => ({ width: side, height: side })),
  'LIMITS.zoneTextLength': inZone((size) => ({ kind: 'text', text: text(size) })),
  'MENU_ZONE_LIMITS.sections': inZone((size) => ({ kind: 'menu', sections: list(size, () => ({})) })),
  'MENU_ZONE_LIMITS.items': inZone((size) => ({
    kind: 'menu',
    sections: [{ items: [{}] }, { items: list(size - 1, () => ({})) }],
  })),
  'MENU_ZONE_LIMITS.prices': inMenuItem((size) => ({ prices: list(size, () => '1') })),
  'MENU_ZONE_LIMITS.priceLength': inMenuItem((size) => ({ prices: [text(size)] })),
  'MENU_ZONE_LIMITS.descriptionLength': inMenuItem((size) => ({ description: text(size) })),
  'MENU_ZONE_LIMITS.columns': inZone((columns) => ({ kind: 'menu', columns })),
  'LIMITS.qrLength': inZone((size) => ({ kind: 'qr', text: text(size) })),
  'LIMITS.templatesPerAccount': counted(
    async ({ admin, layout }) => {
      const layout_id = await layout();
      return (count) => admin.post('/templates', { name: `Template ${count}`, layout_id });
    },
    { table: 'templates' },
  ),
  'LIMITS.fontsPerAccount': counted(
    ({ admin }) =>
      (count) =>
        upload(admin, `Font ${count}.ttf`, squaresFont(`Font ${count}`), '/fonts/upload'),
    { table: 'fonts' },
  ),

  'LIMITS.rulesPerChannel': inNew('channels', (size) => ({ schedules: list(size, () => schedule()) })),
  'LIMITS.recurrenceCount': inNew('channels', (recurrence_count) => ({ schedules: [schedule({ recurrence_count })] })),
  'LIMITS.occurrences': inNew('channels', (recurrence_end_occurrences) => ({
    schedules: [schedule({ recurrence_end_type: 'occurrences', recurrence_end_occurrences })],
  })),
  'LIMITS.timelineDays': atMost(async ({ admin, create }) => {
    const id = await create('channels', { schedules: [schedule()] });
    const day = (number: number) => new Date(Date.UTC(2030, 0) + number * DAY).toISOString();
    return (days) => admin.get(`/channels/${id}/timeline`, { from: day(0), to: day(days) });
  }),
};
