import type { ReactElement } from 'react';
import { MEGABYTE } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { FormField } from '#features/kit/forms/form.tsx';
import { useText } from '#features/kit/host/host.ts';

export const quotaText = (bytes: number | null): string => (bytes === null ? '' : String(Math.round(bytes / MEGABYTE)));

/** Undefined for a field that was not changed. */
export function quotaOf(text: string | undefined): number | null | undefined {
  if (text === undefined) return undefined;
  return text ? Math.round(Number(text) * MEGABYTE) : null;
}

export function QuotaField({ trial }: { trial?: boolean }): ReactElement {
  const t = useText();
  return (
    <FormField
      label={t('customers.quota')}
      hint={t(trial ? 'customers.quota_trial' : 'customers.quota_hint')}
      name="storage_quota"
      type="number"
      min={0}
      max={LIMITS.uploadLimitMegabytes}
    />
  );
}
