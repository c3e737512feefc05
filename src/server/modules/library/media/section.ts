import { expressionBuilder, sql } from 'kysely';
import { DAY } from '#contract/constants.ts';
import { MEDIA_ENDING_DAYS, MEDIA_KINDS, MEDIA_STATUSES } from '#contract/content.ts';
import { type Media, type MediaChange, media, mediaChange, newWebPage } from '#contract/schemas/media.ts';
import { dateOf } from '#domain/wall-clock.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { fileAddress } from '#server/kernel/files/serving.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import type { EditedSection } from '#server/kernel/sections/editing.ts';
import { choicesOf, type Field } from '#server/kernel/sections/section.ts';
import { contentFields, contentFiling, loadFiled } from '../content/description.ts';
import { markDrafts } from '../content/uses.ts';
import { checkPageNow } from '../pages/checking.ts';
import { faultsOf } from '../pages/faults.ts';
import type { Failure } from './conversions.ts';
import { originalsOf } from './originals.ts';

const eb = expressionBuilder<Tables, 'media'>();

/** Used by something that is not in the trash. It is raw SQL so that a group's folders hide no user. */
const usageField: Field = {
  kind: { choices: { used: 1, unused: 0 } },
  value: sql`case when exists (
    select 1 from uses where used_id = media.id and used_section = 'media' and (${sql.join(
      ['playlists', 'layouts', 'campaigns'].map(
        (user) => sql`(user_section = ${user} and exists (
          select 1 from ${sql.table(user)} as item where item.id = uses.user_id and item.deleted_at is null))`,
      ),
      sql` or `,
    )})) then 1 else 0 end`,
};

/** By the date in UTC. */
function validityField(now: number): Field {
  return {
    kind: { choices: { ending: 1, expired: 2 } },
    value: sql`case when valid_until < ${dateOf(now)} then 2
      when valid_until <= ${dateOf(now + MEDIA_ENDING_DAYS * DAY)} then 1 else 0 end`,
  };
}

async function prepare(context: Context, { url }: MediaChange): Promise<void> {
  if (url) await checkPageNow(context, context.actor.account.id, url);
}

async function save(context: Context, id: number, { url, valid_from, valid_until, tags }: MediaChange): Promise<void> {
  if (url === undefined && valid_from === undefined && valid_until === undefined && !tags) return;
  const saved = await context.db
    .updateTable('media')
    .set({ url: url === undefined ? eb.ref('url') : url, valid_from, valid_until })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (saved.kind === 'web' && !saved.url) throw invalid('url', 'validation.required');
  if (saved.kind !== 'web' && saved.url) throw invalid('url', 'validation.unknown_field');
  if (saved.valid_from && saved.valid_until && saved.valid_until < saved.valid_from)
    throw invalid('valid_until', 'validation.ends_before_start');
  await markDrafts(context, 'media', [id]);
}

async function load(context: Context, ids: number[]): Promise<Media[]> {
  const items = await loadFiled(context, 'media', ids);
  const converting = items.flatMap(({ row }) => (row.status === 'converting' ? row.id : []));
  const conversions = context.db
    .selectFrom('conversions')
    .select(['media_id', 'percent'])
    .where('media_id', 'in', converting);
  const percents = new Map(
    converting.length > 0 ? (await conversions.execute()).map((row) => [row.media_id, row.percent]) : [],
  );
  const faults = await faultsOf(
    context,
    items.flatMap(({ row }) => row.url ?? []),
  );
  const originals = await originalsOf(
    context,
    items.map(({ row }) => row),
  );
  const t = textsIn(context.language ?? context.actor.user.language);

  return items.map(({ filed, row }) => {
    const { kind, status, file_name, url, size, width, height, duration, valid_from, valid_until } = row;
    const failure: Failure | null = JSON.parse(row.failure ?? 'null');
    return {
      ...filed,
      ...{ kind, status, file_name, url, size, width, height, duration, valid_from, valid_until },
      has_original: originals.has(row.id),
      progress: percents.get(row.id) ?? null,
      failure: failure && t(failure.text, failure.values),
      page_fault: faults.get(url ?? '') ?? null,
      pages: (kind === 'pdf' && (JSON.parse(row.files) as unknown[]).length) || null,
      thumbnail: row.thumbnail_hash && fileAddress(context, row.thumbnail_hash),
    };
  });
}

export const mediaSection: EditedSection<Media, MediaChange> = {
  name: 'media',
  view: 'view_media',
  schema: media,
  filing: { ...contentFiling('media'), onRetag: (context, ids) => markDrafts(context, 'media', ids) },
  fields: (now) =>
    contentFields('media', {
      kind: {
        kind: choicesOf(MEDIA_KINDS),
        value: eb.ref('kind'),
        sort: eb.ref('kind'),
      },
      status: { kind: choicesOf(MEDIA_STATUSES), value: eb.ref('status') },
      validity: validityField(now),
      usage: usageField,
      size: { kind: 'number', value: eb.ref('size'), sort: eb.ref('size') },
    }),

  load,

  // Creating gives a web page. An upload makes a file of it.
  editing: {
    add: 'upload_media',
    creation: newWebPage,
    change: mediaChange,
    blank: () => ({ kind: 'web' }),
    prepare,
    save,
  },
};
