import lazy, { ErrorBoundary } from 'preact-iso/lazy';
import { type ComponentType, type ReactElement, useMemo } from 'react';
import { ApiError } from '#client/api-error.ts';
import { loadTexts } from '#client/texts.ts';
import type { Namespace } from '#contract/texts.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { type ConsoleHost, useConsole } from './host.ts';

/** Only a new page load helps: browsers remember a script that failed, and an upgrade may have replaced it. */
function NotLoaded(): ReactElement {
  const error = useMemo(() => new ApiError(0), []);
  return <ErrorCard error={error} onRetry={() => location.reload()} />;
}

/** A page whose code and texts are fetched, side by side, when it is first shown. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  namespaces: Namespace[],
): ComponentType<Props> {
  let host: ConsoleHost;
  async function fetchAll(): Promise<ComponentType<Props>> {
    host.navigationLoading.value = true;
    // The boundary does not see a rejected import, so the failure becomes a page of its own.
    const [page] = await Promise.all([load(), loadTexts(host.language.peek(), namespaces)]).catch(() => [NotLoaded]);
    host.navigationLoading.value = false;
    return page as ComponentType<Props>;
  }
  const Page = lazy(fetchAll) as ComponentType<Props>;

  return (props) => {
    host = useConsole();
    return (
      <ErrorBoundary>
        <Page {...props} />
      </ErrorBoundary>
    );
  };
}
