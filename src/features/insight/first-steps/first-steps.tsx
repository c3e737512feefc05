import { Check, ExternalLink, LayoutTemplate, MonitorPlay, Plus, Upload } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Layout } from '#contract/schemas/layout.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { TextKey } from '#contract/texts.ts';
import { LazyRegisterDialog } from '#features/fleet/index.ts';
import { useHost, useServerAddress, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { targetOf } from '#features/kit/table/section.ts';
import {
  DropArea,
  NewLayoutDialog,
  ShowDialog,
  ShowLayoutDialog,
  upload,
  uploadChosen,
} from '#features/library/index.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Icon } from '#ui/icon.tsx';
import { muted, row, strong, visuallyHidden } from '#ui/layout.css.ts';
import * as css from './first-steps.css.ts';

interface StepProps {
  number: number;
  done: boolean;
  title: TextKey;
  text: string;
  children: ReactNode;
}

function Step({ number, done, title, text, children }: StepProps): ReactElement {
  const t = useText();
  return (
    <li className={css.step}>
      <span className={done ? css.done : css.mark} aria-hidden="true">
        {done ? <Icon of={Check} size={14} /> : number}
      </span>
      <div className={css.body}>
        <p className={strong}>
          {t(title)}
          {done && <span className={visuallyHidden}>{`: ${t('common.done')}`}</span>}
        </p>
        <p className={muted}>{text}</p>
        <div className={row}>{children}</div>
      </div>
    </li>
  );
}

/** Leads an account that has published nothing yet to a picture on a screen. */
export function FirstSteps({ hasScreen }: { hasScreen: boolean }): ReactElement {
  const host = useHost();
  const t = useText();
  const [dialog, open] = useState<ReactNode>();
  const close = (): void => open(undefined);
  const query = { filter: 'status ne failed', sort: 'id', limit: 1 };
  const newest = useWatched<{ resources: Media[] }>({ section: 'media', path: '/media', query }).data.value
    ?.resources[0];
  const layout = useWatched<{ resources: Layout[] }>({
    section: 'layouts',
    path: '/layouts',
    query: { ...query, filter: 'id ne 0' },
  }).data.value?.resources[0];
  const mayDesign =
    host.client.session.can('edit_layouts') && host.offers?.({ name: 'page', section: 'layouts' }) !== false;
  const hasContent = Boolean(layout ?? newest);
  const player = `${useServerAddress()}/player`;
  const next = hasScreen ? (hasContent ? 3 : 2) : 1;
  const variant = (step: number): 'primary' | 'secondary' => (step === next ? 'primary' : 'secondary');

  /** A layout comes first: the newest picture may be no more than a part of it. */
  function show(): void {
    if (layout) open(<ShowLayoutDialog target={targetOf(layout)} onClose={close} />);
    else if (newest) open(<ShowDialog target={targetOf(newest)} onClose={close} />);
  }

  return (
    <Card title={t('media.first.title')}>
      <ol className={css.steps}>
        <Step number={1} done={hasScreen} title="media.first.screen" text={t('media.first.screen_text', { player })}>
          <Button variant={variant(1)} icon={Plus} onClick={() => open(<LazyRegisterDialog onClose={close} />)}>
            {t('media.first.enter_code')}
          </Button>
          <Button variant="link" icon={ExternalLink} onClick={() => window.open(player, '_blank', 'noopener')}>
            {t('media.first.try_here')}
          </Button>
        </Step>
        <Step number={2} done={hasContent} title="media.first.picture" text={t('media.first.picture_text')}>
          <Button variant={variant(2)} icon={Upload} onClick={() => uploadChosen(host, {})}>
            {t('media.upload')}
          </Button>
          {mayDesign && (
            <Button variant="link" icon={LayoutTemplate} onClick={() => open(<NewLayoutDialog onClose={close} />)}>
              {t('media.first.design')}
            </Button>
          )}
        </Step>
        <Step number={3} done={false} title="media.first.show" text={t('media.first.show_text')}>
          <Button variant={variant(3)} icon={MonitorPlay} disabled={next < 3} onClick={show}>
            {t('media.show.title')}
          </Button>
        </Step>
      </ol>
      {dialog}
      <DropArea onFiles={(files) => upload(host, files, {})} />
    </Card>
  );
}
