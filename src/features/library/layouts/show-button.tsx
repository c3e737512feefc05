import { MonitorPlay } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Layout } from '#contract/schemas/layout.ts';
import { useText } from '#features/kit/host/host.ts';
import { targetOf } from '#features/kit/table/section.ts';
import { Button } from '#ui/button.tsx';
import type { Editing } from '../content/item-editor.tsx';
import { ShowLayoutDialog } from './dialogs.ts';

/** Saves first, so that the screens get what the user sees. */
export function ShowButton({ draft, submission }: Editing<Layout>): ReactElement {
  const t = useText();
  const [choosing, setChoosing] = useState(false);

  async function saveAndChoose(): Promise<void> {
    if (draft.dirty.value) await draft.save();
    setChoosing(true);
  }
  return (
    <>
      <Button variant="primary" icon={MonitorPlay} onClick={() => void submission.run(saveAndChoose)}>
        {t('layouts.show.title')}
      </Button>
      {choosing && <ShowLayoutDialog target={targetOf(draft.saved.value)} onClose={() => setChoosing(false)} />}
    </>
  );
}
