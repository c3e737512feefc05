import { Search } from 'lucide';
import { type ReactElement, useRef } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { useModel } from '#features/kit/host/use-model.ts';
import { Icon } from '#ui/icon.tsx';
import { createSearching } from './searching.ts';
import * as css from './top-bar.css.ts';

const Results = onDemand(async () => (await import('./search-results.tsx')).SearchResults, ['bar']);

export function SearchField(): ReactElement {
  const label = useText()('shell.search');
  const searching = useModel(createSearching, []);
  const input = useRef<HTMLInputElement>(null);
  const search = searching.shown.value;

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.target === input.current && (event.key === 'Enter' || (step && !search))) searching.show();
    else if (step) {
      const stops = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('input[role], a, summary')];
      // From the tabs, which are not among them, down leads to the first result.
      stops[Math.max(0, stops.indexOf(event.target as HTMLElement)) + step]?.focus();
    } else if (event.key === 'Escape' && search) {
      input.current?.focus();
      searching.hide();
    } else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the field and of the results
    <div
      className={css.search}
      onKeyDown={onKeyDown}
      onBlur={(event) => event.currentTarget.contains(event.relatedTarget as Node) || searching.hide()}
    >
      <Icon of={Search} className={css.searchIcon} />
      <input
        ref={input}
        role="combobox"
        aria-haspopup="dialog"
        aria-expanded={search !== ''}
        aria-controls={search ? 'search-results' : undefined}
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        enterKeyHint="search"
        maxLength={LIMITS.textLength}
        className={css.searchInput}
        onClick={searching.show}
        onInput={(event) => searching.type(event.currentTarget.value)}
      />
      {search && (
        <div id="search-results" role="dialog" aria-label={label} tabIndex={-1} className={css.results}>
          <Results key={search} search={search} onLeave={searching.hide} />
        </div>
      )}
    </div>
  );
}
