import { describeError, isErrorCode, outcomeWords, type Language } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { writeCsv } from '../../infra/spreadsheets/index.ts';
import { campaignService } from './campaignService.ts';
import { recipientsWhere, type RecipientView } from './report.ts';

const PAGE_SIZE = 200;

const HEADERS: Record<Language, string[]> = {
  pt: ['Nome', 'Número', 'Situação', 'Motivo', 'Confirmação pedida', 'Confirmou', 'Enviada', 'Respondeu'],
  en: ['Name', 'Number', 'Outcome', 'Reason', 'Confirmation asked', 'Confirmed', 'Sent', 'Replied'],
  es: ['Nombre', 'Número', 'Estado', 'Motivo', 'Confirmación pedida', 'Confirmó', 'Enviado', 'Respondió'],
};

export async function exportCampaignReport(actor: Actor, id: number, language: Language) {
  await campaignService.find(actor, id);
  const { timeZone: zone } = await readSettings(actor);

  const cellsOf = ({ name, number, outcome, failure, ...row }: RecipientView) => [
    name,
    number,
    outcomeWords[outcome][language],
    failure && isErrorCode(failure) ? describeError(failure, language) : '',
    ...[row.confirmationRequestedAt, row.confirmedAt, row.deliveredAt, row.repliedAt].map((at) =>
      at ? DateTime.fromJSDate(at, { zone }).toFormat('yyyy-LL-dd HH:mm:ss') : '',
    ),
  ];

  async function* pages() {
    yield [HEADERS[language]];
    for (let lastId: number | undefined = 0; lastId !== undefined;) {
      const page: RecipientView[] = await recipientsWhere(
        sql`campaign_id = ${id} AND id > ${lastId}`,
        PAGE_SIZE,
      );
      yield page.map(cellsOf);
      lastId = page.at(-1)?.id;
    }
  }
  return writeCsv(pages(), language);
}
