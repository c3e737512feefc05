import { Replace, Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { permissionTo } from '#contract/content.ts';
import type { Media } from '#contract/schemas/media.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { operate } from '#features/kit/operations/operate.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { row } from '#ui/layout.css.ts';
import { ProgressBar } from '#ui/progress.tsx';
import { clear, convertingText, useAction } from './conversion.ts';
import * as css from './media.css.ts';
import { uploadChosen } from './sending.ts';

/** For an item's own page: how its last upload stands, and the way on. */
export function ConversionStatus({ item, playable }: { item: Media; playable: boolean }): ReactElement | null {
  const host = useHost();
  const t = useText();
  const action = useAction();

  async function discard(): Promise<void> {
    await operate(host.client, { name: 'media', path: '/media' }, { operation: 'delete', resources: [item.id] });
    showToast(host, { tone: 'success', title: t('table.toasts.deleted', { count: 1 }) });
    host.navigate({ name: 'page', section: 'media' });
  }

  if (item.status === 'converting') {
    return (
      <div className={css.conversion}>
        <div className={css.conversionText}>
          <ProgressBar done={item.progress ?? 0} total={100} label={convertingText(t, item)} />
          <p>{t(playable ? 'media.conversion.replacing' : 'media.conversion.text')}</p>
        </div>
        <Button onClick={action(() => clear(host, item, 'conversion'))}>{t('media.conversion.cancel')}</Button>
      </div>
    );
  }
  if (!item.failure) return null;
  if (item.status === 'ready') {
    const dismiss = (
      <Button onClick={action(() => clear(host, item, 'failure'))}>{t('media.conversion.dismiss')}</Button>
    );
    return (
      <Alert tone="warning" title={t('media.conversion.old_stays')} action={dismiss}>
        {item.failure}
      </Alert>
    );
  }
  const ways = (
    <div className={row}>
      <Button icon={Replace} onClick={() => uploadChosen(host, { replacing: item.id })}>
        {t('media.replace')}
      </Button>
      {host.client.session.can(permissionTo('delete', 'media')) && (
        <Button icon={Trash2} onClick={action(discard)}>
          {t('common.delete')}
        </Button>
      )}
    </div>
  );
  return (
    <Alert tone="error" title={t('media.conversion.failed')} action={ways}>
      {item.failure}
    </Alert>
  );
}
