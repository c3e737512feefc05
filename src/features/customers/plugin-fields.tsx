import type { ReactElement } from 'react';
import { PLUGINS, type PluginName } from '#contract/plugins.ts';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { error } from '#ui/field.css.ts';
import { type FormValues, useFieldError } from '../forms/form.tsx';
import { useIdentity, useText } from '../host/host.ts';
import * as css from './customers.css.ts';

/** The plugins that the acting account has, to hand down. */
export function PluginFields({ held = [] }: { held?: PluginName[] }): ReactElement | null {
  const t = useText();
  const fault = useFieldError('plugins');
  const { plugins } = useIdentity();
  if (plugins.length === 0) return null;
  return (
    <ChoiceGroup label={t('customers.plugins')}>
      <div className={css.plugins}>
        {plugins.map(({ name }) => (
          <Checkbox key={name} name={name} defaultChecked={held.includes(name)}>
            {t(`shell.pages.${name}`)}
          </Checkbox>
        ))}
      </div>
      {fault && <p className={error}>{fault}</p>}
    </ChoiceGroup>
  );
}

export function customerOf(values: FormValues): object {
  return { ...values, reseller: 'reseller' in values, plugins: PLUGINS.filter((name) => name in values) };
}
