import { expect, test } from 'vitest';
import { createImporting } from './importing.ts';

test('a slow preview of one file never replaces that of the next', async () => {
  const waiting = new Map<string, (reply: any) => void>();
  const { step, choose } = createImporting(async (content) => {
    const text = await content.text();
    return new Promise((answer) => waiting.set(text, answer));
  });
  const [slow, quick] = [choose(new File(['slow'], 'slow.csv')), choose(new File(['quick'], 'quick.csv'))];
  await expect.poll(() => waiting.size).toBe(2);
  waiting.get('quick')({ columns: ['quick'] });
  await quick;
  waiting.get('slow')({ columns: ['slow'] });
  await slow;
  expect(step.value).toMatchObject({ name: 'previewing', fileName: 'quick.csv', reply: { columns: ['quick'] } });
});

test('an import that fails keeps its preview and the cause', async () => {
  const { step, choose, apply } = createImporting(async (_, { preview }) => {
    if (!preview) throw new Error('Offline');
    return { columns: ['id'] } as any;
  });
  await choose(new File([''], 'devices.csv'));
  await apply();
  expect(step.value).toMatchObject({ name: 'previewing', reply: { columns: ['id'] }, error: { message: 'Offline' } });
});
