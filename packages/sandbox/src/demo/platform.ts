import { Readable } from 'node:stream';
import { addDays, defaultSettings, todayIn } from '@balcao/contracts';
import {
  announcementService,
  companyService,
  helpService,
  planService,
  setAnnouncementImage,
  setSignUpState,
  storeFile,
  type UserActor,
} from '@balcao/core';
import { samples } from './samples.ts';

/** Name, e-mail, phone, and days until it is due. */
const CUSTOMERS = [
  ['Clínica Bem Viver', 'contato@bemviver.test', '(21) 99876-1020', 22],
  ['Ótica Horizonte', 'loja@horizonte.test', '(31) 98765-4410', 5],
  ['Padaria Trigo Bom', 'pedidos@trigobom.test', '(11) 97654-3388', 2],
  ['Pet Amigo Fiel', 'ola@amigofiel.test', '(41) 99123-7755', -9],
] as const;

/** They have no video, since any would be somebody else's. */
const HELPS = {
  'Conecte o seu WhatsApp': 'Em Conexões, adicione uma conexão e leia o QR code com o celular da empresa.',
  'Atenda o primeiro cliente': 'Em Atendimentos, aceite quem está aguardando, responda e resolva.',
  'Responda mais rápido': 'Digite / na caixa de mensagem para usar uma resposta rápida.',
};

/** What the demo's super hosts. */
export async function seedPlatform(owner: UserActor): Promise<void> {
  const complete = {
    name: 'Completo',
    users: 50,
    connections: 50,
    queues: 50,
    storageGigabytes: 50,
    value: '299.90',
  };
  await planService.update(owner, owner.planId, { ...complete, isPublic: true });
  const { id: planId } = await planService.create(owner, {
    name: 'Essencial',
    users: 3,
    connections: 1,
    queues: 3,
    storageGigabytes: 5,
    value: '99.90',
    useCampaigns: false,
    useExternalApi: false,
    useIntegrations: false,
    useOpenAi: false,
  });
  await setSignUpState({ isOpen: true });

  const today = todayIn(defaultSettings.timeZone, new Date());
  for (const [name, email, phone, days] of CUSTOMERS) {
    await companyService.create(owner, { name, email, phone, planId, dueDate: addDays(today, days) });
  }
  for (const [title, description] of Object.entries(HELPS)) {
    await helpService.create(owner, { title, description });
  }
  await announce(owner);
}

async function announce(owner: UserActor): Promise<void> {
  await announcementService.create(owner, {
    title: 'Manutenção no domingo',
    text: 'Das 2h às 3h o painel pode ficar fora do ar. As mensagens desse período chegam logo depois.',
    priority: 1,
  });
  const { id } = await announcementService.create(owner, {
    title: 'Fotos nas respostas rápidas',
    text: 'Uma resposta rápida pode levar um anexo. Guarde a foto do produto uma vez e envie com /atalho.',
  });
  const photo = samples.blueMotorcycle;
  await setAnnouncementImage(owner, id, await storeFile(owner, Readable.from([await photo.make()]), photo));
}
