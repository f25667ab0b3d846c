import type { SocialChannel } from '@balcao/contracts';
import { connectionService } from '@balcao/core';
import { DEMO_ACCOUNTS, storyUrl } from '../../meta/index.ts';
import type { DemoCompany } from '../company.ts';
import type { DemoConversation } from '../script.ts';

export async function addMeta(
  { staff, queues }: DemoCompany,
  sandboxUrl: string,
): Promise<DemoConversation[]> {
  /** Gives the start of a conversation on it. */
  async function connect(channel: SocialChannel, name: string, accountLabel?: string) {
    const { id: scope, accessToken, appSecret, customer } = DEMO_ACCOUNTS[channel];
    const { id: connectionId } = await connectionService.create(staff.admin, {
      name,
      channel,
      queueIds: [queues.sales],
      [channel]: { accessToken, appSecret, commentKeywords: ['quero', 'preço'] },
    });
    const chat = { account: { channel, scope, id: customer.id } };
    return { name: customer.name, number: '', via: { connectionId, chat, accountLabel, opensWindow: true } };
  }

  const linked = { kind: 'storyReply', url: storyUrl(sandboxUrl) } as const;
  return [
    {
      ...(await connect('instagram', 'Instagram da loja', '@taina.borges')),
      minutesAgo: 95,
      queue: 'sales',
      agent: 'agent',
      lines: [
        {
          sends: {
            mediaType: 'chat',
            body: 'Que estrada linda! Qual moto vocês levaram?',
            details: { linked },
          },
        },
        '>Foi a Trail 300, Tainá. Quer fazer um test ride no sábado?',
        { changes: { kind: 'react', emoji: '❤️' } },
        'Quero! Pode ser de manhã?',
      ],
    },
    {
      ...(await connect('messenger', 'Página no Facebook')),
      minutesAgo: 170,
      queue: 'sales',
      agent: 'agent',
      lines: [
        'Boa tarde. Vocês aceitam a minha 150, ano 2019, na troca?',
        '>Aceitamos, Wagner. Pode mandar fotos e a quilometragem?',
        'Está com 31 mil km. Mando as fotos à noite.',
      ],
    },
  ];
}
