import { z } from 'zod';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { channel } from '#contract/schemas/channel.ts';
import { revision, revisionInPath, snapshot } from '#contract/schemas/review.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { demand, wholeAccount } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { sendJson } from '#server/kernel/gate/streamed-json.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { demandExisting, loadItem } from '#server/kernel/sections/listing.ts';
import { bytesHeldAlone, PartReader } from '#server/modules/library/index.ts';
import { liveSources } from '../channels/publications.ts';
import { channelsSection } from '../channels/section.ts';
import { namesOfUsers } from '../review/edits.ts';
import { maySeeSnapshots, snapshotJson } from '../review/snapshot.ts';
import { dropRevision, dropRevisionsWithFiles } from './dropping.ts';
import { findRevision, restoreRevision } from './restoring.ts';

export const revisionRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/channels/:id/revisions',
    summary: "The channel's last publications, newest first",
    access: 'view_channels',
    params: idInPath,
    reply: z.object({ resources: z.array(revision) }),
    async handle(context, { params }) {
      await demandExisting(context, channelsSection, [params.id]);
      const revisions = context.db.selectFrom('revisions').selectAll().where('channel_id', '=', params.id);
      const rows = await revisions.orderBy('id', 'desc').execute();
      const names = await namesOfUsers(
        context,
        rows.map(({ user_id }) => user_id),
      );
      // The newest is the publication, whose files are in use.
      const earlier = rows.slice(1).map(({ part_id }) => part_id);
      const bytesAlone = await bytesHeldAlone(context, earlier);
      const resources = rows.map(({ id, published_at, user_id, restored_from }, place) => ({
        id,
        published_at: isoInstant(published_at),
        user_name: names.get(user_id) ?? null,
        live: place === 0,
        restored_from: isoInstant(restored_from),
        size: bytesAlone.get(id) ?? 0,
      }));
      return { resources };
    },
  }),

  route({
    method: 'GET',
    path: '/channels/:id/revisions/:revision',
    summary: 'What a revision would give the screens. It needs `publish_channels`, or the right to view all content',
    access: 'view_channels',
    params: revisionInPath,
    reply: snapshot,
    async handle(outer, { params, reply }) {
      const { part_id, sources } = (await findRevision(outer, params.id, params.revision)).revision;
      if (!maySeeSnapshots(outer.actor)) demand(outer.actor, 'publish_channels');
      const context = wholeAccount(outer);
      const state = { channel_id: params.id, part_id, sources: await liveSources(context, JSON.parse(sources)) };
      return sendJson(reply, context.actor.account.id, snapshotJson(context, new PartReader(context.db), state));
    },
  }),

  route({
    method: 'POST',
    path: '/channels/:id/revisions/:revision/restore',
    summary: 'Put a revision back on the screens. The draft is untouched, and a publish that waits is cancelled',
    access: 'publish_channels',
    params: revisionInPath,
    reply: success.extend({ resource: channel }),
    async handle(context, { params }) {
      await restoreRevision(context, params.id, params.revision);
      return { ...DONE, resource: await loadItem(context, channelsSection, params.id) };
    },
  }),

  route({
    method: 'DELETE',
    path: '/channels/:id/revisions/:revision',
    summary: 'Drop an earlier revision for good, with the files that only it holds',
    access: 'publish_channels',
    params: revisionInPath,
    reply: success,
    async handle(context, { params }) {
      await dropRevision(context, params.id, params.revision);
      return DONE;
    },
  }),

  route({
    method: 'DELETE',
    path: '/storage/revisions',
    summary:
      'Drop for good all earlier revisions that hold files which nothing else needs. Not for a member of a group',
    access: 'publish_channels',
    reply: success,
    async handle(context) {
      if (context.actor.group) throw new Refusal(403, 'forbidden', { text: 'errors.revisions_of_all' });
      await dropRevisionsWithFiles(context);
      return DONE;
    },
  }),
];
