/** What is converted, with the names of LibreOffice's import filters. A slide show or a template counts as its plain format. */
export const OFFICE_FORMATS = {
  pptx: { application: 'Impress', filter: 'Impress MS PowerPoint 2007 XML' },
  ppt: { application: 'Impress', filter: 'MS PowerPoint 97' },
  odp: { application: 'Impress', filter: 'impress8' },
  docx: { application: 'Writer', filter: 'MS Word 2007 XML' },
  doc: { application: 'Writer', filter: 'MS Word 97' },
  odt: { application: 'Writer', filter: 'writer8' },
  rtf: { application: 'Writer', filter: 'Rich Text Format' },
} as const;

export type OfficeFormat = keyof typeof OFFICE_FORMATS;
