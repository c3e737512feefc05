import type { ReactElement } from 'react';
import { DAY } from '#contract/constants.ts';
import type { License, LicenseTerms } from '#contract/schemas/license.ts';
import { displayTime } from '#domain/time-display.ts';
import { FormCheckbox } from '../forms/choices.tsx';
import { FormField, type FormValues } from '../forms/form.tsx';
import { useText } from '../host/host.ts';

/** The terms of a standard licence: by default, a year from now or from its present end. */
export function TermsFields({ license }: { license?: License }): ReactElement {
  const t = useText();
  const from = Math.max(Date.now(), license?.valid_until ? Date.parse(license.valid_until) : 0);
  const inAYear = displayTime(new Date(from + 365 * DAY).toISOString()).slice(0, 10);
  return (
    <>
      <FormField
        label={t('licenses.valid_until')}
        hint={t('licenses.valid_until_hint')}
        name="valid_until"
        type="date"
        max="9999-12-31"
        defaultValue={inAYear}
      />
      <FormCheckbox name="analytics" defaultChecked={license?.additional.includes('analytics') ?? true}>
        {t('licenses.with_analytics')}
      </FormCheckbox>
    </>
  );
}

export function termsOf({ valid_until, analytics }: FormValues): LicenseTerms {
  return {
    type: 2,
    additional: analytics ? ['analytics'] : [],
    valid_until: valid_until ? new Date(`${valid_until}T23:59:59`).toISOString() : null,
  };
}
