export { configure, signOut } from '../configuration.ts';
export { SignageDashboard } from '../dashboard.tsx';
