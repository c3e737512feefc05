import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { id, idInPath, instant, text } from './basics.ts';
import { listQuery } from './section.ts';

const note = z.string().trim().max(LIMITS.approvalNoteLength);
const status = z.enum(['pending', 'approved', 'returned', 'withdrawn', 'replaced']);

export const approval = z.object({
  id,
  channel: z.object({ id, name: z.string(), deleted: z.boolean().describe('It is in the trash.') }),
  status,
  note: z.string(),
  user_name: z.string().nullable().describe('Who asked. Null if they have been deleted.'),
  requested_at: instant,
  answer: z.string().nullable().describe('The note with which it was sent back.'),
  decided_by: z.string().nullable(),
  decided_at: instant.nullable(),
  published_since: z.boolean().describe('The channel has been published since the request was made.'),
  live_version: z.string().describe('Stands for what the screens have now.'),
});
export type Approval = z.infer<typeof approval>;

export const approvalInDetail = approval.extend({
  deleted_content: z.array(z.string()).describe('Of a pending one: the names of its items that have been deleted.'),
});
export type ApprovalInDetail = z.infer<typeof approvalInDetail>;

export const approvalsQuery = listQuery.pick({ limit: true, offset: true }).extend({
  channel_id: idInPath.shape.id.optional(),
  status: status.optional(),
});
export type ApprovalsQuery = z.infer<typeof approvalsQuery>;

export const approvalRequest = z.strictObject({
  channel_id: id,
  note: note.default(''),
  reviewed: text.optional().describe("A review's `token`. If anything has changed since, 409 `review_outdated`."),
});
export type ApprovalRequest = z.infer<typeof approvalRequest>;

export const approvingQuery = z.object({
  live_version: text.optional().describe('As it was when you compared. If it has changed, 409 `approval_outdated`.'),
});

export const sendingBack = z.strictObject({ note: note.min(1) });
