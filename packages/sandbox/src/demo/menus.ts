import { connectionService, queueOptionService, queueService } from '@balcao/core';
import type { DemoCompany } from './company.ts';

/** Call it after the history is replayed, which would otherwise meet the menu. */
export async function seedMenus(
  { staff: { admin }, queues, connectionId }: DemoCompany,
  botQueueIds: number[],
): Promise<void> {
  const add = async (title: string, message: string, parentId: number | null = null) =>
    (await queueOptionService.create(admin, { queueId: queues.workshop, parentId, title, message })).id;

  await queueService.update(admin, queues.workshop, {
    greetingMessage: 'Você está na Oficina. Do que precisa?',
  });
  const service = await add('Revisões', 'Qual é a revisão?');
  await add(
    'Primeira, de 1.000 km',
    'A mão de obra é por nossa conta. Diga o melhor dia, que já confirmamos.',
    service,
  );
  await add('Periódica', 'Diga o modelo, a quilometragem e o melhor dia, que já confirmamos.', service);
  await add('Acompanhar um serviço', 'Mande a placa da moto, que já consultamos.');
  await add('Endereço e horário', 'Rua das Oficinas, 120. De segunda a sexta, das 8h às 18h.');

  await connectionService.update(admin, connectionId, {
    queueIds: [...Object.values(queues), ...botQueueIds],
    greetingMessage: '{{ms}}, {{firstName}}! Aqui é da Duas Rodas Motos. Com quem você quer falar?',
    timeToTransfer: 5,
    transferQueueId: queues.sales,
  });
}
