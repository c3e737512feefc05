import sharp from 'sharp';
import { corners } from '../support/colours.ts';
import type { Driver } from './driver.ts';
import { finder } from './finder.js';
import { until } from './until.ts';

type Name = string | RegExp;

const patternOf = (name: Name) => (typeof name === 'string' ? `^${name.replace(/[^\w\s]/g, '[$&]')}$` : name.source);

/** A window's page, or what has a role and a name in it. Every action waits until it can be done. */
export class Part {
  constructor(
    readonly driver: Driver,
    private readonly path: [role: string, pattern: string][] = [],
  ) {}

  get(role: string, name: Name = /.*/) {
    return new Part(this.driver, [...this.path, [role, patternOf(name)]]);
  }

  text(): Promise<string> {
    return this.#ask('text');
  }

  /** Waits for a text, and gives it. */
  read(pattern: RegExp) {
    return until(`${this} says ${pattern}`, async () => pattern.exec(await this.text())?.[0]);
  }

  async gone() {
    await until(`${this} is gone`, async () => !(await this.text()));
  }

  async click() {
    await until(`${this} takes a click`, async () => {
      const point: [number, number] | undefined = await this.#ask('aim');
      if (!point) return false;
      await this.driver.click(...point);
      // It is kept in storage, because a click may lead to another page.
      const outcome = await until(`the click on ${this} arrives`, () =>
        this.#evaluate("sessionStorage.click !== 'aimed' && sessionStorage.click"),
      );
      return outcome === 'hit';
    });
  }

  press(button: Name) {
    return this.get('button', button).click();
  }

  async fill(fields: Record<string, string>) {
    for (const [label, text] of Object.entries(fields)) {
      await this.get('field', label).click();
      await this.driver.replaceText(text);
    }
  }

  /** Waits until its corners have had each of these sets of colours, in any order. */
  async shows(...expected: string[]) {
    const seen = new Set<string>();
    await until(`${this} has shown ${expected.join(', ')}`, async () => {
      const picture = await this.#picture();
      if (picture) seen.add(await corners(picture));
      return expected.every((colours) => seen.has(colours));
    }).catch((error) => {
      throw new Error(`${error.message} It showed ${[...seen].join(', ')}.`);
    });
  }

  toString() {
    return this.path.map(([role, pattern]) => `${role} /${pattern}/`).join(' > ') || 'the page';
  }

  async #picture() {
    if (this.path.length === 0) return this.driver.screenshot();
    const box = await this.#ask('box');
    if (!box) return undefined;
    const [left, top, width, height] = [box.left, box.top, box.width, box.height].map((n) => Math.floor(n * box.scale));
    const whole = sharp(await this.driver.screenshot());
    // It may have moved out of the window meanwhile.
    return whole
      .extract({ left, top, width, height })
      .toBuffer()
      .catch(() => undefined);
  }

  #ask(question: keyof ReturnType<typeof finder>) {
    return this.#evaluate(`(${finder})().${question}(${JSON.stringify(this.path)})`);
  }

  /** A page that is being left gives no answer. */
  #evaluate(expression: string) {
    return this.driver.evaluate(expression).catch(() => undefined);
  }
}
