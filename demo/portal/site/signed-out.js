// Signing out of the portal leads to `/signin?left`. This ends the widgets' sign-in too, in every tab.

if (location.search === '?left') {
  const server = document.querySelector('script[data-server]')?.getAttribute('data-server');
  const { signOut } = await import(`${server}/widgets/signage.js`);
  await signOut();
}
