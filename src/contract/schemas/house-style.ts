import { z } from 'zod';
import { colour, id } from './basics.ts';

/** What an account's new layouts start with. A brand is the look of the product, and may be its reseller's. */
export const houseStyle = z.object({
  logo_id: id.nullable().describe('An image of the library. Null also while it is in the trash, or not yours to see.'),
  primary_colour: colour.nullable().describe('With null, each starter keeps its own.'),
  secondary_colour: colour.nullable(),
});
export type HouseStyle = z.infer<typeof houseStyle>;
