// For every page with widgets. All that this site knows of them is their attributes and their events.

document.addEventListener('signage-signed-in', () => document.body.classList.add('signed-in'));
document.addEventListener('signage-signed-out', () => document.body.classList.remove('signed-in'));

const language = /** @type {HTMLSelectElement} */ (document.getElementById('language'));

/** @param {string} code */
function showLanguage(code) {
  language.value = code;
  for (const widget of document.querySelectorAll('[brand]')) widget.setAttribute('lang', code);
}

// The choice lasts from page to page.
const chosen = sessionStorage.getItem('language');
if (chosen) showLanguage(chosen);
language.addEventListener('change', () => {
  sessionStorage.setItem('language', language.value);
  showLanguage(language.value);
});
