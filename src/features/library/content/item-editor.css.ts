import { globalStyle, style } from '@vanilla-extract/css';
import { toast, toaster } from '#ui/toaster.css.ts';
import { space } from '#ui/tokens.css.ts';
import { trayList } from '../media/media.css.ts';
import { floating, trailing } from '../media/upload-corner.css.ts';

/** Marks a page as an editor. Its controls reach into every corner, so what floats on other pages makes way. */
export const editor = style({});
const beside = `:has(${editor})`;

// Where the header needs two lines, undo and redo stay with the name, and the buttons share the second.
const NARROW = '(width < 420px)';
export const naming = style({ display: 'flex', flex: '1 1 300px', alignItems: 'center', gap: space(2), minWidth: 0 });
export const actions = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(2),
  '@container': { [NARROW]: { flexGrow: 1 } },
});
globalStyle(`${actions} > button`, { '@container': { [NARROW]: { flexGrow: 1, paddingInline: space(2) } } });
globalStyle(`${actions} > button:not([aria-label]) > svg`, { '@container': { [NARROW]: { display: 'none' } } });

// Toasts go to the middle, and let the pointer through unless they have something to press or to study. Only the console
// is sure to have its top bar at the top of the window. In an element, the editor's name and buttons may be there.
globalStyle(`${beside} ${toaster}`, { insetInline: 0, marginInline: 'auto', pointerEvents: 'none' });
globalStyle(`:has(main ${editor}) ${toaster}`, { insetBlock: '0 auto' });
globalStyle(`${beside} ${toast}`, { marginTop: space(1) });
globalStyle(`${beside} ${toast}:has(button, [role=alert])`, { pointerEvents: 'auto' });

// The tray of uploads takes room of its own under the page.
globalStyle(`${beside} ${trailing}`, { position: 'static' });
globalStyle(`${beside} ${floating}`, { position: 'static', gridArea: '4 / -2', margin: `0 ${space(4)} 0 auto` });
globalStyle(`${beside} ${floating}:not(:empty)`, { marginBottom: space(2) });
globalStyle(`${beside} ${floating} ${trayList}`, { maxHeight: 80 });
