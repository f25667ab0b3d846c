import { defaultLanguage, fillText, type Language, type Translated } from '@balcao/contracts';
import { query, sql } from '../database/index.ts';
import type { Routine } from '../jobs/index.ts';
import { queueMail } from '../mail/index.ts';
import { config, fromNow, MINUTE } from '../runtime/index.ts';

const subject: Translated = {
  pt: 'A conexão {name} está fora do ar',
  en: 'The connection {name} is down',
  es: 'La conexión {name} está caída',
};

const text: Translated = {
  pt: 'A conexão {name} está sem WhatsApp há mais de {minutes} minutos. As respostas ficam na fila até ela voltar. A tela Conexões diz o motivo e o que fazer.',
  en: 'The connection {name} has been without WhatsApp for over {minutes} minutes. Replies wait until it is back. The Connections screen says why, and what to do.',
  es: 'La conexión {name} lleva más de {minutes} minutos sin WhatsApp. Las respuestas esperan hasta que vuelva. La pantalla Conexiones dice el motivo y qué hacer.',
};

/** Once for each outage. */
export const tellOfDownNumbers: Routine = {
  name: 'tellOfDownNumbers',
  every: MINUTE,
  async run() {
    const { DOWN_NOTICE_MINUTES: minutes, PUBLIC_URL } = config();
    const letters = await query<{
      companyId: number;
      name: string;
      email: string;
      language: Language | null;
    }>(sql`
      WITH down AS (
        UPDATE connections SET down_since = NULL WHERE down_since < ${fromNow(-minutes * MINUTE)} RETURNING company_id, name)
      SELECT company_id, down.name, email, language FROM down JOIN users USING (company_id)
      WHERE profile = 'admin' AND active`);
    const link = PUBLIC_URL ? `\n\n${new URL('/connections', PUBLIC_URL).href}` : '';
    for (const { companyId, name, email, language } of letters) {
      const write = (words: Translated) => fillText(words[language ?? defaultLanguage], { name, minutes });
      await queueMail({ companyId }, { to: email, subject: write(subject), text: write(text) + link });
    }
  },
};
