import type { Schema } from './schema.ts';

export function houseStyles({ run, owned }: Schema): Promise<void> {
  return run(`
    create table house_styles (
      ${owned},
      logo_id integer references media on delete set null,
      primary_colour text,
      secondary_colour text,
      unique (account_id)
    );
    create index house_styles_by_logo on house_styles (logo_id)
  `);
}
