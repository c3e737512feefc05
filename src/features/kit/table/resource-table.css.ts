import { globalStyle, style } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { fontSize, hairline, space, vars } from '#ui/tokens.css.ts';

export const table = style([
  card,
  {
    display: 'flex',
    flex: 1,
    minHeight: 0,
    maxHeight: 'var(--signage-table-height, 640px)',
    overflow: 'hidden',
    outline: 'none',
    containerType: 'inline-size',
    // The width to take where the host gives none.
    containIntrinsicWidth: '960px',
  },
]);

export const main = style({
  flex: 1,
  display: 'flex',
  flexDirection: 'column',
  minWidth: 0,
  containerType: 'inline-size',
});

const bar = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(2), padding: space(3) });

export const top = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', borderBottom: hairline });
export const covered = style({ gridArea: '1 / 1', visibility: 'hidden' });
export const uncovered = style({ gridArea: '1 / 1' });
// While a bar's code is on its way, its place is about as high as it will be.
globalStyle(`${top} > [role=status], ${main} > [role=status]`, { gridArea: '1 / 1', minHeight: 49 });
export const toolbar = style([bar, {}]);
// On a line of its own, the main action fills it.
globalStyle(`${toolbar} > [part~=button-primary]`, { '@container': { '(width < 480px)': { flexGrow: 1 } } });
export const selectionBar = style([bar, { gridArea: '1 / 1', background: vars.accentSoft }]);
export const quickAction = style({ '@container': { '(width < 920px)': { selectors: { '&&': { display: 'none' } } } } });
export const saveBar = style([
  bar,
  {
    paddingBlock: space(2),
    paddingLeft: space(4),
    borderTop: hairline,
    background: vars.sunken,
    justifyContent: 'flex-end',
  },
]);

export const search = style({
  flex: '99 1 180px',
  maxWidth: 320,
  '@container': { '(width < 480px)': { flexBasis: '75%', maxWidth: 'none' } },
});
export const count = style({
  minWidth: 0,
  overflowWrap: 'anywhere',
  flex: '99 1 90px',
  '@container': { '(width < 480px)': { fontSize: fontSize.small } },
  paddingLeft: space(1),
  color: vars.muted,
});
export const folderName = style({ color: vars.text, fontWeight: 600 });
export const spacer = style({ flex: '1 1 auto' });

export const views = style({ display: 'flex', padding: 2, borderRadius: vars.radius, background: vars.hover });
globalStyle(`${views} > [aria-pressed=true]`, {
  borderColor: vars.controlBorder,
  background: vars.surface,
  color: vars.accent,
});

export const filters = style({});
// While their code is on its way, the chips' place is as high as they will be.
globalStyle(`${filters} > [role=status]`, { minHeight: 45 });

export const drawer = style({
  flex: 'none',
  maxHeight: 240,
  padding: space(0, 2, 2),
  overflowY: 'auto',
  borderBottom: hairline,
  background: vars.sunken,
});
export const notice = style({ padding: space(3) });
export const content = style({ flex: '1 1 auto', display: 'flex', flexDirection: 'column', minHeight: 0 });

/** Menus and dialogs are in the top layer. This only places what stands for one while its code is on its way. */
export const overlay = style({
  position: 'absolute',
  zIndex: 5,
  top: '40%',
  left: 'max(12px, 50% - 200px)',
  width: 'min(400px, 100% - 24px)',
});
/** Only under the card that says that the code did not come. */
export const dismiss = style({
  display: 'none',
  selectors: { '[role=alert] + &': { display: 'block', marginTop: space(2), textAlign: 'end' } },
});

export const columnsFoot = style({ marginTop: space(1), padding: space(2, 2, 1), borderTop: hairline });
export const columnChoice = style({ display: 'flex', alignItems: 'center', minWidth: 260, paddingLeft: space(2) });
