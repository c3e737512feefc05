import { ChevronLeft, ChevronRight } from 'lucide';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { type SearchCategory, TAB_SCROLL_STEP } from '#contract/search.ts';
import { useText } from '#features/kit/host/host.ts';
import { IconButton } from '#ui/button.tsx';
import * as css from './panels.css.ts';

export type Tab = SearchCategory | 'all';

interface Props {
  tabs: Tab[];
  value: Tab;
  onChange(tab: Tab): void;
}

/** One line of tabs, with a button at each end if they do not fit. */
export function CategoryTabs({ tabs, value, onChange }: Props): ReactElement {
  const t = useText();
  const ref = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => {
    const line = ref.current as HTMLDivElement;
    const resizing = new ResizeObserver(() => setOverflows(line.scrollWidth > line.clientWidth));
    resizing.observe(line);
    return () => resizing.disconnect();
  }, [tabs.length]);

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (!step) return;
    const index = (tabs.indexOf(value) + step + tabs.length) % tabs.length;
    onChange(tabs[index] as Tab);
    (ref.current?.children[index] as HTMLElement | undefined)?.focus();
  }

  const scroller = (way: 1 | -1): ReactElement | false =>
    overflows && (
      <IconButton
        icon={way > 0 ? ChevronRight : ChevronLeft}
        label={t(way > 0 ? 'bar.scroll_right' : 'bar.scroll_left')}
        tabIndex={-1}
        onClick={() => ref.current?.scrollBy({ left: way * TAB_SCROLL_STEP })}
      />
    );
  return (
    <div className={css.tabBar}>
      {scroller(-1)}
      <div ref={ref} role="tablist" aria-label={t('bar.tabs')} className={css.tabs} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === value}
            tabIndex={tab === value ? 0 : -1}
            className={css.tab}
            onClick={() => onChange(tab)}
          >
            {t(`bar.categories.${tab}`)}
          </button>
        ))}
      </div>
      {scroller(1)}
    </div>
  );
}
