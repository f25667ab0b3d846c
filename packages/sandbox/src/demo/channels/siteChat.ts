import { connectionService } from '@balcao/core';
import type { DemoCompany } from '../company.ts';
import type { DemoConversation } from '../script.ts';

const page = {
  url: 'https://duasrodas.example/motos/urbana-160',
  title: 'Urbana 160',
  utm: { source: 'google', medium: 'cpc', campaign: 'urbana' },
};

export async function addSiteChat({ staff, queues }: DemoCompany): Promise<DemoConversation[]> {
  const { id: connectionId } = await connectionService.create(staff.admin, {
    name: 'Site',
    channel: 'siteChat',
    siteChat: {
      sites: ['duasrodas.example'],
      asksName: true,
      welcome: 'Olá! Procurando sua próxima moto? Fale com a gente.',
    },
    queueIds: [queues.sales],
  });
  const account = { channel: 'siteChat', scope: String(connectionId), id: 'demo' } as const;
  return [
    {
      name: 'Marta Figueira',
      number: '',
      via: { connectionId, chat: { account } },
      minutesAgo: 26,
      queue: 'sales',
      lines: [
        {
          sends: { mediaType: 'chat', body: 'Essa tem a pronta entrega na cor vermelha?', details: { page } },
        },
      ],
    },
  ];
}
