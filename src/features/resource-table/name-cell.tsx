import { Pencil } from 'lucide';
import { type KeyboardEvent, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Permission } from '#contract/permissions.ts';
import { IconButton } from '#ui/button.tsx';
import { describeFailure } from '../host/failures.ts';
import { showToast, useHost, useText } from '../host/host.ts';
import * as css from './cells.css.ts';
import { useTable } from './table.ts';

interface EditorProps {
  name: string;
  /** Gets no name when the edit was called off. */
  onDone(name: string | undefined, byKeyboard: boolean): void;
}

function NameEditor({ name, onDone }: EditorProps): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  const finished = useRef(false);
  useLayoutEffect(() => {
    ref.current?.focus();
    ref.current?.select();
    // Scrolling takes the row away with no blur.
    return () => finish(true, false);
  }, []);

  function finish(keep: boolean, byKeyboard: boolean): void {
    if (finished.current) return;
    finished.current = true;
    onDone(keep ? ref.current?.value.trim() : undefined, byKeyboard);
  }

  function press(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    finish(event.key === 'Enter', true);
  }

  return (
    <input
      ref={ref}
      className={css.nameInput}
      aria-label={useText()('table.name')}
      defaultValue={name}
      maxLength={LIMITS.textLength}
      onKeyDown={press}
      onBlur={() => finish(true, false)}
    />
  );
}

interface Props {
  item: { id: number; name: string };
  /** Who may rename. */
  permission: Permission;
}

/** A name that can be changed in place. The new one shows at once, and the old one returns if saving fails. */
export function NameCell({ item, permission }: Props): ReactElement {
  const host = useHost();
  const t = useText();
  const table = useTable();
  const button = useRef<HTMLButtonElement>(null);
  const [mode, setMode] = useState<'showing' | 'editing' | 'returning'>('showing');
  const [saving, setSaving] = useState<string>();
  const name = saving ?? item.name;

  useLayoutEffect(() => {
    if (mode === 'returning') button.current?.focus();
  }, [mode]);

  async function save(next: string | undefined, byKeyboard: boolean): Promise<void> {
    setMode(byKeyboard ? 'returning' : 'showing');
    if (next === undefined || next === name) return;
    if (!next) return showToast(host, { tone: 'error', title: t('common.errors.error_empty_name') });
    setSaving(next);
    try {
      await table.operate('patch', [item.id], { resources: [{ id: item.id, name: next }] });
    } catch (error) {
      const { title, text } = describeFailure(t, error);
      showToast(host, { tone: 'error', title: t('common.errors.error_saving'), text: title ?? text });
    }
    setSaving((current) => (current === next ? undefined : current));
  }

  if (mode === 'editing') return <NameEditor name={name} onDone={save} />;
  const edit = table.can(permission) ? () => setMode('editing') : undefined;
  return (
    <>
      <span className={css.name} title={name} onDblClick={edit}>
        {name}
      </span>
      {edit && (
        <IconButton
          ref={button}
          icon={Pencil}
          label={t('table.rename', { name })}
          className={css.renameButton}
          onClick={edit}
        />
      )}
    </>
  );
}
