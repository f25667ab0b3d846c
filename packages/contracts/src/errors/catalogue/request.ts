import { error } from './error.ts';

export const requestErrors = {
  ERR_VALIDATION: error(
    400,
    'Dados inválidos. {causes}',
    'Invalid input. {causes}',
    'Datos no válidos. {causes}',
  ),
  ERR_MALFORMED_JSON: error(
    400,
    'O corpo da requisição não é um JSON válido.',
    'The request body is not valid JSON.',
    'El cuerpo de la solicitud no es un JSON válido.',
  ),
  ERR_MALFORMED_REQUEST: error(
    400,
    'Não foi possível ler o endereço ou o corpo da requisição.',
    'The address or the body of the request could not be read.',
    'No se pudo leer la dirección o el cuerpo de la solicitud.',
  ),
  ERR_BODY_TOO_DEEP: error(
    400,
    'O JSON tem mais de {limit} níveis.',
    'The JSON is nested more than {limit} levels deep.',
    'El JSON tiene más de {limit} niveles.',
  ),
  ERR_BODY_TOO_LARGE: error(
    413,
    'O corpo da requisição passa do limite de {limit} bytes.',
    'The request body is over the limit of {limit} bytes.',
    'El cuerpo de la solicitud supera el límite de {limit} bytes.',
  ),
  ERR_UNSUPPORTED_CONTENT: error(
    415,
    'Envie o corpo como application/json, em UTF-8.',
    'Send the body as application/json, in UTF-8.',
    'Envía el cuerpo como application/json, en UTF-8.',
  ),
  ERR_FILE_REQUIRED: error(
    400,
    'Envie um arquivo no campo {field}.',
    'Send a file in the field {field}.',
    'Envía un archivo en el campo {field}.',
  ),
  ERR_TOO_MANY_FILES: error(
    400,
    'Envie no máximo {limit} arquivo(s), no campo {field}.',
    'Send at most {limit} file(s), in the field {field}.',
    'Envía como máximo {limit} archivo(s), en el campo {field}.',
  ),
  ERR_NO_ROUTE_FOUND: error(
    404,
    'A API não tem esta chamada.',
    'The API has no such call.',
    'La API no tiene esta llamada.',
  ),
  ERR_TOO_MANY_REQUESTS: error(
    429,
    'Muitas tentativas. Aguarde {seconds} s e tente de novo.',
    'Too many attempts. Wait {seconds} s and try again.',
    'Demasiados intentos. Espera {seconds} s e inténtalo de nuevo.',
  ),
  ERR_UNAVAILABLE: error(
    503,
    'Serviço indisponível no momento: {parts}.',
    'Service unavailable right now: {parts}.',
    'Servicio no disponible en este momento: {parts}.',
  ),
  ERR_INTERNAL: error(
    500,
    'Ocorreu um erro! Tente de novo.',
    'An error occurred! Try again.',
    '¡Ocurrió un error! Inténtalo de nuevo.',
  ),
};
