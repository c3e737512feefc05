import type { SheetFormat } from '#contract/sheets.ts';
import type { Translate } from '#contract/texts.ts';
import { batches, SMALL_BATCH } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { SheetFile } from '#server/kernel/sheets/downloads.ts';
import type { Value } from '#server/kernel/sheets/table.ts';
import type { Work } from '#server/kernel/sheets/work.ts';
import type { Item } from '#server/modules/integrations/index.ts';
import type { Answer, Fields } from '../schema.ts';
import { answersOf } from './answers.ts';
import { findEditions } from './editions.ts';

/** Any other number would not come out as it was typed: `1,000` is a thousand or one, and `007` would lose its zeros. */
const PLAIN_INTEGER = /^(0|-?[1-9]\d*)$/;

function cellOf(entry: Answer['entries'][number] | undefined, t: Translate): Value {
  if (!entry) return null;
  if (entry.type === 'consent') return t(entry.given.length > 0 ? 'forms.yes' : 'forms.no');
  const text = entry.given.join('; ');
  return (entry.type === 'rating' || entry.type === 'number') && PLAIN_INTEGER.test(text) ? Number(text) : text;
}

/** The oldest first, with a column for each question of today, and then one for each that earlier visitors were asked. */
export async function exportAnswers(
  platform: Platform,
  { id, document }: Item<Fields>,
  format: SheetFormat,
  { t, decimalComma }: Work,
): Promise<SheetFile> {
  const inOrder = platform.db.selectFrom('form_answers').where('form_id', '=', id).orderBy('answered_at').orderBy('id');
  const all = await inOrder.select(['id', 'edition']).execute();
  const digests = all.map(({ edition }) => edition);
  const asked = [document.questions, ...(await findEditions(platform, id, digests)).values()];
  const labels = [...new Set(asked.flat().map(({ label }) => label))];

  async function* rows(): AsyncGenerator<Value[][]> {
    const ids = all.map((row) => row.id);
    for await (const batch of batches(ids, SMALL_BATCH)) {
      const answers = await answersOf(platform, id, await inOrder.selectAll().where('id', 'in', batch).execute());
      yield answers.map(({ answered_at, device_name, entries }) => {
        const byLabel = new Map(entries.map((entry) => [entry.label, entry]));
        const time = answered_at.slice(0, 19).replace('T', ' ');
        return [time, device_name ?? t('forms.answers.phone'), ...labels.map((label) => cellOf(byLabel.get(label), t))];
      });
    }
  }
  const headings = [t('forms.answers.time'), t('forms.answers.origin'), ...labels];
  const workbook = { format, title: t('forms.answers.title'), headings, decimalComma };
  return { name: `answers-${id}`, workbook, rows: rows() };
}
