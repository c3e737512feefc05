// Ties <signage-app> to the URL: `/app/layouts/edit/4` shows its path `/layouts/edit/4`.

const BASE = '/app';
const app = /** @type {HTMLElement} */ (document.getElementById('widget'));

function followUrl() {
  app.setAttribute('path', (location.pathname.slice(BASE.length) || '/') + location.search);
}
followUrl();
addEventListener('popstate', followUrl);

app.addEventListener('signage-navigate', ({ detail }) => {
  if (detail.name !== 'guest') history[detail.replace ? 'replaceState' : 'pushState'](null, '', BASE + detail.path);
});
