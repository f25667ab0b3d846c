import type { Condition, FieldType } from '@balcao/contracts';
import {
  addConsent,
  Contact,
  contactFieldService,
  DAY,
  fromNow,
  segmentService,
  updateContact,
} from '@balcao/core';
import type { DemoCompany } from './company.ts';

const FIELDS: [label: string, type: FieldType, choices?: string[]][] = [
  ['Cidade', 'text'],
  ['Interesse', 'choice', ['Trilha', 'Urbana', 'Scooter']],
  ['Aniversário', 'date'],
  ['Entrada', 'money'],
  ['Tem CNH', 'flag'],
  ['CPF', 'taxId'],
];
const CITIES = ['Campinas', 'São Paulo', 'Jundiaí', 'Sorocaba', 'São Paulo', 'Campinas', null];
const DESCRIBED = 60;

const SEGMENTS: Record<string, Condition[]> = {
  'Aniversariantes da semana': [{ field: 'aniversario', op: 'anniversary', value: 'week' }],
  'Campinas, com CNH': [
    { field: 'cidade', op: 'is', value: 'Campinas' },
    { field: 'tem_cnh', op: 'is', value: true },
  ],
  'Escreveram em 30 dias': [{ field: 'wroteAt', op: 'inLastDays', value: 30 }],
  'Receberam campanha e não responderam': [
    { field: 'gotCampaign', op: 'isNotEmpty' },
    { field: 'answeredCampaign', op: 'isEmpty' },
  ],
};

/** Every tenth is today. Each year is a leap year, so it has every day. */
const birthdayOf = (n: number) =>
  `${2000 - 4 * (n % 8)}${fromNow(n % 10 === 0 ? 0 : n * 6 * DAY)
    .toISOString()
    .slice(4, 10)}`;

/** Call it after the history is replayed, which makes the contacts. */
export async function seedCustomers({
  companyId,
  staff: { admin, agent, supervisor },
  tags,
}: DemoCompany): Promise<void> {
  for (const [label, type, choices] of FIELDS)
    await contactFieldService.create(admin, { label, type, choices });
  const contacts = await Contact.findAll({
    where: { companyId, isGroup: false },
    order: [['id', 'DESC']],
    limit: DESCRIBED,
  });
  for (const [n, { id }] of contacts.entries()) {
    await updateContact(admin, id, {
      fields: {
        cidade: CITIES[n % CITIES.length] ?? null,
        interesse: ['Trilha', 'Urbana', 'Scooter', null][n % 4] ?? null,
        aniversario: birthdayOf(n),
        entrada: n % 3 === 0 ? 2000 + 500 * (n % 7) : null,
        tem_cnh: n % 5 !== 4,
      },
      tagIds: n % 4 === 1 ? [tags['Cliente antigo']] : [],
      ownerId: [agent.userId, supervisor.userId, null][n % 3],
    });
    if (n % 2 === 0) await addConsent(agent, id, { how: n % 4 === 0 ? 'form' : 'chat' });
  }
  for (const [name, all] of Object.entries(SEGMENTS))
    await segmentService.create(admin, { name, filter: { all } });
}
