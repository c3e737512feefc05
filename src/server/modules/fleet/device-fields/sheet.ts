import { LANGUAGES } from '#contract/constants.ts';
import { FIELD_COLUMN } from '#contract/device-fields.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import type { SheetColumn } from '#server/kernel/sheets/description.ts';
import { headingKey } from '#server/kernel/sheets/table.ts';
import type { EditableDevice } from '../devices/sheet-devices.ts';
import { definedFields } from './definitions.ts';

export async function fieldColumns(context: Context): Promise<Record<string, SheetColumn<EditableDevice>>> {
  const columns = (await definedFields(context)).map(({ key }): [string, SheetColumn<EditableDevice>] => [
    FIELD_COLUMN + key,
    { heading: { own: FIELD_COLUMN + key }, value: ({ fields }) => fields[key] },
  ]);
  return Object.fromEntries(columns);
}

/** In an import a field also answers to its name and its key, unless one of an export's `columns` or another field does. */
export async function fieldHeadings(
  context: Context,
  columns: Record<string, Pick<SheetColumn<EditableDevice>, 'heading'>>,
): Promise<Record<string, string[]>> {
  const fields = await definedFields(context);
  const texts = [...Object.values(columns).map(({ heading }) => heading), 'sheets.columns.id' as const];
  const builtIn = LANGUAGES.map(textsIn).flatMap((t) =>
    texts.flatMap((text) => (typeof text === 'string' ? t(text) : [])),
  );
  const headings = fields.map(({ id, key, name }): [string, string[]] => {
    const others = fields.flatMap((other) => (other.id === id ? [] : [other.key, other.name]));
    const taken = new Set(['', ...Object.keys(columns), ...builtIn, ...others].map(headingKey));
    return [FIELD_COLUMN + key, [name, key].filter((heading) => !taken.has(headingKey(heading)))];
  });
  return Object.fromEntries(headings);
}
