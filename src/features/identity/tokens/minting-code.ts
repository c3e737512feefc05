import { API_BASE } from '#contract/constants.ts';

/** For Express. `req.user` is whoever the reseller's own site has signed in. */
export function serverCode(server: string): string {
  return `app.post('/signage-token', async (req, res) => {
  if (!req.user) return res.sendStatus(401);
  const { id, email, role, company } = req.user;
  const api = '${server}${API_BASE}';
  const minted = await fetch(api + '/embed/sessions', {
    method: 'POST',
    headers: {
      authorization: 'Bearer ' + process.env.SIGNAGE_API_TOKEN,
      'content-type': 'application/json',
    },
    body: JSON.stringify({
      origin: req.get('origin'),
      customer: {
        external_id: String(company.id),
        company_name: company.name,
        licenses: 2,
      },
      user: { external_id: String(id), email, role },
    }),
  });
  res.status(minted.status).json(await minted.json());
});`;
}

export function pageCode(server: string): string {
  return `<script type="module">
  import { configure }
    from '${server}/widgets/signage.js';

  configure({
    async fetchToken() {
      const reply = await fetch('/signage-token', {
        method: 'POST',
      });
      if (reply.status === 401) return null;
      if (!reply.ok) throw new Error(await reply.text());
      return reply.json();
    },
  });
</script>`;
}
