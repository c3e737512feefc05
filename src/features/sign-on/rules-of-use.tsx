import type { ReactElement } from 'react';
import type { ApiError } from '#client/api-error.ts';
import { LIMITS } from '#contract/limits.ts';
import type { SignOn } from '#contract/schemas/sign-on.ts';
import { SIGN_ON_MODES } from '#contract/sign-on.ts';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { FormField, type FormValues, useSubmission } from '../forms/form.tsx';
import { SettingsForm } from '../forms/settings-form.tsx';
import { useText } from '../host/host.ts';
import { useChange } from './changing.ts';

/** One field for a list, so it shows the fault of any entry. */
function DomainsField({ initial }: { initial: string[] }): ReactElement {
  const t = useText();
  const { errors = {} } = (useSubmission().error.value ?? {}) as Partial<ApiError>;
  return (
    <FormField
      name="domains"
      label={t('sso.domains')}
      hint={t('sso.domains_hint')}
      error={Object.entries(errors).find(([field]) => field.startsWith('domains'))?.[1][0]}
      defaultValue={initial.join(', ')}
      maxLength={LIMITS.notesLength}
      autoComplete="off"
    />
  );
}

/** Who may, or must, use a provider that has passed its test. */
export function RulesOfUse({ signOn }: { signOn: SignOn }): ReactElement {
  const t = useText();
  const change = useChange();
  const save = ({ mode, name, domains = '' }: FormValues): Promise<void> =>
    change('PUT', '', { mode, name: name || undefined, domains: domains.split(/[\s,;@]+/).filter(Boolean) });

  return (
    <SettingsForm readonly={!signOn.editable} onSave={save}>
      <ChoiceGroup label={t('sso.mode')}>
        {SIGN_ON_MODES.map((mode) => (
          <Checkbox key={mode} radio name="mode" value={mode} defaultChecked={mode === signOn.mode}>
            {t(`sso.modes.${mode}`)}
          </Checkbox>
        ))}
      </ChoiceGroup>
      <FormField
        name="name"
        label={t('sso.name')}
        hint={t('sso.name_hint')}
        defaultValue={signOn.name ?? ''}
        autoComplete="off"
      />
      <DomainsField initial={signOn.domains} />
    </SettingsForm>
  );
}
