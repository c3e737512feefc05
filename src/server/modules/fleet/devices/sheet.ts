import { textsIn } from '#server/kernel/platform/texts.ts';
import type { Sheet } from '#server/kernel/sheets/description.ts';
import { fieldHeadings } from '../device-fields/sheet.ts';
import { planImport } from './import/plan.ts';
import { FIELDS, stampDevice } from './import/values.ts';
import { deviceColumns } from './sheet-columns.ts';
import { exportLoader, type SheetDevice } from './sheet-devices.ts';

export const deviceSheet: Sheet<SheetDevice> = {
  title: 'sheets.titles.devices',
  loader: exportLoader,
  columns: deviceColumns,
  importing: {
    permission: 'edit_devices',
    keys: ['code', 'id'],
    columns: Object.fromEntries(
      (['id', 'code', ...FIELDS] as const).map((name) => [
        name,
        { heading: `sheets.columns.${name}`, aliases: `sheets.aliases.${name}`, help: `sheets.help.${name}` } as const,
      ]),
    ),
    ownColumns: async (context) => fieldHeadings(context, await deviceColumns(context, textsIn('en'))),
    stamp: stampDevice,
    plan: planImport,
  },
};
