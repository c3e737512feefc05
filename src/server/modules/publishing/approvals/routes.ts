import { z } from 'zod';
import {
  type Approval,
  approval,
  approvalInDetail,
  approvalRequest,
  approvalsQuery,
  approvingQuery,
  sendingBack,
} from '#contract/schemas/approval.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { review } from '#contract/schemas/review.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { sendJson } from '#server/kernel/gate/streamed-json.ts';
import { reviewJson } from '../review/reviewing.ts';
import { approve, decline, demandPending, requestApproval } from './deciding.ts';
import { approvalOf, findApproval, listApprovals } from './listing.ts';
import { deletedContent, submittedState } from './submitted.ts';

const changed = success.extend({ resource: approval });

async function done(context: Context, id: number): Promise<typeof DONE & { resource: Approval }> {
  return { ...DONE, resource: await approvalOf(context, await findApproval(context, id)) };
}

export const approvalRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/approvals',
    summary: "Ask for a channel's draft to be published as it is now. It replaces the channel's pending request",
    access: 'edit_channels',
    body: approvalRequest,
    reply: changed,
    handle: async (context, { body }) => done(context, await requestApproval(context, body)),
  }),

  route({
    method: 'GET',
    path: '/approvals',
    summary: 'Requests for approval: the pending ones first, and the newest first among each',
    access: 'view_channels',
    query: approvalsQuery,
    reply: z.object({ resources: z.array(approval), total: z.int() }),
    handle: (context, { query }) => listApprovals(context, query),
  }),

  route({
    method: 'GET',
    path: '/approvals/:id',
    summary: 'One request for approval, and what has been deleted of its content',
    access: 'view_channels',
    params: idInPath,
    reply: z.object({ resource: approvalInDetail }),
    async handle(context, { params }) {
      const row = await findApproval(context, params.id);
      const deleted_content = row.status === 'pending' ? await deletedContent(context, row) : [];
      return { resource: { ...(await approvalOf(context, row)), deleted_content } };
    },
  }),

  route({
    method: 'GET',
    path: '/approvals/:id/changes',
    summary: 'What approving a pending request would change on the screens',
    access: 'view_channels',
    params: idInPath,
    reply: review,
    async handle(context, { params, reply }) {
      const row = await findApproval(context, params.id);
      demandPending(row);
      return sendJson(reply, context.actor.account.id, reviewJson(context, await submittedState(context, row)));
    },
  }),

  route({
    method: 'POST',
    path: '/approvals/:id/approve',
    summary: 'Publish exactly what was submitted. Later edits stay a draft',
    access: 'publish_channels',
    params: idInPath,
    query: approvingQuery,
    reply: changed,
    async handle(context, { params, query }) {
      await approve(context, params.id, query.live_version);
      return done(context, params.id);
    },
  }),

  route({
    method: 'POST',
    path: '/approvals/:id/return',
    summary: 'Send a request back, with a note for whoever asked',
    access: 'publish_channels',
    params: idInPath,
    body: sendingBack,
    reply: changed,
    async handle(context, { params, body }) {
      await decline(context, params.id, 'returned', body.note);
      return done(context, params.id);
    },
  }),

  route({
    method: 'DELETE',
    path: '/approvals/:id',
    summary: 'Withdraw a pending request',
    access: 'edit_channels',
    params: idInPath,
    reply: changed,
    async handle(context, { params }) {
      await decline(context, params.id, 'withdrawn');
      return done(context, params.id);
    },
  }),
];
