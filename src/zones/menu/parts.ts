import { draw, SVG } from '#stage/drawings/draw.ts';
import { element } from '#stage/elements.ts';
import type { MenuItem, MenuSection, MenuZone } from './schema.ts';
import * as css from './view.css.ts';

/** A longer price is words, which may wrap. */
const LONGEST_UNBROKEN = 14;

/** An item as it is shown: its prices are written out, and its photo is an address. */
type ShownItem = Omit<MenuItem, 'media_id'> & { photo?: string };
export type ShownSection = Omit<MenuSection, 'items'> & { items: ShownItem[] };

/** A section's elements, before they are put into columns. */
export interface SectionParts {
  heading?: HTMLElement;
  items: HTMLElement[];
  /** For each place that has a price, the cells that are to line up. */
  priceCells: HTMLElement[][];
  hasPhotos: boolean;
}

export interface Look {
  style: MenuZone['style'];
  soldOut: string;
}

export function block(className: string, ...children: (Node | string | false | undefined)[]): HTMLElement {
  const made = element('div', className);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

/** It runs in its own direction, and is aligned with the rest. */
function words(className: string, text: string): HTMLElement | undefined {
  return text.trim() ? block(className, Object.assign(element('bdi', ''), { textContent: text.trim() })) : undefined;
}

function amountOf(price: string): HTMLElement | undefined {
  const className = /\d/.test(price) && price.length <= LONGEST_UNBROKEN ? css.amount : css.priceInWords;
  return words(className, price.replace(/(\d) (?=\d)/g, '$1\u00a0'));
}

/** Among items with photos, one without has its drawing or its initial in that place. The board gives an image its `src` when its page is due. */
function photoOf({ photo, drawing, name }: ShownItem): HTMLElement {
  if (!photo && drawing) {
    const svg = document.createElementNS(SVG, 'svg');
    svg.setAttribute('class', css.drawing);
    draw(svg, drawing, ['currentColor', '#fff1d0']);
    return block(`${css.photo} ${css.initial}`, svg);
  }
  if (!photo) return block(`${css.photo} ${css.initial}`, block(css.letter, Array.from(name.trim())[0]));
  const image = Object.assign(element('img', css.image), { alt: '', draggable: false });
  image.dataset.src = photo;
  return block(css.photo, image);
}

export function partsOf({ name, price_headings, items }: ShownSection, { style, soldOut }: Look): SectionParts {
  const count = Math.max(...items.map(({ prices }) => prices.length));
  const places = Array.from({ length: count }, (_, place) => place).filter((place) =>
    items.some(({ prices }) => prices[place]),
  );
  const priceCells = places.map((): HTMLElement[] => []);
  const hasPhotos = items.some(({ photo, drawing }) => photo || drawing);
  const labelOf = (place: number): HTMLElement | undefined => words(css.label, price_headings[place] ?? '');

  /** `from` leaves out the first places. */
  function cells(contentOf: (place: number) => (HTMLElement | undefined)[], from = 0): HTMLElement {
    const made = places.slice(from).map((place, index) => {
      const cell = block(css.cell, ...contentOf(place));
      priceCells[from + index]?.push(cell);
      return cell;
    });
    return block(css.prices, ...made);
  }

  function pricesOf({ prices, sold_out }: ShownItem): HTMLElement | undefined {
    if (sold_out) return block(css.prices, block(css.badge, soldOut));
    const first = places.findIndex((place) => prices[place]);
    if (first < 0) return undefined;
    if (style === 'list') return cells((place) => [amountOf(prices[place] ?? '')], first);
    return cells((place) => (prices[place] ? [labelOf(place), amountOf(prices[place])] : []));
  }

  function itemOf(item: ShownItem): HTMLElement {
    const [title, description] = [
      words(`${css.name} ${css.fitted}`, item.name),
      words(css.description, item.description),
    ];
    const prices = pricesOf(item);
    const body =
      style === 'list'
        ? block(css.body, block(css.line, title, prices && block(css.leader), prices), description)
        : block(css.body, title, description, prices);
    const hasPlace = style === 'classic' ? Boolean(item.photo || item.drawing) : hasPhotos;
    return block(`${css.item} ${item.sold_out ? css.soldOut : ''}`, hasPlace && photoOf(item), body);
  }

  const title = words(`${css.title} ${css.fitted}`, name);
  const labels = style === 'list' && places.some(labelOf) && cells((place) => [labelOf(place)]);
  const heading = title || labels ? block(css.heading, block(css.ruled, title, labels)) : undefined;
  return { heading, items: items.map(itemOf), priceCells, hasPhotos };
}
