export { configure, signOut } from '../configuration.ts';
export { SignageSignup } from '../signup.tsx';
