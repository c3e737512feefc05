import { type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import type { Page, Resource, Targeting } from '#contract/schemas/section.ts';
import type { TakeoverRequest } from '#contract/schemas/takeover.ts';
import { Form, SubmitButton, useSubmission } from '#features/kit/forms/form.tsx';
import { type TakeoverProps, useHost, useText } from '#features/kit/host/host.ts';
import { Modal } from '#features/kit/host/modal.tsx';
import { Button } from '#ui/button.tsx';
import { DialogActions } from '#ui/dialog.tsx';
import { stack } from '#ui/layout.css.ts';
import { Confirmation } from './confirmation.tsx';
import { contentOf, type Draft, EMPTY_DRAFT, endOf, refusal } from './draft.ts';
import { ContentFields, EndFields, ScreenFields } from './fields.tsx';
import { Preview } from './preview.tsx';
import { serverClockOffset } from './server-clock.ts';
import * as css from './takeover-dialog.css.ts';

/** Any filter reaches into all folders. */
const EVERY_DEVICE = { filter: 'id gt 0' };

function countOf({ resources, selection }: Targeting): number {
  return resources?.length ?? selection?.count ?? 0;
}

/** It withdraws its complaint about a draft once that is changed. */
function ContinueButton({ draft }: { draft: Draft }): ReactElement {
  useLayoutEffect(useSubmission().clear, [draft]);
  return <SubmitButton>{useText()('takeovers.continue')}</SubmitButton>;
}

/** Sends a takeover in two steps: write it, then confirm it. */
export function TakeoverDialog({ target, onClose }: TakeoverProps): ReactElement {
  const { client } = useHost();
  const t = useText();
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [ready, setReady] = useState<{ request: TakeoverRequest; count: number }>();
  const [inner, openInner] = useState<ReactNode>();
  const [clockOffset] = useState(() => serverClockOffset(client.apiUrl));
  const editing = { draft, onChange: (change: Partial<Draft>) => setDraft((last) => ({ ...last, ...change })) };

  /** A selection carries its count, so the server refuses it if it has come to mean other screens than were confirmed. */
  async function devicesOf({ screens, chosen }: Draft): Promise<Targeting> {
    if (screens === 'chosen') return chosen ?? {};
    const { total } = await client.call<Page<Resource>>('/devices', { query: { ...EVERY_DEVICE, limit: 1 } });
    return { selection: { ...EVERY_DEVICE, count: total } };
  }

  async function proceed(): Promise<void> {
    const shown = { ...contentOf(t, draft), until: endOf(t, draft, (await clockOffset) + Date.now()) };
    const devices = target?.request ?? (await devicesOf(draft));
    const count = target?.count ?? countOf(devices);
    if (count === 0) throw refusal('devices', t('takeovers.needed.screens'));
    setReady({ request: { ...shown, devices }, count });
  }

  if (ready) return <Confirmation {...ready} onBack={() => setReady(undefined)} onClose={onClose} />;
  return (
    <Modal title={t('takeovers.title')} width="wide" onClose={onClose}>
      <Form onSubmit={proceed}>
        <div className={css.columns}>
          <div className={stack}>
            <ContentFields {...editing} open={openInner} />
            <EndFields {...editing} />
          </div>
          <div className={stack}>
            <Preview
              text={draft.kind === 'text' ? draft.text.trim() || t('takeovers.placeholder') : undefined}
              design={draft.design}
              media_id={(draft.kind === 'media' && draft.media) || undefined}
              layout_id={(draft.kind === 'layouts' && draft.layouts) || undefined}
            />
            {target ? <p>{t('takeovers.screens.selected', { count: target.count })}</p> : <ScreenFields {...editing} />}
          </div>
        </div>
        <DialogActions>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <ContinueButton draft={draft} />
        </DialogActions>
      </Form>
      {inner}
    </Modal>
  );
}
