import { error } from '../infra/errors/index.ts';

export const telegramErrors = {
  ERR_TELEGRAM_TOKEN: error(
    400,
    'Cole o token inteiro, como o BotFather enviou: números, dois-pontos e letras.',
    'Paste the whole token, as BotFather sent it: digits, a colon and letters.',
    'Pega el token entero, como lo envió BotFather: números, dos puntos y letras.',
  ),
};
