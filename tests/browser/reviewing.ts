import type { Page } from '@playwright/test';

/** Presses Publish, and then again in the review that this opens. */
export async function publishReviewed(page: Page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Publish now' }).click();
}
