export { configure, signOut } from '../configuration.ts';
export { SignageLogin } from '../login.tsx';
