import { error } from './error.ts';

export const botErrors = {
  ERR_NO_QUEUE_OPTION_FOUND: error(
    404,
    'Nenhuma opção encontrada com este ID.',
    'No option found with this ID.',
    'No se encontró ninguna opción con este ID.',
  ),
  ERR_NO_PROMPT_FOUND: error(
    404,
    'Nenhum prompt encontrado com este ID.',
    'No prompt found with this ID.',
    'No se encontró ningún prompt con este ID.',
  ),
  ERR_NO_INTEGRATION_FOUND: error(
    404,
    'Nenhuma integração encontrada com este ID.',
    'No integration found with this ID.',
    'No se encontró ninguna integración con este ID.',
  ),
  ERR_OPTION_NUMBER_TAKEN: error(
    409,
    'Outra opção deste menu já tem este número.',
    'Another option of this menu has this number.',
    'Otra opción de este menú ya tiene este número.',
  ),
  ERR_OPTION_MISPLACED: error(
    409,
    'Uma opção fica na sua fila, sob outra da mesma fila, e nunca sob si mesma.',
    'An option stays in its queue, under another of that queue, and never under itself.',
    'Una opción se queda en su cola, bajo otra de la misma cola, y nunca bajo sí misma.',
  ),
  ERR_TOO_MANY_OPTIONS: error(
    409,
    'Uma fila tem até {count} opções, em até {depth} níveis.',
    'A queue has up to {count} options, on up to {depth} levels.',
    'Una cola tiene hasta {count} opciones, en hasta {depth} niveles.',
  ),
  ERR_BOT_INTERRUPTED: error(
    502,
    'A chamada foi interrompida, e repeti-la poderia pular uma etapa do fluxo.',
    'The call was cut off, and repeating it could skip a step of the flow.',
    'La llamada se interrumpió, y repetirla podría saltarse un paso del flujo.',
  ),
  ERR_BOT_TOO_SLOW: error(
    504,
    'Não houve resposta em {seconds} segundos.',
    'There was no answer within {seconds} seconds.',
    'No hubo respuesta en {seconds} segundos.',
  ),
  ERR_BOT_TALKED_TOO_LONG: error(
    409,
    'A conversa passou de {limit} respostas automáticas.',
    'The conversation went past {limit} automatic replies.',
    'La conversación superó las {limit} respuestas automáticas.',
  ),
};
