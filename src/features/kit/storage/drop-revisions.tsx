import { type ReactElement, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { StorageParts } from '#contract/schemas/storage.ts';
import { Button } from '#ui/button.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { useHost, useIdentity, useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import { sizeText } from '../table/size-text.ts';

interface Props {
  onFreed?(): void;
}

function Offer({ onFreed }: Props): ReactElement {
  const { client, language } = useHost();
  const t = useText();
  const [asking, setAsking] = useState(false);
  const parts = useWatched<StorageParts>({ section: 'storage', alsoOn: ['media', 'channels'], path: '/storage/parts' });
  const bytes = parts.data.value?.revisions ?? 0;
  const size = sizeText(bytes, language.value);

  async function drop(): Promise<void> {
    await client.call('/storage/revisions', { method: 'DELETE' });
    storeOf(client).refresh('storage');
    onFreed?.();
  }
  return (
    <div>
      {bytes > 0 && (
        <Button variant="link" onClick={() => setAsking(true)}>
          {t('storage.revisions.offer', { size })}
        </Button>
      )}
      {asking && (
        <FormDialog
          title={t('storage.revisions.title')}
          submitLabel={t('storage.revisions.drop')}
          destructive
          onSubmit={drop}
          onClose={() => setAsking(false)}
        >
          <p>{t('storage.revisions.text', { size })}</p>
        </FormDialog>
      )}
    </div>
  );
}

/** Offers to free the files that only earlier revisions of channels hold, if there are any and the user may. */
export function DropRevisions(props: Props): ReactElement | null {
  const { session } = useHost().client;
  const { group } = useIdentity();
  const seesStorage = session.can('view_media') || session.can('view_subscription');
  return seesStorage && session.can('publish_channels') && !group ? <Offer {...props} /> : null;
}
