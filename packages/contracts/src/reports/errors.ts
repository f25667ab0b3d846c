import { error } from '../infra/errors/index.ts';

export const reportsErrors = {
  ERR_PERIOD_BACKWARDS: error(
    400,
    'A data inicial vem depois da final.',
    'The first day comes after the last.',
    'La fecha inicial es posterior a la final.',
  ),
  ERR_INVALID_STOP_LINK: error(
    400,
    'Este link está incompleto. Entre e desligue o resumo no Dashboard.',
    'This link is incomplete. Sign in, and turn the summary off on the Dashboard.',
    'Este enlace está incompleto. Inicia sesión y desactiva el resumen en el Panel.',
  ),
  ERR_PERIOD_TOO_LONG: error(
    400,
    'Escolha um período de até {limit} dias.',
    'Choose a period of up to {limit} days.',
    'Elige un período de hasta {limit} días.',
  ),
};
