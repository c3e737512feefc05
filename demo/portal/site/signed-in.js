// Loads the widgets, and signs them in as the user of the portal's own session.

const server = document.querySelector('script[data-server]')?.getAttribute('data-server');
const { configure } = await import(`${server}/widgets/signage.js`);

configure({
  fetchToken: () => fetch('/signage-token', { method: 'POST' }).then((reply) => reply.json()),
});
