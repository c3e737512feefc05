// For pages that show one section each. Keeps the open editor in the URL, and leads links to the page of their section.

/** @type {Record<string, string>} A section that is not here opens in place. */
const PAGES = {
  devices: '/members',
  media: '/content/media',
  playlists: '/content/playlists',
  layouts: '/content/layouts',
  channels: '/schedules',
  campaigns: '/campaigns',
  analytics: '/reports',
};
const widget = /** @type {HTMLElement} */ (document.getElementById('widget'));

/** @param {string} attribute */
function takeFromUrl(attribute) {
  const value = new URLSearchParams(location.search).get(attribute);
  if (value) widget.setAttribute(attribute, value);
  else widget.removeAttribute(attribute);
}
takeFromUrl('filter');
takeFromUrl('item');
addEventListener('popstate', () => takeFromUrl('item'));

document.addEventListener('signage-navigate', (event) => {
  const { detail } = event;
  if (detail.name === 'guest') return;
  const page = PAGES[detail.section ?? ''];
  if (!page) return;

  const item = detail.id ? `?item=${detail.id}` : '';
  if (page !== location.pathname) {
    event.preventDefault();
    location.assign(page + (item || new URL(detail.path, location.href).search));
  } else if (item !== location.search) {
    history[detail.replace ? 'replaceState' : 'pushState'](null, '', page + item);
  }
});
