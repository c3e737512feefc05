import { MEGABYTE } from '#contract/constants.ts';
import { pairedScreen } from '../../support/screen.ts';
import { preview, workbook } from '../../support/sheets.ts';
import { atMost, type Entries, expectRefused, inUnits } from './entry.ts';
import { announceFile } from './large-requests.ts';
import { unpackingTo } from './zips.ts';

const sheet = (content: (size: number, device: number) => string | Buffer, naming?: Parameters<typeof atMost>[1]) =>
  atMost(async ({ admin }) => {
    const { id } = await pairedScreen(admin);
    return (size) => preview(admin, content(size, id));
  }, naming);

export const sheets: Entries = {
  'SHEET_LIMITS.bytes': {
    async run(customer, limit, key) {
      const padded = (size: number, id: number) => `id,remark\n${id},\n`.padEnd(size, `,${'x'.repeat(1000)}\n`);
      await sheet(padded, inUnits(MEGABYTE, 'MB')).run(customer, limit, key);
      await expectRefused(customer, () => announceFile(customer.admin, '/devices/import', 2 * limit), /larger than/);
    },
  },
  'SHEET_LIMITS.unpackedBytes': sheet(
    (size, id) => unpackingTo(workbook({ rows: [['id'], [id]] }), size),
    inUnits(MEGABYTE, 'MB'),
  ),
  'SHEET_LIMITS.rows': sheet((rows, id) => `id\n${`${id}\n`.repeat(rows)}`),
  'SHEET_LIMITS.headingRows': sheet((row, id) => `${'Note\n'.repeat(row - 1)}id\n${id}`, /no column headed/),
};
