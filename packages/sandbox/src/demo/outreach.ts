import { Readable } from 'node:stream';
import {
  attachOptionFiles,
  Contact,
  contactListItemService,
  contactListService,
  createSchedule,
  DAY,
  fileListService,
  fromNow,
  storeFile,
  Ticket,
} from '@balcao/core';
import type { DemoCompany, StaffMember } from './company.ts';

const LISTS = {
  'Revisão de 10 mil km': ['Otávio Lacerda', 'Marina Quintela', 'Jonas Perdigão', 'Lúcia Bragança'],
  'Interessados em consórcio': ['Talita Sarmento', 'Ivo Macedo', 'Denise Portela'],
};

/** Who wrote it, how many days ahead it is, and its time. */
const REMINDERS: [StaffMember, number, string, string][] = [
  ['agent', 1, '09:00', '{{ms}}, {{firstName}}! Sua revisão é hoje, às 14h.'],
  ['agent', 1, '15:30', 'Oi, {{firstName}}. Conseguiu ver a simulação que enviei?'],
  ['supervisor', 3, '10:00', '{{firstName}}, seu test ride está confirmado para amanhã.'],
  ['admin', 6, '11:00', '{{ms}}! A documentação da sua moto já pode ser retirada.'],
];

const PRICES = 'Modelo;Preço\nTrilha 160;R$ 19.900\nUrbana 125;R$ 14.500\n';

/** Contact lists, a file list and the coming days' schedules. */
export async function seedOutreach({ staff }: DemoCompany): Promise<void> {
  const { admin } = staff;
  let serial = 0;
  for (const [title, names] of Object.entries(LISTS)) {
    const { id: contactListId } = await contactListService.create(admin, { name: title });
    // The first number ends in 0000, which the fake WhatsApp does not have.
    for (const name of names)
      await contactListItemService.create(admin, {
        name,
        number: String(5531976540000 + 137 * serial++),
        contactListId,
      });
  }

  const { id } = await fileListService.create(admin, {
    name: 'Kit de vendas',
    message: 'Seguem nossos preços deste mês.',
  });
  const file = await storeFile(admin, Readable.from([Buffer.from(PRICES)]), {
    name: 'precos.csv',
    mimeType: 'text/csv',
  });
  await attachOptionFiles(admin, id, [file], { name: ['Tabela de preços'] });

  const where = { companyId: admin.companyId, isGroup: false, isBlocked: false };
  // An agent cannot schedule into a colleague's ticket.
  const ongoing = await Ticket.findAll({
    where: { companyId: admin.companyId, status: ['open', 'pending'] },
  });
  const contacts = (await Contact.findAll({ where, order: [['id', 'DESC']] })).filter((contact) =>
    ongoing.every(({ contactId }) => contactId !== contact.id),
  );
  for (const [place, [author, days, time, body]] of REMINDERS.entries()) {
    const sendAt = `${fromNow(days * DAY)
      .toISOString()
      .slice(0, 10)}T${time}`;
    const contactId = contacts[place]?.id;
    if (contactId) await createSchedule(staff[author], { contactId, body, sendAt });
  }
}
