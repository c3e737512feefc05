import type { ReactElement, ReactNode } from 'react';
import { HOUR } from '#contract/constants.ts';
import { TAKEOVER_DESIGNS } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import { displayTime } from '#domain/time-display.ts';
import { DeviceChooser } from '#features/kit/choosers/device-chooser.tsx';
import { FormField, useFieldError } from '#features/kit/forms/form.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { ItemField } from '#features/library/index.ts';
import { coloursOf, type TakeoverDesign } from '#stage/takeover-designs.ts';
import { Labelled } from '#ui/field.tsx';
import { pair } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import type { DraftProps } from './draft.ts';
import { SavedMessages } from './saved-messages.tsx';
import * as css from './takeover-dialog.css.ts';

const MINUTES = [5, 15, 30, 60, 2 * 60, 4 * 60, 8 * 60, 24 * 60];

function TextFields({ draft, onChange }: DraftProps): ReactElement {
  const t = useText();
  const readyText = (design: TakeoverDesign): string => t(`takeovers.designs.${design}.text`);

  function choose(design: TakeoverDesign): void {
    const isOwn = draft.text.trim() !== '' && draft.text !== readyText(draft.design);
    onChange({ design, text: isOwn ? draft.text : readyText(design) });
  }

  return (
    <>
      <fieldset className={css.designs} aria-label={t('takeovers.design')}>
        {TAKEOVER_DESIGNS.map((design) => (
          <button
            key={design}
            type="button"
            className={css.design}
            style={coloursOf(design)}
            aria-pressed={design === draft.design}
            onClick={() => choose(design)}
          >
            {t(`takeovers.designs.${design}.name`)}
          </button>
        ))}
      </fieldset>
      <Labelled label={t('takeovers.message')} error={useFieldError('text')}>
        {(control) => (
          <textarea
            {...control}
            name="text"
            className={css.message}
            dir="auto"
            autoFocus
            maxLength={LIMITS.takeoverTextLength}
            value={draft.text}
            onInput={({ currentTarget }) => onChange({ text: currentTarget.value })}
          />
        )}
      </Labelled>
    </>
  );
}

/** `open` shows a dialog outside the form. */
export function ContentFields({ open, ...editing }: DraftProps & { open(dialog: ReactNode): void }): ReactElement {
  const { draft, onChange } = editing;
  const { kind } = draft;
  const { can } = useHost().client.session;
  const t = useText();
  const kinds = (['text', 'media', 'layouts'] as const).filter((value) => value === 'text' || can(`view_${value}`));

  return (
    <>
      {kinds.length > 1 && (
        <Segmented
          label={t('takeovers.content')}
          options={kinds.map((value) => ({ value, label: t(`takeovers.kinds.${value}`) }))}
          value={kind}
          onPress={(kind) => onChange({ kind })}
        />
      )}
      {kind === 'text' ? (
        <>
          <TextFields {...editing} />
          <SavedMessages {...editing} open={open} />
        </>
      ) : (
        <ItemField
          key={kind}
          section={kind}
          label={t(`takeovers.kinds.${kind}`)}
          hint={t('takeovers.item_hint')}
          value={draft[kind]}
          onChange={(id) => onChange({ [kind]: id })}
        />
      )}
    </>
  );
}

export function EndFields({ draft, onChange }: DraftProps): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const lengths = MINUTES.map((minutes) => {
    const [count, unit] = minutes < 60 ? [minutes, 'minute'] : [minutes / 60, 'hour'];
    return {
      value: String(minutes),
      label: count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' }),
    };
  });

  function choose(value: string): void {
    onChange({ minutes: Number(value) || null, end: draft.end || displayTime(Date.now() + HOUR).replace(' ', 'T') });
  }

  return (
    <div className={pair}>
      <Select
        label={t('takeovers.duration')}
        options={[...lengths, { value: '', label: t('takeovers.set_time') }]}
        value={String(draft.minutes ?? '')}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      {draft.minutes === null && (
        <FormField
          type="datetime-local"
          name="until"
          label={t('takeovers.ends')}
          hint={t('takeovers.ends_hint')}
          required
          value={draft.end}
          onInput={({ currentTarget }) => onChange({ end: currentTarget.value })}
        />
      )}
    </div>
  );
}

export function ScreenFields({ draft, onChange }: DraftProps): ReactElement {
  const t = useText();
  return (
    <>
      <Segmented
        label={t('takeovers.screens.label')}
        options={(['all', 'chosen'] as const).map((value) => ({ value, label: t(`takeovers.screens.${value}`) }))}
        value={draft.screens}
        onPress={(screens) => onChange({ screens })}
      />
      {draft.screens === 'chosen' && <DeviceChooser value={draft.chosen} onChange={(chosen) => onChange({ chosen })} />}
    </>
  );
}
