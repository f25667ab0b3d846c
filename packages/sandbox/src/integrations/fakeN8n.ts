import { fakeService } from './service.ts';

const errorOf = (code: number, message: string) => ({ code, message });

/** One active flow, at `/webhook/leads`, which takes a message and does nothing. */
export function fakeN8n(url: string) {
  const n8n = fakeService(url, errorOf);
  n8n.routes
    .post('/webhook/leads', (_request, response) => response.json({ message: 'Workflow was started' }))
    .use(({ method, path }, response) => {
      response.status(404).json(errorOf(404, `The requested webhook "${method} ${path}" is not registered.`));
    });
  return n8n;
}
