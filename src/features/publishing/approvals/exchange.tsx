import type { ReactElement } from 'react';
import type { Approval } from '#contract/schemas/approval.ts';
import { displayTime } from '#domain/time-display.ts';
import { useText } from '#features/kit/host/host.ts';
import * as css from './approvals.css.ts';

function Remark({ byline, note }: { byline: string; note: string | null }): ReactElement {
  return (
    <div>
      <p className={css.byline}>{byline}</p>
      {note && (
        <p className={css.note} dir="auto">
          {note}
        </p>
      )}
    </div>
  );
}

/** Who asked and who decided, each with their note. */
export function Exchange({ approval }: { approval: Approval }): ReactElement {
  const t = useText();
  const { status, user_name, requested_at, note, decided_by, decided_at, answer } = approval;
  const byline = (step: Approval['status'], name: string | null, at: string): string =>
    t(`approvals.by.${step}`, { name: name ?? t('approvals.deleted_user'), time: displayTime(at) });
  return (
    <>
      <Remark byline={byline('pending', user_name, requested_at)} note={note} />
      {decided_at && <Remark byline={byline(status, decided_by, decided_at)} note={answer} />}
    </>
  );
}
