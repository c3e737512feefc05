import { signal } from '@preact/signals';
import type { ReactElement } from 'react';
import { ApiError } from '#client/api-error.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Period } from '#contract/schemas/report.ts';
import type { Namespace } from '#contract/texts.ts';
import { Analytics, analytics, faultOf, USUAL_DAYS, type View } from '#features/insight/index.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useText } from '#features/kit/host/host.ts';
import { placeOf, withQuery } from '#features/kit/sections/paths.ts';
import { backdrop } from '../backdrop.css.ts';
import { PageElement } from '../page-element.tsx';
import { Permitted } from '../permitted.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The reports of plays and uptime.
 *
 * @tagname signage-analytics
 * @csspart back - The way back from an editor, or from another section's page.
 * @csspart figures - The totals.
 * @csspart chart - Each chart. Its `color` is that of its bars and lines.
 * @csspart report - The table under the charts.
 * @csspart section - Each titled box of a page.
 * @csspart section-title - Its heading.
 */
export class SignageAnalytics extends PageElement {
  static override attributeTypes = { ...PageElement.attributeTypes, from: 'string', to: 'string' } as const;

  /**
   * The first day, as `2027-01-31`. It needs `to`, and follows the dates that the user picks. By default, the last 14 days.
   * @attr
   */
  declare from: string;
  /**
   * The last day.
   * @attr
   */
  declare to: string;

  static override namespaces: Namespace[] = analytics.texts;
  readonly #chosen = signal<View>({ choice: USUAL_DAYS, kind: 'media' });

  protected ownPath(): string {
    return withQuery(analytics.path, { from: this.from, to: this.to });
  }

  protected attributesFor(path: string): Period | undefined {
    const { pathname, query } = placeOf(path);
    return pathname === analytics.path ? { from: query.get('from') ?? '', to: query.get('to') ?? '' } : undefined;
  }

  readonly #Report = (period: Period): ReactElement => {
    const t = useText();
    const dated = Boolean(period.from || period.to);
    const fault = dated && faultOf(period);
    if (fault) {
      const message = t(`analytics.period.${fault}`, { most: LIMITS.reportDays });
      return <ErrorCard error={new ApiError(400, { code: 'invalid', message })} />;
    }

    const change = ({ choice, kind }: View): void => {
      const days = typeof choice === 'number';
      this.#chosen.value = { choice: days ? choice : USUAL_DAYS, kind };
      this.show(withQuery(analytics.path, days ? {} : choice));
    };
    return <Analytics view={{ ...this.#chosen.value, ...(dated && { choice: period }) }} onChange={change} />;
  };

  protected ownView(path: string): ReactElement {
    const Report = this.#Report;
    return (
      <Permitted permission={analytics.permission}>
        <div className={backdrop}>
          <Report {...(this.attributesFor(path) as Period)} />
        </div>
      </Permitted>
    );
  }
}

defineElement('signage-analytics', SignageAnalytics);
