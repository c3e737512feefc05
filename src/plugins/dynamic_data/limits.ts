export const TABLE_LIMITS = { columns: 50, rows: 2000, cellLength: 1000, bytes: 900_000 } as const;
