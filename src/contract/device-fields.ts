/** Before its key, this names a device's own field in filters, orders, tables and sheets: `fields.store`. */
export const FIELD_COLUMN = 'fields.';
