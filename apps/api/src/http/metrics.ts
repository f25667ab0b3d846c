import { AppError, config, isSameSecret, measureInstall } from '@balcao/core';
import { Router } from 'express';
import { routeOf } from './answerError.ts';
import { bearerTokenOf } from './findActor.ts';

/** Prometheus's figures at /metrics, for whoever has `METRICS_TOKEN`. Without one, nothing is measured or loaded. */
export async function metrics(): Promise<Router> {
  const token = config().METRICS_TOKEN;
  if (token === undefined) {
    return Router().get('/metrics', () => {
      throw new AppError('ERR_NO_ROUTE_FOUND');
    });
  }

  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `balcao_${name}`, help, labelNames, registers });
  const backlog = gauge('backlog', 'Work that is waiting', 'kind');
  const connections = gauge('connections', 'Numbers, by status', 'status');
  const workers = gauge('workers', 'Workers that are alive');
  const givenUp = gauge('jobs_given_up', 'Jobs that failed for a day');
  const unsupported = gauge('unsupported_messages', 'Stored messages that cannot be shown, by kind', 'kind');
  const requests = new Histogram({
    name: 'balcao_request_seconds',
    help: 'How long this API took to answer',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.03, 0.1, 0.3, 1, 5],
    registers,
  });

  return Router()
    .get('/metrics', async (request, response) => {
      if (!isSameSecret(bearerTokenOf(request) ?? '', token)) throw new AppError('ERR_INVALID_TOKEN');
      const install = await measureInstall();
      for (const { backlog: kind, size } of install.backlogs) backlog.set({ kind }, size);
      connections.reset();
      for (const { status, total } of install.connections) connections.set({ status }, total);
      workers.set(install.workers);
      givenUp.set(install.givenUp);
      unsupported.reset();
      for (const { kind, total } of install.unsupported) unsupported.set({ kind }, total);
      response.type(register.contentType).send(await register.metrics());
    })
    .use('/api', (request, response, next) => {
      const stop = requests.startTimer();
      response.on('finish', () =>
        stop({ method: request.method, route: routeOf(request) ?? 'none', status: response.statusCode }),
      );
      next();
    });
}
