/** The arguments with which Node runs Rollup on our configuration. */
export const ROLLUP = ['node_modules/rollup/dist/bin/rollup', '-c', 'rollup.config.ts', '--configPlugin', 'esbuild'];
