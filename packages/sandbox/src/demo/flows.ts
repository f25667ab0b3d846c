import { createFlow, publishFlow } from '@balcao/core';
import type { DemoCompany } from './company.ts';

/** It starts by a keyword, so that every other message still meets the menu. */
export async function seedFlows({ staff: { admin }, queues }: DemoCompany): Promise<void> {
  const { id } = await createFlow(admin, 'Test ride', {
    starts: [{ kind: 'keyword', words: ['test ride', 'test drive'] }, { kind: 'agent' }],
    firstStepId: 'licence',
    steps: [
      {
        id: 'licence',
        type: 'choice',
        text: 'Que bom, {{firstName}}! Você tem habilitação de moto?',
        choices: [
          { id: 'has', title: 'Tenho' },
          { id: 'lacks', title: 'Ainda não' },
        ],
        next: { has: 'day', lacks: 'visit' },
      },
      {
        id: 'day',
        type: 'question',
        text: 'Em que dia você quer vir?',
        expects: 'date',
        saveTo: { kind: 'variable', key: 'dia' },
        timeoutSeconds: 7200,
        next: { next: 'deal', timeout: 'later' },
      },
      {
        id: 'deal',
        type: 'action',
        action: 'deal.create',
        input: { title: 'Test ride em {{dia}}' },
        next: { next: 'seller' },
      },
      {
        id: 'seller',
        type: 'handOver',
        text: 'Anotado para {{dia}}. Um vendedor já confirma o horário.',
        queueId: queues.sales,
      },
      { id: 'later', type: 'handOver', text: 'Quando souber o dia, é só escrever.', queueId: queues.sales },
      {
        id: 'visit',
        type: 'handOver',
        text: 'Para pilotar é preciso ter, mas venha conhecer as motos. Um vendedor já fala com você.',
        queueId: queues.sales,
      },
    ],
  });
  await publishFlow(admin, id);
}
