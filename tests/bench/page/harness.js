// Runs in the browser. Both grids get the same four steps, and each clock stops when the right rows are painted.

const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function paintedWhen(isRight) {
  for (let frames = 0; frames < 2000; frames++) {
    const right = await new Promise((resolve) => requestAnimationFrame(() => resolve(isRight())));
    if (right) return new Promise((resolve) => setTimeout(resolve));
  }
  throw new Error(`Never painted: ${isRight}`);
}

async function time(act, isRight) {
  // As a person would, it lets the last step finish first.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await afterPaint();
  const start = performance.now();
  act();
  await paintedWhen(isRight);
  return performance.now() - start;
}

const stage = document.getElementById('stage');

function placard() {
  const table = document.createElement('signage-devices');
  table.columns = 'status tags channel license address last_connected media_tag_rules on_off_timer reboot_schedule';
  const find = (selector) => table.shadowRoot.querySelector(selector);
  return {
    mount: () => stage.append(table),
    sort: () =>
      [...table.shadowRoot.querySelectorAll('[role=columnheader] button')]
        .find((button) => button.textContent === 'Name')
        .click(),
    filter: (search) => Object.assign(table, { search }),
    firstRow: () => find('[role=row][aria-selected]')?.textContent ?? '',
    filled: () => !find('[role=rowgroup] > [aria-hidden]'),
    scroller: () => find('[role=grid]'),
  };
}

function peer(rowData) {
  let api;
  const columnDefs = Object.keys(rowData[0]).map((field) => ({
    field,
    filter: 'agTextColumnFilter',
    width: field === 'name' ? 300 : 170,
  }));
  return {
    mount() {
      api = window.agGrid.createGrid(stage, {
        rowData,
        columnDefs,
        rowHeight: 44,
        animateRows: false,
        rowSelection: { mode: 'multiRow' },
      });
    },
    sort: () => api.applyColumnState({ state: [{ colId: 'name', sort: 'asc' }] }),
    filter: (filter) => api.setFilterModel(filter ? { name: { filterType: 'text', type: 'contains', filter } } : null),
    firstRow: () => stage.querySelector('[row-index="0"] [col-id="name"]')?.textContent ?? '',
    filled: () => true,
    scroller: () =>
      [...stage.querySelectorAll('div')].find(
        (box) => box.scrollHeight > 1e6 && /auto|scroll/.test(getComputedStyle(box).overflowY),
      ),
  };
}

let grid;

window.harness = {
  async prepare(which, rows) {
    grid = which === 'placard' ? placard() : peer(await (await fetch(rows)).json());
  },

  mount: (first) => time(grid.mount, () => grid.firstRow().includes(first)),
  sort: (first) => time(grid.sort, () => grid.firstRow().includes(first)),
  filter: ([text, first]) =>
    time(
      () => grid.filter(text),
      () => grid.firstRow().includes(first),
    ),

  /** With `settle`, waits at each stop until its rows are there. */
  async scroll(settle) {
    const scroller = grid.scroller();
    for (let step = 1; step <= 200; step++) {
      scroller.scrollTop = (scroller.scrollHeight * step) / 200;
      await afterPaint();
      if (settle || step === 200) await paintedWhen(grid.filled);
    }
  },

  watchTasks() {
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  },

  shows: (text) => paintedWhen(() => grid.firstRow().includes(text)),
};
