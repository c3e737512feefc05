import { useSignal } from '@preact/signals';
import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react';
import { CodeBlock } from '#features/kit/code/code-block.tsx';
import { createSubmission } from '#features/kit/forms/submission.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useIdentity, useServerAddress, useText } from '#features/kit/host/host.ts';
import { Badge } from '#ui/badge.tsx';
import { heading } from '#ui/card.css.ts';
import { row } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import { Loading } from '#ui/spinner.tsx';
import { type Choice, FIRST_CHOICE } from './choice.ts';
import * as css from './embed.css.ts';
import { isStill, Preview } from './preview.tsx';
import { createSettings, fetchSaved, type Settings } from './settings.ts';
import { type BrandCallbacks, SettingsForm } from './settings-form.tsx';
import { htmlSnippet, reactSnippet, sessionSnippet } from './snippets.ts';
import { WidgetFields } from './widget-fields.tsx';

const SNIPPETS = { HTML: htmlSnippet, React: reactSnippet };
const FORMATS = (['HTML', 'React'] as const).map((value) => ({ value, label: value }));

function Snippet({ choice, settings }: { choice: Choice; settings: Settings }): ReactElement {
  const {
    brand: { applied },
    origins,
  } = settings.saved.value;
  const brand = applied?.uuid;
  const server = useServerAddress();
  const { reseller, domain } = useIdentity().account;
  const t = useText();
  const [format, setFormat] = useState<keyof typeof SNIPPETS>('HTML');
  // The package's name would tell a reseller's customer whose product this is.
  const offersReact = reseller || !brand;
  const embedding = { ...choice, server, brand: brand === domain?.brand ? undefined : brand };
  const formats = <Segmented label={t('embed.snippet.format')} options={FORMATS} value={format} onPress={setFormat} />;
  return (
    <section className={css.snippet} aria-label={t('embed.snippet.title')}>
      <CodeBlock heading={offersReact ? formats : format} code={SNIPPETS[format](embedding)} />
      {reseller && choice.widget === 'app' && (
        <CodeBlock heading={t('embed.snippet.call')} code={sessionSnippet(server, origins[0])} />
      )}
    </section>
  );
}

function Workbench({ settings, onBrandSaved }: BrandCallbacks & { settings: Settings }): ReactElement {
  const t = useText();
  const choice = useSignal(FIRST_CHOICE);
  return (
    <div className={css.frame}>
      <div className={css.workbench}>
        <WidgetFields choice={choice} />
        <div className={css.result}>
          <div className={css.resultHeader}>
            <h2 className={heading}>{t('embed.preview.title')}</h2>
            <div className={row}>
              {isStill(choice.value.widget) && <Badge>{t('embed.preview.still')}</Badge>}
              {settings.edits.dirty.value && <Badge>{t('embed.preview.unsaved')}</Badge>}
            </div>
          </div>
          <Preview key={choice.value.widget} choice={choice} settings={settings} />
          <Snippet choice={choice.value} settings={settings} />
        </div>
        <SettingsForm settings={settings} onBrandSaved={onBrandSaved} />
      </div>
    </div>
  );
}

/** A widget and its settings, beside a preview and the code. `children` wait for it, so that they do not jump. */
export function Embed({ onBrandSaved, children }: BrandCallbacks & { children: ReactNode }): ReactElement {
  const { call } = useHost().client;
  const t = useText();
  const { company_name } = useIdentity().account;
  const [settings, setSettings] = useState<Settings>();
  const { error, run } = useMemo(createSubmission, []);
  const load = (): Promise<void> =>
    run(async () => setSettings(createSettings(call, await fetchSaved(call), company_name)));
  useEffect(() => void load(), []);

  if (settings) {
    return (
      <>
        <Workbench settings={settings} onBrandSaved={onBrandSaved} />
        {children}
      </>
    );
  }
  return error.value ? <ErrorCard error={error.value} onRetry={load} /> : <Loading label={t('common.loading')} />;
}
