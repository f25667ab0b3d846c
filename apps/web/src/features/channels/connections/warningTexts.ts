import type { Texts } from '../../../ui/index.ts';

/** Apart from the page's texts, because every screen loads these. */
export const warningTexts = {
  someDown: { pt: 'Há conexão fora do ar', en: 'A connection is down', es: 'Hay una conexión caída' },
  down: {
    pt: 'A conexão {name} está fora do ar. Suas mensagens esperam e saem quando ela voltar.',
    en: 'The connection {name} is down. Your messages wait and go out when it is back.',
    es: 'La conexión {name} está caída. Tus mensajes esperan y salen cuando vuelva.',
  },
  see: { pt: 'Ver conexões', en: 'See connections', es: 'Ver conexiones' },
} satisfies Texts;
