import { atMost, coveredBy, type Entries, text } from './entry.ts';

export const approvals: Entries = {
  'LIMITS.approvalNoteLength': atMost(async ({ admin, create }) => {
    const channel_id = await create('channels', { name: 'Shop' });
    return (size) => admin.post('/approvals', { channel_id, note: text(size) });
  }),
  'RATES.approvalMailsPerUser': coveredBy(
    'tests/api/approvals.test.ts',
    'past the limit on mail, the bell alone tells',
  ),
};
