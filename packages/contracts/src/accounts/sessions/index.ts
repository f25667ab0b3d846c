import { z } from 'zod';
import { endpoint, instant } from '../../infra/endpoint/index.ts';

const ownSession = z.object({
  id: z.uuid(),
  device: z.enum(['desktop', 'phone']),
  browser: z.string().describe('With its system, such as `Chrome, Windows`. Empty if it did not say.'),
  address: z.string(),
  lastSeenAt: instant.describe('To within 15 minutes.'),
  isCurrent: z.boolean(),
});
export type OwnSession = z.output<typeof ownSession>;

const own = { access: 'account.use', output: z.array(ownSession) } as const;

export const sessionEndpoints = {
  list: endpoint({ summary: 'List where you are signed in', method: 'GET', path: '/auth/sessions', ...own }),
  end: endpoint({
    summary: 'End one of your sessions',
    method: 'DELETE',
    path: '/auth/sessions/{id}',
    ...own,
    audit: 'change',
    params: z.object({ id: z.guid().meta({ 'x-refers-to': 'session' }) }),
  }),
  endOthers: endpoint({
    summary: 'End all of your sessions but this one',
    method: 'DELETE',
    path: '/auth/sessions',
    ...own,
    audit: 'change',
  }),
};
