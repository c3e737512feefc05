/** Whether an account's users may, or must, sign in through its own identity provider. */
export const SIGN_ON_MODES = ['off', 'optional', 'required'] as const;
export type SignOnMode = (typeof SIGN_ON_MODES)[number];

/** Whose provisioning service holds a token. They all speak SCIM 2.0. */
export const TOKEN_PROVIDERS = ['entra', 'okta', 'other'] as const;
export type TokenProvider = (typeof TOKEN_PROVIDERS)[number];

/** The query parameter with which a test comes back to the console. */
export const TESTED_PARAMETER = 'tested';

export const SCIM_PATH = '/scim/v2';
