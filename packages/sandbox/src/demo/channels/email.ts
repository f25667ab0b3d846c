import type { MessageDetails } from '@balcao/contracts';
import { connectionService, type OriginalMail } from '@balcao/core';
import { DEMO_MAILBOX } from '../../email/index.ts';
import type { DemoCompany } from '../company.ts';
import { HOURS, type DemoConversation } from '../script.ts';

const FLEET =
  'Bom dia,\n\nPrecisamos de um orçamento para seis motos de entrega, com baú e revisões incluídas. Vocês faturam para CNPJ?';
const SIGNATURE = 'Helena Prado\nCompras · Farmácia Boa Hora';

export async function addEmail({ staff, queues }: DemoCompany): Promise<DemoConversation[]> {
  const { id: connectionId } = await connectionService.create(staff.admin, {
    name: 'E-mail',
    channel: 'email',
    email: { ...DEMO_MAILBOX, provider: 'google' },
    queueIds: [queues.sales],
  });
  const address = 'helena@boahora.test';
  const cc = ['financeiro@boahora.test'];
  const details: MessageDetails = {
    cc,
    mail: { from: address, sender: 'verified', quoted: SIGNATURE, hasOriginal: true },
  };
  const original: OriginalMail = {
    html: `<p>${FLEET.replaceAll('\n', '<br>')}</p><p style="color:#17733f"><b>${SIGNATURE.replace('\n', '</b><br>')}</p>`,
    pictures: {},
  };
  return [
    {
      name: 'Helena Prado',
      number: '',
      via: {
        connectionId,
        chat: { account: { channel: 'email', scope: '', id: address } },
        accountLabel: address,
        thread: { key: '<frota@boahora.test>', subject: 'Orçamento para frota', cc },
        raw: Buffer.from(JSON.stringify(original)),
      },
      minutesAgo: 3 * HOURS,
      queue: 'sales',
      agent: 'agent',
      lines: [
        { sends: { mediaType: 'chat', body: FLEET, details } },
        '>Bom dia, Helena! Faturamos, sim. Envio a proposta para as seis motos ainda hoje.',
      ],
    },
  ];
}
