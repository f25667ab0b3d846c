import { z } from 'zod';
import { startSandbox } from './startSandbox.ts';

const environment = z.object({
  SANDBOX_PORT: z.coerce.number().int().min(0).max(65_535).default(0),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: z.string().optional(),
});

async function start() {
  const { SANDBOX_PORT, DATA_DIR, DATABASE_URL } = environment.parse(process.env);
  const sandbox = await startSandbox({ port: SANDBOX_PORT, dataDir: DATA_DIR, databaseUrl: DATABASE_URL });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void sandbox.close());
  console.log(`The customer's phone is at ${sandbox.url}`);
}

await start().catch((error: Error) => {
  const cause = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
  console.error(`The sandbox could not start: ${cause}`);
  process.exit(1);
});
