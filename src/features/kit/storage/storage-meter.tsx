import { useSignal } from '@preact/signals';
import { Info } from 'lucide';
import type { ReactElement } from 'react';
import type { StorageParts, StorageUse } from '#contract/schemas/storage.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { row, stack, strong } from '#ui/layout.css.ts';
import { useHost, useText } from '../host/host.ts';
import { Modal } from '../host/modal.tsx';
import { onDemand } from '../host/on-demand.tsx';
import { useWatched } from '../host/use-watched.ts';
import { sizeText } from '../table/size-text.ts';
import * as css from './storage-meter.css.ts';

const FRESHNESS = { section: 'storage', alsoOn: ['media', 'fonts'] } as const;
const NEARLY_FULL = 0.9;

const DropRevisions = onDemand(() => import('./drop-revisions.tsx').then((module) => module.DropRevisions), []);

function Parts(): ReactElement {
  const t = useText();
  const language = useHost().language.value;
  const parts = useWatched<StorageParts>({ ...FRESHNESS, path: '/storage/parts' }).data.value;
  const taken = (Object.entries(parts ?? {}) as [keyof StorageParts, number][]).filter(([, bytes]) => bytes > 0);
  return (
    <dl aria-busy={!parts}>
      {taken.map(([part, bytes]) => (
        <div key={part} className={css.part}>
          <dt className={strong}>{t(`storage.parts.${part}`)}</dt>
          <dd>{sizeText(bytes, language)}</dd>
          <dd className={css.advice}>
            {t(`storage.advice.${part}`)}
            {part === 'revisions' && <DropRevisions />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** One line with what the account stores and may store, and behind it what takes the room. */
export function StorageMeter(): ReactElement {
  const t = useText();
  const language = useHost().language.value;
  const open = useSignal(false);
  const use = useWatched<StorageUse>({ ...FRESHNESS, path: '/storage' }).data.value;
  // It keeps its height, so that the table below does not jump.
  if (!use) return <div className={css.line} />;

  const { used, quota, trial } = use;
  const sizes = { used: sizeText(used, language), quota: sizeText(quota ?? 0, language) };
  const text = t(quota === null ? 'storage.used' : 'storage.used_of', sizes);
  return (
    <div className={`${row} ${css.line}`}>
      <Button variant="link" aria-haspopup="dialog" onClick={() => (open.value = true)}>
        {quota !== null && (
          <span className={css.track}>
            <span className={css.fill} style={{ width: `${used >= quota ? 100 : (100 * used) / quota}%` }} />
          </span>
        )}
        {text}
        <Icon of={Info} />
      </Button>
      {quota !== null && used >= quota * NEARLY_FULL && (
        <Badge type="pending">{t(used >= quota ? 'storage.full' : 'storage.nearly_full')}</Badge>
      )}
      {open.value && (
        <Modal title={text} onClose={() => (open.value = false)}>
          <div className={stack}>
            <Parts />
            <p>{t(quota === null ? 'storage.no_quota' : 'storage.quota')}</p>
            {trial && <p>{t('storage.trial')}</p>}
          </div>
        </Modal>
      )}
    </div>
  );
}
