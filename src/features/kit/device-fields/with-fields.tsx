import { Braces } from 'lucide';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { hasFieldInHost, isWebAddress, placeholderOf } from '#domain/device-fields.ts';
import { Button } from '#ui/button.tsx';
import { tightStack } from '#ui/layout.css.ts';
import { Menu } from '#ui/menu.tsx';
import type { Typed } from '../forms/typing.ts';
import { useHost, useText } from '../host/host.ts';
import { onDemand } from '../host/on-demand.tsx';
import { useFields } from './use-fields.ts';
import * as css from './with-fields.css.ts';

const FieldsDialog = onDemand(
  () => import('./fields-dialog.tsx').then((module) => module.FieldsDialog),
  ['device_fields'],
);

interface Props extends Typed<string> {
  max: number;
  /** The text is a web address, or is taken for one if it looks like one. */
  address?: boolean;
  /** The control for the text. */
  children: ReactNode;
}

/** Offers the devices' fields below a text that takes them, and puts the chosen one in at the cursor. */
export function WithFields({ value, onChange, max, address, children }: Props): ReactElement {
  const t = useText();
  const { session } = useHost().client;
  const ref = useRef<HTMLDivElement>(null);
  const [anchor, setAnchor] = useState<Element>();
  const [managing, setManaging] = useState(false);
  const fields = [
    { key: 'name', name: t('device_fields.built_in.name') },
    { key: 'address', name: t('device_fields.built_in.address') },
    ...(useFields().data.value?.resources ?? []),
  ];

  function insert(key: string): void {
    const box = ref.current?.querySelector('textarea, input') as HTMLInputElement;
    const placeholder = placeholderOf(key);
    let [before, after] = [
      value.slice(0, box.selectionStart ?? undefined),
      value.slice(box.selectionEnd ?? value.length),
    ];
    if (address && isWebAddress(value) && hasFieldInHost(before + placeholder))
      [before, after] = [hasFieldInHost(value + placeholder) ? `${value}/` : value, ''];
    const text = before + placeholder + after;
    if (text.length <= max) onChange(text);
    const cursor = before.length + placeholder.length;
    // Once the menu has given the focus back, and the box has its new text.
    requestAnimationFrame(() => {
      box.focus();
      box.setSelectionRange(cursor, cursor);
    });
  }

  const manage = { label: t('device_fields.manage'), separated: true, select: () => setManaging(true) };
  return (
    <div ref={ref} className={tightStack}>
      {children}
      <Button
        variant="quiet"
        icon={Braces}
        className={css.insert}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {t('device_fields.insert')}
      </Button>
      {anchor && (
        <Menu
          label={t('device_fields.insert')}
          anchor={anchor}
          items={[
            ...fields.map(({ key, name }) => ({ label: name, select: () => insert(key) })),
            ...(session.can('edit_devices') ? [manage] : []),
          ]}
          onClose={() => setAnchor(undefined)}
        />
      )}
      {managing && <FieldsDialog onClose={() => setManaging(false)} />}
    </div>
  );
}
