import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';

const root = document.getElementById('root') as HTMLElement;
const { server = '', brand = '' } = root.dataset;

createRoot(root).render(
  <StrictMode>
    <App apiUrl={server} brand={brand} />
  </StrictMode>,
);
