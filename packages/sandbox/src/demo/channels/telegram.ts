import { connectionService } from '@balcao/core';
import { DEMO_BOT_CUSTOMER, DEMO_BOT_TOKEN } from '../../telegram/index.ts';
import type { DemoCompany } from '../company.ts';
import type { DemoConversation } from '../script.ts';

export async function addTelegram({ staff, queues }: DemoCompany): Promise<DemoConversation[]> {
  const { id: connectionId } = await connectionService.create(staff.admin, {
    name: 'Telegram',
    channel: 'telegram',
    telegram: { token: DEMO_BOT_TOKEN },
    queueIds: [queues.sales],
  });
  const account = { channel: 'telegram', scope: '', id: DEMO_BOT_CUSTOMER } as const;
  return [
    {
      name: 'Igor Sampaio',
      number: '',
      via: { connectionId, chat: { account }, accountLabel: '@igorsampaio' },
      minutesAgo: 47,
      queue: 'workshop',
      lines: ['Boa tarde! A revisão de 6 mil km inclui a troca do óleo?'],
    },
  ];
}
