import { type Language, SECOND } from '#contract/constants.ts';
import { directionOf } from '#domain/text-direction.ts';
import de from '#locales/de/menu_screen.json';
import en from '#locales/en/menu_screen.json';
import ru from '#locales/ru/menu_screen.json';
import type { Scene, StageContext, ZoneHandle } from '#stage/context.ts';
import { letteringStyle } from '#stage/elements.ts';
import { keepFitted } from '#stage/fitting.ts';
import { withFont } from '#stage/fonts.ts';
import { words } from '#stage/stage.css.ts';
import { arrange } from './arranging.ts';
import { pageAt } from './flow.ts';
import { block, partsOf, type ShownSection } from './parts.ts';
import { priceWriter } from './prices.ts';
import type { MenuZone } from './schema.ts';
import { shownSections } from './table.ts';
import * as css from './view.css.ts';

const TEXTS: Record<Language, typeof en> = { en, de, ru };
const FADE = 400;
/** More pages are counted in figures. */
const MOST_DOTS = 12;

/** A photo that is deleted, may not play now or cannot be drawn is left out. */
function contentOf(zone: MenuZone, context: StageContext, broken: Set<string>): ShownSection[] {
  const sections = shownSections(zone, context);
  const typed = sections.flatMap(({ items }) => items.flatMap(({ prices }) => prices));
  const write = priceWriter(typed, zone.currency, context.language);

  function addressOf(id: number | null): string | undefined {
    const media = context.content.media.find((one) => one.id === id);
    const file = media?.kind === 'image' && context.allows(media) ? media.files[0] : undefined;
    const address = media && file && (context.thumbnailOf ? context.thumbnailOf(media) : context.urlOf(file.hash));
    return address && !broken.has(address) ? address : undefined;
  }
  return sections.map((section) => ({
    ...section,
    items: section.items.map(({ media_id, ...item }) => ({
      ...item,
      prices: item.prices.map(write),
      photo: addressOf(media_id),
    })),
  }));
}

function pageMarks(page: number, count: number): HTMLElement {
  if (count > MOST_DOTS) return block(css.marks, block(css.count, `${page + 1} / ${count}`));
  return block(css.marks, ...Array.from({ length: count }, (_, one) => block(one === page ? css.currentDot : css.dot)));
}

export function mount(box: HTMLElement, zone: MenuZone, scene: Scene): ZoneHandle {
  const board = block(`${css.board} ${css.styles[zone.style]} ${zone.bold ? css.bold : ''}`);
  // Never shown: it has the headings' font loaded for their text, and learns its family.
  const headings = block('');
  Object.assign(box.appendChild(block(words, board)).style, letteringStyle(zone));
  if (zone.padding !== undefined) board.classList.add(css.flush);
  board.style.setProperty('--accent', zone.accent);

  const every = zone.seconds * SECOND;
  const broken = new Set<string>();
  let pages: HTMLElement[] = [];
  let shown: HTMLElement | undefined;
  let drawn: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  /** Only the page that is due and the next one hold their photos. */
  function showPage(): void {
    const { context } = scene;
    const due = context.still ? 0 : pageAt(context.now(), every, pages.length);
    const page = pages[due];
    if (!page || page === shown) return;
    pages.forEach((one, index) => {
      const isNear = index === due || (!context.still && index === (due + 1) % pages.length);
      for (const image of Array.from(one.getElementsByTagName('img'))) {
        const address = image.dataset.src as string;
        image.onerror = () => {
          broken.add(address);
          refresh();
        };
        if (!isNear) image.removeAttribute('src');
        else if (!image.hasAttribute('src')) image.src = address;
      }
    });
    board.textContent = '';
    board.append(page, pages.length > 1 ? pageMarks(due, pages.length) : '');
    if (shown) page.animate([{ opacity: 0 }, { opacity: 1 }], FADE);
    shown = page;
  }

  /** Arranges the pages anew if what they show has changed. */
  function refresh(): void {
    if (stopped) return;
    const { language } = scene.context;
    const sections = contentOf(zone, scene.context, broken);
    const content = JSON.stringify([sections, language]);
    if (content !== drawn) {
      const look = { style: zone.style, soldOut: (TEXTS[language as Language] ?? en).sold_out };
      const names = sections.flatMap(({ name, items }) => [name, ...items.map((item) => item.name)]);
      headings.textContent = names.join(' ');
      board.textContent = '';
      board.dir = directionOf(names.join(' '));
      if (headings.style.fontFamily) board.style.setProperty('--heading-font', headings.style.fontFamily);
      const hasRoom = board.clientWidth > 0 && board.clientHeight > 0;
      const parts = sections.map((section) => partsOf(section, look));
      pages = hasRoom && parts.length > 0 ? arrange(board, parts, zone) : [];
      [drawn, shown] = [content, undefined];
    }
    showPage();
  }

  function tick(): void {
    clearTimeout(timer);
    refresh();
    if (!scene.context.still) timer = setTimeout(tick, every - (scene.context.now() % every));
  }

  const stopFitting = keepFitted(box, () => {
    drawn = undefined;
    refresh();
  });
  const own: ZoneHandle = {
    start: tick,
    update: tick,
    stop() {
      stopped = true;
      clearTimeout(timer);
      stopFitting();
    },
  };
  const handle =
    zone.heading_font === null ? own : withFont(headings, { ...zone, font: zone.heading_font }, scene, () => own);
  refresh();
  const photos = Array.from(board.getElementsByTagName('img'), (image) => {
    return new Promise((resolve) => {
      for (const outcome of ['load', 'error']) image.addEventListener(outcome, resolve);
    });
  });
  return { ...handle, ready: Promise.all([handle.ready, ...photos]) };
}
