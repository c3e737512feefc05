import { type ReactElement, useState } from 'react';
import type { Override } from '#contract/schemas/schedule.ts';
import { hint } from '#ui/field.css.ts';
import { pair } from '#ui/layout.css.ts';
import { FormField } from '../../forms/form.tsx';
import { useText } from '../../host/host.ts';
import { checkOverride } from './entries.ts';
import { type RuleDialogProps, RuleForm, ShowingFields, useInputs } from './rule-form.tsx';
import * as css from './rules.css.ts';

export function OverrideDialog(props: RuleDialogProps<Override>): ReactElement {
  const t = useText();
  const [rule, setRule] = useState(props.initial);
  const change = (fields: Partial<Override>): void => setRule((before) => ({ ...before, ...fields }));
  const input = useInputs(rule, change);

  return (
    <RuleForm {...props} list="overrides" checked={checkOverride(rule)}>
      <FormField {...input('override_name', 'text')} autoFocus />
      <ShowingFields
        name="override_layout_id"
        screen={rule.override_screen}
        layout={rule.override_layout_id}
        onChange={(override_screen, override_layout_id) => change({ override_screen, override_layout_id })}
      />
      <div className={css.part}>
        <div className={pair}>
          <FormField {...input('override_start_date', 'date')} />
          <FormField {...input('override_start_time', 'time')} />
        </div>
        <div className={pair}>
          <FormField {...input('override_end_date', 'date')} />
          <FormField {...input('override_end_time', 'time')} />
        </div>
        <p className={hint}>{t('channels.form.device_time')}</p>
      </div>
    </RuleForm>
  );
}
