import type { Texts } from '../../../ui/index.ts';

export const texts = {
  token: { pt: 'Token do bot', en: "Bot's token", es: 'Token del bot' },
  tokenHint: {
    pt: 'No Telegram, envie /newbot para @BotFather e cole aqui o token que ele responder.',
    en: 'In Telegram, send /newbot to @BotFather, and paste here the token that it answers with.',
    es: 'En Telegram, envía /newbot a @BotFather y pega aquí el token que responda.',
  },
  link: { pt: 'Link para os clientes', en: 'Link for customers', es: 'Enlace para los clientes' },
  linkHint: {
    pt: 'O cliente escreve primeiro: um bot não inicia conversas.',
    en: 'The customer writes first: a bot cannot start a conversation.',
    es: 'El cliente escribe primero: un bot no inicia conversaciones.',
  },
  takeOver: { pt: 'Trazer o bot para cá', en: 'Bring the bot here', es: 'Traer el bot aquí' },
} satisfies Texts;

export const reasons = {
  incomplete: {
    pt: 'Falta o token do bot. Edite a conexão e cole-o.',
    en: "The bot's token is missing. Edit the connection and paste it.",
    es: 'Falta el token del bot. Edita la conexión y pégalo.',
  },
  badToken: {
    pt: 'O Telegram recusou o token. Peça outro ao @BotFather, com /token, e edite a conexão.',
    en: 'Telegram refused the token. Ask @BotFather for another, with /token, and edit the connection.',
    es: 'Telegram rechazó el token. Pide otro a @BotFather, con /token, y edita la conexión.',
  },
  refused: {
    pt: 'O bot entrega as mensagens a outro sistema. Trazido para cá, o outro deixa de recebê-las.',
    en: 'The bot delivers its messages to another system. Once it is brought here, that one stops getting them.',
    es: 'El bot entrega los mensajes a otro sistema. Al traerlo aquí, el otro deja de recibirlos.',
  },
  replaced: {
    pt: 'Outro programa está lendo este bot. Pare-o, ou troque o token no @BotFather, e verifique de novo.',
    en: 'Another program is reading this bot. Stop it, or change the token at @BotFather, and check again.',
    es: 'Otro programa está leyendo este bot. Detenlo, o cambia el token en @BotFather, y verifica de nuevo.',
  },
  unreachable: {
    pt: 'O servidor não alcança o Telegram. Confira a internet e o firewall do servidor.',
    en: "The server cannot reach Telegram. Check the server's internet access and firewall.",
    es: 'El servidor no llega a Telegram. Revisa su acceso a internet y su cortafuegos.',
  },
} satisfies Texts;
