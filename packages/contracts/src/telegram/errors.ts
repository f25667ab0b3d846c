import { error } from '../infra/errors/index.ts';

export const telegramErrors = {
  ERR_TELEGRAM_TOKEN: error(
    400,
    'Cole o token inteiro, como o BotFather enviou: números, dois-pontos e letras.',
    'Paste the whole token, as BotFather sent it: digits, a colon and letters.',
    'Pega el token entero, como lo envió BotFather: números, dos puntos y letras.',
  ),
  ERR_TELEGRAM_OTHER_BOT: error(
    409,
    'Este token é de outro bot, e esta conexão já tem conversas. Crie uma nova conexão para ele.',
    "This token is another bot's, and this connection has conversations. Add a new connection for it.",
    'Este token es de otro bot, y esta conexión ya tiene conversaciones. Crea una nueva conexión para él.',
  ),
};
