import { largestFitting } from '#stage/fitting.ts';
import { flow, type Heights, heightOf, type Page } from './flow.ts';
import { block, type SectionParts } from './parts.ts';
import type { MenuZone } from './schema.ts';
import * as css from './view.css.ts';

/** Letters shrink to this share of their size to keep a menu on one page. */
const SMALLEST_FOR_ONE_PAGE = 0.65;
/** A longer menu has pages, and shrinks only to this share to have fewer. */
const SMALLEST_FOR_FEWER_PAGES = 0.85;
/** A name with a word that is too long for its place shrinks to this share before the word is broken. */
const SMALLEST_NAME = 0.65;
const MOST_COLUMNS = 4;

/** Widths, in letter sizes. */
const WIDTHS = { name: 8.5, crampedName: 5, photo: 3.4, card: 7, classic: 12, widestColumn: 36, gutter: 1.6 };
/** In letter sizes, as the styles have it. */
const SECTION_GAP = 0.7;

type Settings = Pick<MenuZone, 'style' | 'columns' | 'size'>;

/** So many columns, each with so many items side by side. */
interface Grid {
  columns: number;
  across: number;
}

interface Trial extends Grid {
  pages: Page[];
  /** The elements of each section's rows. */
  rows: HTMLElement[][];
  /** Whether nothing is cut or cramped. */
  whole: boolean;
  /** Whether the items' names had to shrink together. */
  squeezed: boolean;
  /** What each row may grow by, so that a short menu fills its zone. */
  spare: number;
  /** The lower, the tidier. */
  score: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);
const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const tracks = (count: number): string => `repeat(${count}, minmax(0, 1fr))`;

/** In the layout's pixels, however the stage is scaled. */
function measure(part: Element | undefined, side: 'width' | 'height'): number {
  return part ? Math.ceil(Number.parseFloat(getComputedStyle(part)[side]) || 0) : 0;
}

function pageOf(columns: number, children: HTMLElement[]): HTMLElement {
  const page = block(css.page, ...children);
  page.style.gridTemplateColumns = tracks(columns);
  return page;
}

/** Makes the cells of each price as wide as the widest. Gives the most that any section's prices take, in letter sizes. */
function lineUpPrices(board: HTMLElement, sections: SectionParts[], { size, style }: Settings): number {
  const rack = pageOf(1, [block('', ...sections.flatMap(({ heading, items }) => [heading, ...items]))]);
  board.append(rack);
  const widths = sections.map(({ priceCells }) =>
    priceCells.map((cells) => Math.max(...cells.map((cell) => measure(cell, 'width'))) / size),
  );
  rack.remove();
  if (style === 'classic') return 0;
  sections.forEach(({ priceCells }, section) => {
    priceCells.forEach((cells, place) => {
      for (const cell of cells) cell.style.minWidth = `${widths[section]?.[place]}em`;
    });
  });
  return Math.max(...widths.map(sum));
}

/** The grids worth trying in a width. Both widths are in letter sizes. */
function gridsFor(sections: SectionParts[], { style, columns }: Settings, width: number, prices: number): Grid[] {
  const longest = Math.max(...sections.map(({ items }) => items.length));
  if (style === 'cards') {
    const cards = columns || Math.max(1, Math.floor(width / Math.max(WIDTHS.card, prices + 1)));
    return range(1, Math.min(cards, sections.length, MOST_COLUMNS))
      .filter((count) => !columns || cards % count === 0)
      .map((count) => ({ columns: count, across: Math.min(Math.floor(cards / count), columns || longest) }));
  }
  if (columns) return [{ columns, across: 1 }];
  const photo = sections.some(({ hasPhotos }) => hasPhotos) ? WIDTHS.photo : 0;
  const narrowest = style === 'classic' ? WIDTHS.classic : WIDTHS.name + photo + prices;
  const fitting = Math.floor((width + WIDTHS.gutter) / (narrowest + WIDTHS.gutter));
  const most = Math.max(1, Math.min(fitting, Math.ceil(sum(sections.map(({ items }) => items.length)) / 2)));
  return range(Math.min(most, Math.ceil(width / WIDTHS.widestColumn)), most).map((count) => ({
    columns: count,
    across: 1,
  }));
}

/** Shrinks the names that have too long a word, and where that is several items, those of all items alike. It is not `roomy` if one has next to no room. */
function fitNames(rack: HTMLElement, letters: number): { roomy: boolean; squeezed: boolean } {
  const names = Array.from(rack.getElementsByClassName(css.fitted)) as HTMLElement[];
  const textOf = (name: HTMLElement): CSSStyleDeclaration => (name.firstElementChild as HTMLElement).style;
  for (const name of names) Object.assign(textOf(name), { display: '', fontSize: '', overflowWrap: 'normal' });
  const measured = names.map((name) => ({ name, room: name.clientWidth, needed: name.scrollWidth }));
  const tight = measured.filter(({ room, needed }) => needed > room + 1);
  const shares = tight.map(({ name, room, needed }) => ({
    name,
    share: Math.max(SMALLEST_NAME, (0.97 * room) / needed),
  }));
  const shrink = (name: HTMLElement, share: number): void => {
    Object.assign(textOf(name), { display: 'block', fontSize: `${share}em`, overflowWrap: 'break-word' });
  };
  for (const { name, share } of shares) shrink(name, share);
  const isItem = (name: HTMLElement): boolean => name.classList.contains(css.name);
  const ofItems = shares.filter(({ name }) => isItem(name)).map(({ share }) => share);
  const common = ofItems.reduce((least, share) => Math.min(least, share), 1);
  const squeezed = ofItems.length > 1;
  if (squeezed) for (const name of names.filter(isItem)) shrink(name, common);
  const roomy = tight.every(
    ({ room, needed }) => room >= Math.min(SMALLEST_NAME * needed, WIDTHS.crampedName * letters),
  );
  return { roomy, squeezed };
}

