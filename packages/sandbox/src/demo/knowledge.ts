import { Readable } from 'node:stream';
import type { KnowledgeAudience } from '@balcao/contracts';
import { addArticle, addFile, addSite, query, recordUnanswered, sql, storeFile } from '@balcao/core';
import type { DemoCompany } from './company.ts';
import { writePdf } from './writePdf.ts';

const WARRANTY = [
  [
    '# Garantia',
    '',
    'As motos novas têm três anos de garantia, sem limite de quilometragem, desde que as',
    'revisões sejam feitas no prazo. As seminovas têm 90 dias, para motor e câmbio.',
    '',
    'A garantia não cobre peças de desgaste, como pneus, pastilhas, corrente e lâmpadas.',
  ],
  [
    '# Revisões',
    '',
    'A primeira revisão é aos 1.000 km ou seis meses, e a mão de obra é por nossa conta.',
    'As seguintes são a cada 6.000 km. Há uma tolerância de 600 km.',
  ],
];

const SERVICES = `Serviço;Prazo;Preço
Troca de óleo;40 minutos;R$ 89,90
Revisão de 6.000 km;1 dia;R$ 320,00
Troca de pneu, sem o pneu;1 hora;R$ 60,00
Kit de transmissão instalado;3 horas;R$ 289,00
Lavagem completa;1 hora;R$ 45,00`;

const ARTICLES: [title: string, audience: KnowledgeAudience, text: string][] = [
  [
    'Entrega e emplacamento',
    'customers',
    'Entregamos a moto emplacada em até cinco dias úteis depois do pagamento.\n\nA entrega em casa é grátis na capital. Na região metropolitana, o frete custa R$ 120,00.',
  ],
  [
    'Aceitam a moto usada na troca?',
    'customers',
    'Aceitamos motos de até dez anos, de qualquer marca. A avaliação é grátis e leva meia hora. Traga o documento e as duas chaves.',
  ],
  [
    'Até onde vai o desconto',
    'agents',
    'À vista, o vendedor pode dar até 3% de desconto. Acima disso, fale com a Denise.\n\nAntes de dar desconto, ofereça o capacete ou a primeira troca de óleo.',
  ],
];

const QUESTIONS = [
  'Vocês fazem seguro da moto?',
  'fazem seguro de moto?',
  'Boa tarde, vcs fazem o seguro da moto também?',
  'Alugam moto para entregador?',
  'aluga moto pra entregador',
  'Tem moto elétrica?',
];

/** The worker reads the files and the site once the demo has started. */
export async function seedKnowledge(
  { companyId, staff: { admin } }: DemoCompany,
  sandboxUrl: string,
): Promise<void> {
  const files = [
    { name: 'Folheto digitalizado.pdf', mimeType: 'application/pdf', bytes: writePdf([[]]) },
    { name: 'Garantia e revisões.pdf', mimeType: 'application/pdf', bytes: writePdf(WARRANTY) },
    { name: 'Preços da oficina.csv', mimeType: 'text/csv', bytes: Buffer.from(SERVICES) },
  ];
  for (const { bytes, ...label } of files)
    await addFile(admin, await storeFile(admin, Readable.from([bytes]), label), { audience: 'customers' });
  await addSite(admin, { url: `${sandboxUrl}/site/`, title: 'Site da Duas Rodas', audience: 'customers' });
  for (const [title, audience, text] of ARTICLES) await addArticle(admin, { title, audience, text });

  const tickets = await query<{ id: number }>(
    sql`SELECT id FROM tickets WHERE company_id = ${companyId} AND status = 'closed' ORDER BY closed_at DESC LIMIT ${QUESTIONS.length}`,
  );
  for (const [place, { id }] of tickets.entries())
    await recordUnanswered(admin, { question: QUESTIONS[place] ?? '', ticketId: id });
}
