// Runs in the page, from its source text. It finds by role and name, through shadow roots, alike in every browser.

export function finder() {
  const NATIVE = {
    button: 'button',
    checkbox: 'input[type=checkbox]',
    dialog: 'dialog',
    field: 'input, textarea',
    group: 'fieldset',
    heading: 'h1, h2, h3',
    link: 'a[href]',
    navigation: 'nav',
    radio: 'input[type=radio]',
    region: 'section',
    row: 'tr',
    status: 'output',
  };
  const childrenOf = (node) => {
    const assigned = node.assignedNodes?.() ?? [];
    return assigned.length > 0 ? assigned : [...(node.shadowRoot ?? node).childNodes];
  };
  const below = (node) => childrenOf(node).flatMap((child) => (child.matches ? [child, ...below(child)] : []));

  function textOf(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim();
    if (!node.matches || node.matches('script, [aria-hidden=true]') || getComputedStyle(node).display === 'none')
      return '';
    return childrenOf(node).map(textOf).filter(Boolean).join(' ');
  }

  function nameOf(element) {
    const ids = element.getAttribute('aria-labelledby')?.split(' ');
    if (ids) return ids.map((id) => textOf(element.getRootNode().getElementById(id) ?? {})).join(' ');
    return element.getAttribute('aria-label') ?? textOf(element.labels?.[0] ?? element);
  }

  /** A custom element's tag serves as its role. */
  const has = (element, role) =>
    element.hasAttribute('role') ? element.getAttribute('role') === role : element.matches(NATIVE[role] ?? role);

  /** Each step of `path` is a role and a pattern for the name, and is looked for inside the one before. */
  const find = (path) =>
    path.reduce(
      (found, [role, pattern]) =>
        found
          .flatMap(below)
          .filter((one) => has(one, role) && one.checkVisibility() && new RegExp(pattern).test(nameOf(one))),
      [document.body],
    );

  function topmostAt(x, y, root = document) {
    const element = root.elementFromPoint(x, y);
    return element?.shadowRoot && element.shadowRoot !== root ? topmostAt(x, y, element.shadowRoot) : element;
  }

  /** The page may move between aiming and clicking. A click that misses is swallowed, and can be made again. */
  function guard(targets) {
    window.clickGuard?.abort();
    window.clickGuard = new AbortController();
    sessionStorage.click = 'aimed';
    let hit = true;
    function check(event) {
      hit &&= targets.some((target) => event.composedPath().includes(target));
      if (event.type === 'click' || (event.type === 'mouseup' && !hit)) sessionStorage.click = hit ? 'hit' : 'missed';
      if (hit && event.type === 'click') window.clickGuard.abort();
      if (hit) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    for (const type of ['mousedown', 'mouseup', 'click'])
      addEventListener(type, check, { capture: true, signal: window.clickGuard.signal });
  }

  return {
    text: (path) => find(path).map(textOf).join('\n'),

    /** Scrolls to it, and gives its box. */
    box(path) {
      const [element] = find(path);
      element?.scrollIntoView({ block: 'center', behavior: 'instant' });
      return element && { ...element.getBoundingClientRect().toJSON(), scale: devicePixelRatio };
    },

    /** Gives the point at which to click the first match that is enabled and not covered. */
    aim(path) {
      for (const element of find(path).filter((one) => !one.matches(':disabled, [aria-disabled=true]'))) {
        const targets = [element, ...(element.labels ?? [])];
        for (const block of ['nearest', 'center']) {
          element.scrollIntoView({ block, behavior: 'instant' });
          const { left, top, width, height } = element.getBoundingClientRect();
          const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
          const topmost = topmostAt(x, y);
          if (!targets.some((target) => target === topmost || below(target).includes(topmost))) continue;
          guard(targets);
          return [x, y];
        }
      }
    },
  };
}
