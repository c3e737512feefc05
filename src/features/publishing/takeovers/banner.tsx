import { type ReactElement, useEffect, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { Watched } from '#client/data/watch.ts';
import { HOUR } from '#contract/constants.ts';
import type { Takeover } from '#contract/schemas/takeover.ts';
import { displayTime } from '#domain/time-display.ts';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import * as css from './banner.css.ts';
import type { Listed } from './listed.ts';
import { MissingDialog } from './missing-dialog.tsx';

/** The server says what runs, whatever this computer's clock says. Only while it cannot be asked does the clock decide. */
function useRunning({ data, error, retry }: Watched<Listed<Takeover>>): Takeover[] {
  const [checks, setChecks] = useState(0);
  const known = data.value?.resources ?? [];
  const unexpired = known.filter(({ until }) => Date.parse(until) > Date.now());
  const nextEnd = Math.min(...unexpired.map(({ until }) => Date.parse(until)));

  useEffect(() => {
    function check(): void {
      setChecks(checks + 1);
      void retry();
    }
    // A timer cannot wait for as long as a takeover may last.
    const timer = setTimeout(check, Math.min(nextEnd - Date.now(), HOUR));
    return () => clearTimeout(timer);
  }, [nextEnd, checks]);

  return error.value ? unexpired : known;
}

function EndDialog({ takeover, onClose }: { takeover: Takeover; onClose(): void }): ReactElement {
  const host = useHost();
  const t = useText();

  async function end(): Promise<void> {
    await host.client.call(`/takeovers/${takeover.id}`, { method: 'DELETE' });
    storeOf(host.client).refresh('takeovers');
    showToast(host, { tone: 'success', title: t('takeovers.end.done') });
  }

  return (
    <FormDialog
      title={t('takeovers.end.title', { count: takeover.screens })}
      submitLabel={t('takeovers.end.submit')}
      destructive
      onSubmit={end}
      onClose={onClose}
    >
      <p className={css.quote} dir="auto">
        {takeover.name}
      </p>
      <p>{t('takeovers.end.text')}</p>
    </FormDialog>
  );
}

function Entry({ takeover, readonly }: { takeover: Takeover; readonly?: boolean }): ReactElement {
  const { can } = useHost().client.session;
  const t = useText();
  const [dialog, setDialog] = useState<'missing' | 'end'>();
  const close = (): void => setDialog(undefined);
  const { name, until, user_name, screens, received, may_end } = takeover;

  return (
    <div className={css.entry}>
      <div className={css.words}>
        <p className={css.headline} title={name} role="status">
          {t('takeovers.banner.lead')} <bdi>{name}</bdi>
        </p>
        <p className={css.facts}>
          <span>{t('takeovers.banner.received', { received, count: screens })}</span>
          <span>{t('takeovers.until', { time: displayTime(until) })}</span>
          <span>{t('takeovers.banner.sender', { name: user_name })}</span>
        </p>
      </div>
      <div className={css.controls}>
        {received < screens && can('view_devices') && (
          <Button onClick={() => setDialog('missing')}>
            {t('takeovers.banner.missing', { number: screens - received })}
          </Button>
        )}
        {may_end && !readonly && <Button onClick={() => setDialog('end')}>{t('takeovers.banner.end')}</Button>}
      </div>
      {dialog === 'missing' && <MissingDialog id={takeover.id} onClose={close} />}
      {dialog === 'end' && <EndDialog takeover={takeover} onClose={close} />}
    </div>
  );
}

interface Props {
  running: Watched<Listed<Takeover>>;
  inset?: boolean;
  readonly?: boolean;
}

/** The takeovers that run, the newest first. It takes room of its own, so it covers nothing. */
export function Banner({ running, inset, readonly }: Props): ReactElement | null {
  const t = useText();
  const takeovers = useRunning(running);
  if (takeovers.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with many takeovers it scrolls, and may hold no button
    <section className={classes(css.banner, inset && css.inset)} aria-label={t('takeovers.banner.label')} tabIndex={0}>
      {takeovers.map((takeover) => (
        <Entry key={takeover.id} takeover={takeover} readonly={readonly} />
      ))}
    </section>
  );
}
