import { defineAlertKind, setAlerts, type AlertCause } from '../../accounts/alerts/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';

export const staleSite = defineAlertKind('staleSite', {
  title: {
    pt: 'O site {name} não é lido há dias',
    en: 'The site {name} has not been read for days',
    es: 'El sitio {name} lleva días sin leerse',
  },
  text: {
    pt: 'A IA segue respondendo com o texto antigo. A Base de conhecimento diz o motivo.',
    en: 'The AI still answers from its old text. The Knowledge base says why.',
    es: 'La IA sigue respondiendo con el texto antiguo. La Base de conocimiento dice el motivo.',
  },
  link: '/knowledge',
  isWatched: true,
});

export async function alertOfStaleSites(): Promise<void> {
  const causes = await query<AlertCause>(sql`
    SELECT company_id, id AS subject_id, json_build_object('name', title) AS "values" FROM knowledge_sources
    WHERE kind = 'site' AND status = 'failed' AND read_at < ${fromNow(-2 * DAY)}`);
  await setAlerts(staleSite.name, causes);
}
