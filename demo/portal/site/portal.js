// For every page with widgets. All that this site knows of them is their attributes and their events.

document.addEventListener('signage-signed-in', () => document.body.classList.add('signed-in'));
document.addEventListener('signage-signed-out', () => document.body.classList.remove('signed-in'));

const language = /** @type {HTMLSelectElement} */ (document.getElementById('language'));
language.addEventListener('change', () => {
  for (const widget of document.querySelectorAll('[brand]')) widget.setAttribute('lang', language.value);
});
