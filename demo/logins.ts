export const PASSWORD = 'Demo-pass1!';
export const LOGINS = {
  'reseller@example.com': 'a branded reseller, parent of the two accounts below',
  'admin@example.com': 'administrator of the account with the fleet',
  'viewer@example.com': 'same account, with view_devices only',
  'other@example.com': 'administrator of another customer',
};
