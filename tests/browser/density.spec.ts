import { expect, signIn, test } from './fixtures.ts';

test.use({ devices: 600 });

test('a long table keeps its place and its rows at another density and font size', async ({ page, demo }) => {
  await page.goto(`${demo.portal}/index.html`);
  await page.setContent(
    `<script type="module" src="${demo.url}/widgets/signage.js"></script>
      <signage-login brand="${demo.brand}"></signage-login><signage-devices brand="${demo.brand}"></signage-devices>`,
  );
  await signIn(page);
  const grid = page.getByRole('grid');
  await expect(grid.locator('[part=cell]').first()).toBeVisible();
  await grid.evaluate((element) => element.scrollTo(0, 100 * 44));

  /** The row just under the headings, and whether rows fill the view without gap or overlap. */
  const view = () =>
    grid.evaluate((element) => {
      const [header, ...rows] = [...element.querySelectorAll('[role=row]')];
      const boxes = rows.map((row) => row.getBoundingClientRect());
      const top = boxes.findIndex((box) => Math.abs(box.top - header.getBoundingClientRect().bottom) < 1);
      const joined = boxes.slice(1).every((box, index) => box.top === boxes[index].bottom);
      const full = boxes.at(-1)?.bottom >= element.getBoundingClientRect().bottom;
      return { first: rows[top]?.ariaRowIndex, height: boxes[0]?.height, joined, full };
    });
  await expect.poll(view).toEqual({ first: '102', height: 44, joined: true, full: true });
  for (const [density, size, height] of [
    ['0.75', '14px', 33],
    ['0.1', '14px', 28],
    ['1.25', '1rem', 63],
  ] as const) {
    await page.addStyleTag({ content: `body { --signage-density: ${density}; --signage-font-size: ${size} }` });
    await expect.poll(view).toEqual({ first: '102', height, joined: true, full: true });
  }

  await grid.focus();
  await page.keyboard.press('Control+End');
  await expect(grid.locator(`[aria-rowindex="${await grid.getAttribute('aria-rowcount')}"]`)).toBeInViewport();
});
