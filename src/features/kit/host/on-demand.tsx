import { type ComponentType, type ReactElement, useLayoutEffect, useState } from 'react';
import { ApiError } from '#client/api-error.ts';
import { loadTexts } from '#client/texts.ts';
import type { Namespace } from '#contract/texts.ts';
import { Loading } from '#ui/spinner.tsx';
import { ErrorCard } from './error-card.tsx';
import { useHost, useText } from './use-host.ts';

/**
 * A part of a feature whose code and texts are fetched, side by side, when it is first shown. A `whole` page has nothing
 * to lose, so it tries again by a page load where it may: an upgrade may have replaced its script.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  namespaces: Namespace[],
  whole?: 'whole',
): (props: Props) => ReactElement {
  let Loaded: ComponentType<Props> | undefined;

  return (props) => {
    const { language, reload, showLoading } = useHost();
    const t = useText();
    const [outcome, setOutcome] = useState<ApiError | 'loaded'>();

    async function fetchAll(): Promise<void> {
      try {
        [Loaded] = await Promise.all([load(), loadTexts(language.peek(), namespaces)]);
        setOutcome('loaded');
      } catch {
        setOutcome(new ApiError(0));
      }
    }
    useLayoutEffect(() => {
      if (Loaded) return;
      const fetching = fetchAll();
      showLoading?.(fetching);
    }, []);

    if (Loaded) return <Loaded {...props} />;
    const retry = (whole && reload) || fetchAll;
    return outcome ? <ErrorCard error={outcome} onRetry={retry} /> : <Loading label={t('common.loading')} />;
  };
}
