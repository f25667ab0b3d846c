import { error } from './error.ts';

/** Why a call to an outside service failed. */
export const outgoingErrors = {
  ERR_OUTSIDE_ADDRESS: error(
    400,
    'Endereço inválido: use http:// ou https://, sem usuário nem senha.',
    'Invalid address: use http:// or https://, with no user name or password.',
    'Dirección no válida: usa http:// o https://, sin usuario ni contraseña.',
  ),
  ERR_OUTSIDE_PRIVATE: error(
    400,
    '{host} fica em uma rede privada. Quem administra o servidor pode liberá-lo em OUTBOUND_ALLOW_HOSTS.',
    '{host} is on a private network. Whoever runs the server can allow it in OUTBOUND_ALLOW_HOSTS.',
    '{host} está en una red privada. Quien administra el servidor puede permitirlo en OUTBOUND_ALLOW_HOSTS.',
  ),
  ERR_OUTSIDE_UNREACHABLE: error(
    502,
    'Não foi possível falar com {host} ({cause}). Tente de novo.',
    'Could not reach {host} ({cause}). Try again.',
    'No se pudo contactar con {host} ({cause}). Inténtalo de nuevo.',
  ),
  ERR_OUTSIDE_TIMEOUT: error(
    504,
    '{host} não respondeu em {seconds} s. Tente de novo.',
    '{host} did not answer in {seconds} s. Try again.',
    '{host} no respondió en {seconds} s. Inténtalo de nuevo.',
  ),
  ERR_OUTSIDE_TOO_LARGE: error(
    502,
    'A resposta de {host} passa de {limit} bytes.',
    'The answer from {host} is over {limit} bytes.',
    'La respuesta de {host} supera los {limit} bytes.',
  ),
  ERR_OUTSIDE_REFUSED: error(
    502,
    '{host} recusou o pedido ({cause}). Tente de novo.',
    '{host} refused the request ({cause}). Try again.',
    '{host} rechazó la solicitud ({cause}). Inténtalo de nuevo.',
  ),
  ERR_OUTSIDE_NONSENSE: error(
    502,
    'Não foi possível entender a resposta de {host}. Tente de novo.',
    'The answer from {host} made no sense. Try again.',
    'No se pudo entender la respuesta de {host}. Inténtalo de nuevo.',
  ),
};
