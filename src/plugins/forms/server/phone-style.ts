import { HEX_COLOUR, textColourOn } from '#domain/colour.ts';

const UNBRANDED = '#4f46e5';

export function phoneStyle(primary: string | null | undefined): string {
  const colour = primary && HEX_COLOUR.test(primary) ? primary : UNBRANDED;
  return `
    *{box-sizing:border-box}
    body{margin:0;padding:16px 12px;background:#f3f4f7;color:#171a21;font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
    main{max-width:520px;margin:auto;padding:24px 20px;border-top:4px solid ${colour};border-radius:12px;background:#fff}
    img{display:block;max-width:60%;height:32px}
    h1{margin:16px 0 8px;font-size:24px;line-height:1.2}
    p{margin:8px 0;white-space:pre-line}
    form{display:grid;gap:24px;margin-top:24px}
    fieldset{min-width:0;margin:0;padding:0;border:0}
    legend,.typed{display:block;padding:0;font-weight:600}
    small{color:#5b6472;font-size:14px;font-weight:400}
    .typed>input,textarea,.option{width:100%;min-height:48px;margin-top:8px;padding:11px 12px;border:1px solid #8a919e;border-radius:8px;font:inherit;font-weight:400}
    .option{display:flex;align-items:center;gap:10px}
    .option:has(:checked){border-color:${colour};box-shadow:0 0 0 1px ${colour}}
    .option>input{flex:none;width:20px;height:20px;margin:0;accent-color:${colour}}
    .rating{display:flex;gap:6px;margin-bottom:4px}
    .rating>.option{flex-direction:column;gap:2px;padding:10px 0 6px}
    .fault{color:#b42318;font-weight:500}
    button{min-height:52px;border:0;border-radius:8px;background:${colour};color:${textColourOn(colour)};font:inherit;font-weight:600}
  `.replace(/\n\s*/g, '');
}
