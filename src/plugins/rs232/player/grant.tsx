import { type ReactElement, useEffect, useState } from 'react';
import { MINUTE } from '#contract/constants.ts';
import type { Translate } from '#contract/texts.ts';
import * as css from './grant.css.ts';
import type { SerialLine } from './line.ts';

/** The step in which someone at the screen grants the port. The public sees that screen, so it does not stay up. */
export function GrantStep({ line, t }: { line: SerialLine; t: Translate }): ReactElement | null {
  const missing = line.port.value === null;
  const [step, setStep] = useState<'hidden' | 'asking' | 'refused'>('hidden');

  useEffect(() => setStep(missing ? 'asking' : 'hidden'), [missing]);
  useEffect(() => {
    const timer = setTimeout(() => setStep('hidden'), MINUTE);
    return () => clearTimeout(timer);
  }, [step]);
  useEffect(() => {
    const press = ({ altKey, code }: KeyboardEvent): void => void (altKey && code === 'KeyS' && setStep('asking'));
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);

  function choose(): void {
    line.grant().then(
      () => setStep('hidden'),
      () => setStep('refused'),
    );
  }

  if (step === 'hidden') return null;
  return (
    <section className={css.panel} aria-label={t('player.serial.title')}>
      <h2 className={css.heading}>{t('player.serial.title')}</h2>
      <p className={css.text} role="status">
        {t(`player.serial.${step}`)}
      </p>
      <button type="button" className={css.main} onClick={choose}>
        {t('player.serial.choose')}
      </button>
      <button type="button" className={css.button} onClick={() => setStep('hidden')}>
        {t('player.serial.later')}
      </button>
    </section>
  );
}
