import type { ReactElement } from 'react';
import { Checkbox, type CheckboxProps } from '#ui/checkbox.tsx';
import { Select, type SelectProps } from '#ui/select.tsx';
import { useFieldError } from './form.tsx';

export function FormSelect(props: SelectProps & { name: string }): ReactElement {
  return <Select error={useFieldError(props.name)} {...props} />;
}

export function FormCheckbox(props: CheckboxProps & { name: string }): ReactElement {
  return <Checkbox error={useFieldError(props.name)} {...props} />;
}
