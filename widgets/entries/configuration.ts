export { configure, signOut } from '../configuration.ts';
