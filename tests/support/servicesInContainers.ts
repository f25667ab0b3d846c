import { randomUUID } from 'node:crypto';
import type { StartedTestContainer } from 'testcontainers';
import { freePort } from '../../scripts/services/ports.ts';

// Loaded on demand, because it is slow to import.
const testcontainers = () => import('testcontainers');

export async function engineAnswers() {
  const { getContainerRuntimeClient } = await testcontainers();
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}

export async function startPostgres(settings: string[]) {
  const { GenericContainer, Wait } = await testcontainers();
  const password = randomUUID();
  const container = await new GenericContainer('postgres:18')
    .withEnvironment({
      POSTGRES_USER: 'balcao',
      POSTGRES_PASSWORD: password,
      POSTGRES_INITDB_ARGS: '--locale=C.UTF-8',
    })
    .withCommand(settings.flatMap((setting) => ['-c', setting]))
    .withExposedPorts(5432)
    // The image starts the server once to set it up, and then for good.
    .withWaitStrategy(Wait.forLogMessage(/ready to accept connections/, 2))
    .start();
  return {
    url: `postgres://balcao:${password}@${container.getHost()}:${container.getMappedPort(5432)}/balcao`,
    stop: () => container.stop(),
  };
}

export async function createRedis() {
  const { GenericContainer, Wait, getContainerRuntimeClient } = await testcontainers();
  const { host } = (await getContainerRuntimeClient()).info.containerRuntime;
  const password = randomUUID();
  // A fixed port, so that the address is the same after a stop and a start.
  const port = await freePort();
  let container: StartedTestContainer | undefined;
  return {
    url: `redis://:${password}@${host}:${port}`,
    start: async () => {
      container ??= await new GenericContainer('redis:8')
        .withCommand(['redis-server', '--save', '', '--requirepass', password])
        .withExposedPorts({ container: 6379, host: port })
        .withWaitStrategy(Wait.forLogMessage(/Ready to accept connections/))
        .start();
    },
    stop: async () => {
      await container?.stop();
      container = undefined;
    },
  };
}
