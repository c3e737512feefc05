import { expect } from 'vitest';
import { MEGABYTE, MINUTE } from '#contract/constants.ts';
import { UPLOAD_LIMITS } from '#contract/limits.ts';
import { putPiece } from '../../support/large-uploads.ts';
import type { Customer } from './capped-server.ts';
import { atLeast, atMost, counted, type Entries, expectRefused, expectTaken, inUnits } from './entry.ts';

const begin = ({ admin }: Customer) =>
  admin.post('/media/uploads', { name: 'a', size: 2 * UPLOAD_LIMITS.pieceBytes.max });

async function piece(customer: Customer) {
  const { id } = (await begin(customer)).body.resource;
  return (size: number) => putPiece(customer.admin, id, Buffer.alloc(size), 0);
}

function age({ sql, id }: Customer, milliseconds: number) {
  sql('update uploads set expires_at = expires_at - ? where account_id = ?', milliseconds, id);
}

export const uploads: Entries = {
  'UPLOAD_LIMITS.pieceBytes.min': atLeast(piece, inUnits(1024, 'KB')),
  'UPLOAD_LIMITS.pieceBytes.max': atMost(piece, inUnits(MEGABYTE, 'MB')),
  'UPLOAD_LIMITS.unfinishedPerAccount': counted((customer) => () => begin(customer)),
  'UPLOAD_LIMITS.keptFor': {
    async run(customer, limit) {
      const path = `/media/uploads/${(await begin(customer)).body.resource.id}`;
      age(customer, limit - MINUTE);
      expectTaken(await customer.admin.get(path));
      age(customer, MINUTE);
      expect((await customer.admin.get(path)).status).toBe(404);
    },
  },
  'UPLOAD_LIMITS.idleAfter': {
    async run(customer, limit) {
      await begin(customer);
      customer.copyNewest('uploads', UPLOAD_LIMITS.unfinishedPerAccount - 1);
      age(customer, limit - MINUTE);
      await expectRefused(customer, () => begin(customer), /uploads under way/);
      age(customer, MINUTE);
      expectTaken(await begin(customer));
    },
  },
};
