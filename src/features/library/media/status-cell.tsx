import { X } from 'lucide';
import type { ReactElement } from 'react';
import type { Media } from '#contract/schemas/media.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Modal } from '#features/kit/host/modal.tsx';
import { useTable } from '#features/kit/table/table.ts';
import { Badge } from '#ui/badge.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { clear, convertingText, useAction } from './conversion.ts';
import * as css from './media.css.ts';

export function isUnsettled({ status, failure }: Media): boolean {
  return status !== 'ready' || failure !== null;
}

/** Takes the place of an item's details while its upload is being converted, or has failed. */
export function StatusCell({ item, plain }: { item: Media; plain?: boolean }): ReactElement {
  const host = useHost();
  const t = useText();
  const action = useAction();
  const { section, open, close } = useTable();
  const converting = item.status === 'converting';
  const label = converting
    ? t('media.conversion.cancel_of', { name: item.name })
    : t('media.conversion.dismiss_of', { name: item.name });
  const clearable = !plain && item.status !== 'failed' && !section.readonly && host.client.session.can('edit_media');
  const failed = item.status === 'failed' ? 'content.statuses.failed' : 'media.conversion.old_kept';
  const showCause = (): void =>
    open(
      <Modal title={item.name} onClose={close}>
        <p>{item.failure}</p>
      </Modal>,
    );
  return (
    <span className={css.status}>
      <Badge type={item.status === 'failed' ? 'failed' : 'pending'}>
        {converting ? convertingText(t, item) : t(failed)}
      </Badge>
      {item.failure && (
        <Button variant="link" aria-haspopup="dialog" title={item.failure} onClick={showCause}>
          {t('media.conversion.cause')}
        </Button>
      )}
      {clearable && (
        <IconButton
          icon={X}
          label={label}
          onClick={action(() => clear(host, item, converting ? 'conversion' : 'failure'))}
        />
      )}
    </span>
  );
}
