import { type ReactElement, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { TakeoverRequest } from '#contract/schemas/takeover.ts';
import { displayTime } from '#domain/time-display.ts';
import { Form, SubmitButton, useSubmission } from '#features/kit/forms/form.tsx';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { Modal } from '#features/kit/host/modal.tsx';
import { Button } from '#ui/button.tsx';
import { DialogActions } from '#ui/dialog.tsx';
import { hint } from '#ui/field.css.ts';
import { strong, tightStack } from '#ui/layout.css.ts';
import { Preview } from './preview.tsx';

interface Props {
  request: TakeoverRequest;
  count: number;
  onBack(): void;
  onClose(): void;
}

function Buttons({ count, onBack }: Pick<Props, 'count' | 'onBack'>): ReactElement {
  const t = useText();
  return (
    <DialogActions>
      <Button autoFocus disabled={useSubmission().busy.value} onClick={onBack}>
        {t('takeovers.confirm.back')}
      </Button>
      {/* The second half of a double click on the first step's button must not confirm. */}
      <SubmitButton variant="danger" onClick={(event) => event.detail > 1 && event.preventDefault()}>
        {t('takeovers.confirm.submit', { count })}
      </SubmitButton>
    </DialogActions>
  );
}

/** The second step: exactly what is sent, to how many screens, and until when. */
export function Confirmation({ request, count, onBack, onClose }: Props): ReactElement {
  const host = useHost();
  const t = useText();
  // Confirming again after a lost answer must not start a second one, which would go on when the first is ended.
  const [idempotencyKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));

  async function send(): Promise<void> {
    await host.client.call('/takeovers', { method: 'POST', body: request, idempotencyKey });
    storeOf(host.client).refresh('takeovers');
    showToast(host, { tone: 'success', title: t('takeovers.confirm.done') });
    onClose();
  }

  return (
    <Modal title={t('takeovers.confirm.title', { count })} onClose={onClose}>
      <Form onSubmit={send}>
        <Preview {...request} />
        <div className={tightStack}>
          <p className={strong}>{t('takeovers.until', { time: displayTime(request.until) })}</p>
          <p>{t('takeovers.confirm.text')}</p>
        </div>
        <p className={hint}>{t('takeovers.confirm.limits')}</p>
        <Buttons count={count} onBack={onBack} />
      </Form>
    </Modal>
  );
}
