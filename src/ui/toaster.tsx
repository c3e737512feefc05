import type { Signal } from '@preact/signals';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { TOAST_DURATION } from '#contract/constants.ts';
import { Alert, type Tone } from './alert.tsx';
import { Button } from './button.tsx';
import * as css from './toaster.css.ts';

export interface Toast {
  id: number;
  tone: Tone;
  title: string;
  text?: string;
  action?: { label: string; run(): void };
}

function ToastCard({ toast, onDone }: { toast: Toast; onDone(): void }): ReactElement {
  const { tone, title, text, action } = toast;
  const [held, setHeld] = useState(false);

  useEffect(() => {
    if (held) return;
    // Reaching for a button, or reading why something failed, takes longer than a glance.
    const timer = setTimeout(onDone, action || tone === 'error' ? 2 * TOAST_DURATION : TOAST_DURATION);
    return () => clearTimeout(timer);
  }, [held]);

  function act(): void {
    onDone();
    action?.run();
  }

  return (
    <div className={css.toast} onPointerEnter={() => setHeld(true)} onPointerLeave={() => setHeld(false)}>
      <Alert tone={tone} title={title} action={action && <Button onClick={act}>{action.label}</Button>}>
        {text}
      </Alert>
    </div>
  );
}

export function Toaster({ toasts }: { toasts: Signal<Toast[]> }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);

  // Shown afresh for each toast, which lifts it over any dialog opened since.
  useLayoutEffect(() => {
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(toasts.value.length > 0);
  }, [toasts.value]);

  function remove(toast: Toast): void {
    toasts.value = toasts.value.filter((other) => other !== toast);
  }

  return (
    <div ref={ref} popover="manual" className={css.toaster} part="toasts" aria-live="polite">
      {toasts.value.map((toast) => (
        <ToastCard key={toast.id} toast={toast} onDone={() => remove(toast)} />
      ))}
    </div>
  );
}
