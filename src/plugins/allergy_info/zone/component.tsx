import { ChevronLeft, ChevronRight, Funnel } from 'lucide';
import { Fragment, type ReactElement, useMemo, useState } from 'react';
import { SECOND } from '#contract/constants.ts';
import { fold } from '#domain/folding.ts';
import de from '#locales/de/allergy_info.json';
import en from '#locales/en/allergy_info.json';
import ru from '#locales/ru/allergy_info.json';
import { componentView, useNow, type ZoneProps } from '#stage/component-view.tsx';
import { letteringStyle, spacingStyle } from '#stage/elements.ts';
import { Glyph } from '#stage/glyph.tsx';
import { IdleReset } from '#stage/idle-reset.tsx';
import type { Allergen } from '../allergens.ts';
import { byCategory, filtered } from '../dishes.ts';
import { currentName } from '../renames.ts';
import type { MenuSource } from '../schema.ts';
import { Chooser } from './chooser.tsx';
import { evenPageStarts } from './paging.ts';
import { MatrixHead, MatrixRow, MenuRow } from './rows.tsx';
import { useMeasures } from './use-measures.ts';
import * as css from './view.css.ts';

/** In letter sizes. */
const HEADING = 1.7;

/** What a guest has chosen. While there is one, pages stay where they are. */
interface Visit {
  avoided: Allergen[];
  choosing: boolean;
  page: number;
}

type Props = ZoneProps<'allergy_info', MenuSource>;

function Board({ zone, source, context, t }: Props): ReactElement {
  const now = useNow(context, SECOND);
  const [visit, setVisit] = useState<Visit>();

  const { avoided = [], choosing = false } = visit ?? {};
  const { free: dishes, unknown } = useMemo(() => {
    const only = fold(currentName(zone.category, source));
    const offered = source.dishes.filter(({ category }) => !only || fold(category) === only);
    return filtered(byCategory(offered), avoided);
  }, [source, avoided.join()]);
  const Row = zone.view === 'matrix' ? MatrixRow : MenuRow;
  const rows = useMemo(
    () => dishes.map((dish, place) => <Row key={place} dish={dish} t={t} />),
    [dishes, context.language],
  );

  const [area, measures] = useMeasures([rows, choosing]);
  const heading = Math.ceil(HEADING * zone.size);
  const starts = evenPageStarts(
    measures,
    dishes.map(({ category }) => category),
    heading,
  );
  const page = (visit?.page ?? (context.still ? 0 : Math.floor(now / (zone.seconds * SECOND)))) % starts.length;
  const [first = 0, end = dishes.length] = starts.slice(page);
  // Allergens are never cut off: a dish that is taller than the page is drawn smaller.
  const scale = Math.min(1, measures.room / ((measures.rows[first] ?? 1) + (dishes[first]?.category ? heading : 0)));

  const change = (changes: Partial<Visit>): void => setVisit({ avoided, choosing, page, ...changes });
  const turner = (by: 1 | -1): ReactElement | false =>
    zone.touch && (
      <button
        type="button"
        className={css.button}
        aria-label={t(by > 0 ? 'allergy_info.screen.next' : 'allergy_info.screen.previous')}
        onClick={() => change({ page: (page + by + starts.length) % starts.length })}
      >
        <Glyph of={by > 0 ? ChevronRight : ChevronLeft} />
      </button>
    );

  return (
    <div className={css.board} style={spacingStyle(zone)} onPointerDown={() => zone.touch && change({})}>
      <div className={css.bar}>
        <h1 className={css.title} dir="auto">
          {source.name}
        </h1>
        {avoided.length > 0 && (
          <button type="button" className={css.button} onClick={() => setVisit(undefined)}>
            {t('allergy_info.screen.clear')}
          </button>
        )}
        {zone.touch && (
          <button
            type="button"
            name={choosing ? 'show' : 'filter'}
            className={css.button}
            onClick={() => change({ choosing: !choosing })}
          >
            {!choosing && <Glyph of={Funnel} />}{' '}
            {choosing ? t('allergy_info.screen.show', { count: dishes.length }) : t('allergy_info.screen.filter')}
          </button>
        )}
      </div>
      {!choosing && avoided.length > 0 && (
        <p className={css.banner} role="status">
          <strong>
            {t('allergy_info.screen.without', {
              names: avoided.map((allergen) => t(`allergy_info.allergens.${allergen}`)).join(', '),
            })}
          </strong>{' '}
          {unknown.length > 0 && t('allergy_info.screen.left_out', { count: unknown.length })}
        </p>
      )}
      {!choosing && zone.view === 'matrix' && <MatrixHead t={t} />}
      <div ref={area} className={css.area}>
        {choosing ? (
          <Chooser
            room={measures.room}
            avoided={avoided}
            t={t}
            onChange={(chosen) => change({ avoided: chosen, page: 0 })}
          />
        ) : (
          <div className={css.list} style={{ transform: `scale(${scale})` }}>
            {dishes.map(({ category }, place) => {
              const shown = first <= place && place < end;
              const headed = shown && category && (place === first || category !== dishes[place - 1]?.category);
              return (
                <Fragment key={place}>
                  {headed && (
                    <h2 className={css.category} dir="auto" style={{ height: heading }}>
                      {category}
                    </h2>
                  )}
                  <article className={shown ? css.row : css.waitingRow}>{rows[place]}</article>
                </Fragment>
              );
            })}
          </div>
        )}
        {!choosing && dishes.length === 0 && (
          <p>{t(avoided.length > 0 ? 'allergy_info.screen.no_match' : 'allergy_info.screen.no_dishes')}</p>
        )}
      </div>
      <div className={css.footer}>
        <p className={css.notice}>
          {context.isOffline?.() && <strong>{t('allergy_info.screen.offline')} </strong>}
          <bdi>{source.notice || t('allergy_info.screen.ask')}</bdi>
        </p>
        <div className={starts.length > 1 && !choosing ? css.pager : css.idlePager}>
          {turner(-1)}
          <span className={css.pageNumber}>{`${page + 1} / ${starts.length}`}</span>
          {turner(1)}
        </div>
      </div>
    </div>
  );
}

function View(props: Props): ReactElement {
  const { zone, context, t } = props;
  const look = { className: css.zone, style: letteringStyle(zone) };
  if (!zone.touch) {
    return (
      <div {...look}>
        <Board {...props} />
      </div>
    );
  }
  const texts = {
    question: t('allergy_info.idle.question'),
    consequence: t('allergy_info.idle.text'),
    stay: t('allergy_info.idle.stay'),
  };
  return (
    <IdleReset {...look} {...{ context, texts }} idleSeconds={zone.idle_seconds}>
      {() => <Board {...props} />}
    </IdleReset>
  );
}

export const mount = componentView<'allergy_info', MenuSource>(
  View,
  {
    en: { allergy_info: en },
    de: { allergy_info: de },
    ru: { allergy_info: ru },
  },
  [32, 22],
);