/** Lays all rows out in one column of a grid, measures them, and flows them. */
function tryGrid(board: HTMLElement, sections: SectionParts[], grid: Grid, { style, size }: Settings): Trial {
  const { columns, across } = grid;
  const room = board.clientHeight;
  const rows = sections.map(({ items }) =>
    range(0, Math.ceil(items.length / across) - 1).map((index) => {
      const row = block(css.row, ...items.slice(index * across, (index + 1) * across));
      row.style.gridTemplateColumns = tracks(across);
      return row;
    }),
  );
  const cardWidth = board.clientWidth / columns / across;
  board.style.setProperty('--photo', `${Math.min(0.55 * cardWidth, 0.45 * room)}px`);
  const rack = pageOf(columns, [
    block('', ...sections.flatMap(({ heading }, index) => [heading, ...(rows[index] ?? [])])),
  ]);
  board.append(rack);

  const { roomy, squeezed } = fitNames(rack, size);
  const heights = sections.map(
    ({ heading }, index): Heights => ({
      heading: measure(heading, 'height'),
      rows: (rows[index] ?? []).map((row) => measure(row, 'height')),
    }),
  );
  const parts = sections.flatMap(({ heading, items }) => (heading ? [heading, ...items] : items));
  const tooWide = parts.some((part) => part.scrollWidth > part.clientWidth + 1);
  rack.remove();

  const gap = Math.ceil(SECTION_GAP * size);
  const pages = flow(heights, { room, columns, gap });
  const filled = pages.flat();
  const spare = Math.min(
    style === 'cards' ? 0.35 * cardWidth : 1.1 * size,
    ...filled.map((column) => (room - heightOf(column, heights, gap)) / sum(column.map(({ from, to }) => to - from))),
  );
  const whole = roomy && !tooWide && spare >= 0;
  const splits = filled.filter(([first]) => first?.from).length;
  const holes = sum(sections.map(({ items }) => (across - (items.length % across)) % across));
  const emptyColumns = pages.length * columns - filled.length;
  const score = (whole ? 0 : 1e9) + 1e5 * pages.length + 4 * splits + holes + 8 * emptyColumns;
  return { ...grid, pages, rows, whole, squeezed, spare: Math.max(0, Math.floor(spare)), score };
}

function pagesOf({ pages, rows, columns }: Trial, sections: SectionParts[]): HTMLElement[] {
  return pages.map((page) => {
    const filled = page.map((column, place) => {
      const runs = column.map(({ section, from, to }) => {
        const heading = sections[section]?.heading?.cloneNode(true) as HTMLElement | undefined;
        if (from > 0 && place > 0) heading?.classList.add(css.continued);
        return block(css.run, heading, ...(rows[section] ?? []).slice(from, to));
      });
      return block('', ...runs);
    });
    return pageOf(columns, filled);
  });
}

/** Finds the letters' size and the grid that suit an empty `board`, and gives the pages, none of which is on it yet. */
export function arrange(board: HTMLElement, sections: SectionParts[], settings: Settings): HTMLElement[] {
  board.style.fontSize = '';
  board.style.setProperty('--spare', '0px');
  const prices = lineUpPrices(board, sections, settings);

  function sizedTo(share: number): Settings {
    const size = settings.size * share;
    board.style.fontSize = `${size}px`;
    return { ...settings, size };
  }
  const tried = new Map<number, Trial>();
  function bestAt(share: number): Trial {
    const known = tried.get(share);
    if (known) return known;
    const sized = sizedTo(share);
    const best = gridsFor(sections, sized, board.clientWidth / sized.size, prices)
      .map((grid) => tryGrid(board, sections, grid, sized))
      .reduce((tidiest, trial) => (trial.score < tidiest.score ? trial : tidiest));
    tried.set(share, best);
    return best;
  }
  const fitsOn = (pages: number) => (share: number) => bestAt(share).whole && bestAt(share).pages.length <= pages;

  function chooseShare(): number {
    if (fitsOn(1)(1) && !bestAt(1).squeezed) return 1;
    if (fitsOn(1)(SMALLEST_FOR_ONE_PAGE)) {
      // Smaller photos and prices leave the names more room.
      return largestFitting((share) => fitsOn(1)(share) && !bestAt(share).squeezed, SMALLEST_FOR_ONE_PAGE);
    }
    if (fitsOn(1)(1)) return 1;
    const { whole, pages } = bestAt(SMALLEST_FOR_FEWER_PAGES);
    return whole
      ? largestFitting(fitsOn(pages.length), SMALLEST_FOR_FEWER_PAGES)
      : largestFitting(fitsOn(Infinity), 0.05);
  }
  const share = chooseShare();
  // Once more, because each trial takes the items out of the rows of the one before.
  const chosen = tryGrid(board, sections, bestAt(share), sizedTo(share));
  board.style.setProperty('--spare', `${chosen.spare}px`);
  return pagesOf(chosen, sections);
}
