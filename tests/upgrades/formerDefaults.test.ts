import { migrate, query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenCompany } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ withWorker: false });
const { admin, queue } = await givenCompany(product);

it("moves up what still has 6.0.0's defaults or a retired model, and leaves what was chosen", async () => {
  const prompt = { prompt: 'Venda.', apiKey: 'sk-1', queueId: (await queue()).id };
  for (const fields of [
    { name: 'a1', maxTokens: 100, transcriptionModel: 'whisper-1' },
    {
      name: 'a2',
      maxTokens: 150,
      transcriptionModel: 'gpt-4o-transcribe',
      baseUrl: 'https://api.openai.com/v1',
    },
    { name: 'a3', maxTokens: 100, transcriptionModel: 'whisper-1', baseUrl: 'https://ai.example.test/v1' },
  ])
    await admin.post('/prompt', { ...prompt, ...fields });
  const flow = { type: 'typebot', urlN8N: product.integrations.typebot.url, typebotSlug: 'revisao' };
  for (const typebotExpires of [0, 1, 5])
    await admin.post('/queueIntegration', { ...flow, name: `Fluxo ${typebotExpires}`, typebotExpires });

  await query(sql`ALTER TABLE prompts DROP adaptation`);
  await query(sql`DELETE FROM migrations WHERE name = '028-ai-models'`);
  await migrate();

  expect((await admin.get('/prompt')).prompts).toMatchObject([
    { maxTokens: 1000, transcriptionModel: '' },
    { maxTokens: 150, transcriptionModel: '' },
    { maxTokens: 1000, transcriptionModel: 'whisper-1' },
  ]);
  const { queueIntegrations } = await admin.get('/queueIntegration');
  expect(queueIntegrations.map(({ typebotExpires }) => typebotExpires)).toEqual([0, 1440, 5]);
});
