import { Router } from 'express';

export const faults = ['down', 'slow', 'nonsense', 'failing', 'rateLimited'] as const;

const MOST_CALLS_KEPT = 200;

/** A service that keeps its latest calls and can be made to fail. `errorOf` writes a refusal in its manner. */
export function fakeService(url: string, errorOf: (status: number, message: string) => object) {
  const service = {
    url,
    fault: null as (typeof faults)[number] | null,
    calls: [] as { path: string; body: unknown }[],
    routes: Router(),
  };
  service.routes.use((request, response, next) => {
    const { fault } = service;
    service.calls = [...service.calls, { path: request.path, body: request.body as unknown }].slice(
      -MOST_CALLS_KEPT,
    );
    if (fault === 'down') request.socket.destroy();
    else if (fault === 'nonsense') response.send('<html>Em manutenção</html>');
    else if (fault === 'failing') response.status(500).json(errorOf(500, 'Internal error'));
    else if (fault === 'rateLimited') response.status(429).json(errorOf(429, 'Too many requests'));
    else if (fault !== 'slow') next();
  });
  return service;
}
