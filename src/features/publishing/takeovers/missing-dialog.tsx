import type { ReactElement } from 'react';
import type { MissingScreen } from '#contract/schemas/takeover.ts';
import { displayTime } from '#domain/time-display.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useText } from '#features/kit/host/host.ts';
import { Modal } from '#features/kit/host/modal.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { DialogActions } from '#ui/dialog.tsx';
import { muted, stack } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import * as css from './banner.css.ts';
import type { Listed } from './listed.ts';

const SHOWN = 200;

/** The screens that do not hold a takeover, and why. Each leaves the list as it confirms. */
export function MissingDialog({ id, onClose }: { id: number; onClose(): void }): ReactElement {
  const t = useText();
  const { data, error, retry } = useWatched<Listed<MissingScreen>>({
    section: 'takeovers',
    path: `/takeovers/${id}/missing`,
    query: { limit: SHOWN },
    alsoOn: ['devices'],
    followsStatus: () => true,
  });
  const page = data.value;

  return (
    <Modal title={t('takeovers.missing.title')} onClose={onClose}>
      <div className={stack}>
        {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
        {!page && !error.value && <Loading label={t('common.loading')} />}
        {page?.total === 0 && <Alert tone="success">{t('takeovers.missing.none')}</Alert>}
        {page && page.total > 0 && (
          <ul className={css.screens}>
            {page.resources.map(({ id, name, reason, last_connected }) => (
              <li key={id} className={css.screen}>
                <p className={css.quote}>{name}</p>
                <p className={muted}>
                  {t(`takeovers.missing.reasons.${reason}`)}{' '}
                  {reason === 'offline' &&
                    last_connected &&
                    t('takeovers.missing.last_seen', { time: displayTime(last_connected) })}
                </p>
              </li>
            ))}
          </ul>
        )}
        {page && page.total > SHOWN && (
          <p className={muted}>{t('takeovers.missing.more', { number: page.total - SHOWN })}</p>
        )}
        <DialogActions>
          <Button onClick={onClose}>{t('common.done')}</Button>
        </DialogActions>
      </div>
    </Modal>
  );
}
