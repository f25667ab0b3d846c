import { error } from '../infra/errors/index.ts';

export const automationErrors = {
  ERR_NO_QUEUE_OPTION_FOUND: error(
    404,
    'Nenhuma opção encontrada com este ID.',
    'No option found with this ID.',
    'No se encontró ninguna opción con este ID.',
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
  ERR_NO_MACRO_FOUND: error(404, 'Macro não encontrada.', 'Macro not found.', 'Macro no encontrada.'),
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
  ERR_INTEGRATION_NAME_TAKEN: error(
    409,
    'Já existe uma integração com este nome.',
    'There is already an integration with this name.',
    'Ya existe una integración con este nombre.',
  ),
  ERR_DIALOGFLOW_KEY: error(
    422,
    'Cole todo o arquivo JSON da chave de uma conta de serviço do Google.',
    'Paste the whole JSON file of a Google service account’s key.',
    'Pega todo el archivo JSON de la clave de una cuenta de servicio de Google.',
  ),
  ERR_TYPEBOT_UNKNOWN: error(
    502,
    'O Typebot não tem um fluxo publicado com o slug “{slug}”.',
    'Typebot has no published flow with the slug “{slug}”.',
    'Typebot no tiene un flujo publicado con el slug “{slug}”.',
  ),
  ERR_TYPEBOT_COMMAND: error(
    502,
    'O fluxo do Typebot enviou um comando inválido: {command}',
    'The Typebot flow sent an invalid command: {command}',
    'El flujo de Typebot envió un comando no válido: {command}',
  ),
  ERR_ASAAS_KEY_MISSING: error(
    409,
    'A segunda via precisa do token do Asaas, em Configurações.',
    'Bill copies need the Asaas token, in Settings.',
    'La copia de la factura necesita el token de Asaas, en Configuración.',
  ),
};
