import { error } from '../infra/errors/index.ts';

export const aiErrors = {
  ERR_AI_AGENT_LIMIT: error(
    429,
    'Você fez muitos pedidos à IA. Tente de novo em {seconds} s.',
    'You have asked the AI too often. Try again in {seconds} s.',
    'Hiciste demasiadas solicitudes a la IA. Inténtalo de nuevo en {seconds} s.',
  ),
  ERR_AI_COMPANY_LIMIT: error(
    429,
    'A empresa chegou ao limite de {limit} chamadas à IA por hora.',
    'The company has reached its limit of {limit} AI calls an hour.',
    'La empresa alcanzó su límite de {limit} llamadas a la IA por hora.',
  ),
  ERR_AI_MONTHLY_CAP: error(
    429,
    'A empresa chegou ao limite mensal de tokens de IA.',
    'The company has reached its monthly cap of AI tokens.',
    'La empresa alcanzó su límite mensual de tokens de IA.',
  ),
  ERR_AI_UNSOURCED_PRICE: error(
    502,
    'A resposta da IA não foi enviada: o preço “{price}” não está em nenhuma fonte nem nas instruções.',
    'The AI’s answer was not sent: the price “{price}” is in no source or instruction.',
    'La respuesta de la IA no se envió: el precio “{price}” no está en ninguna fuente ni en las instrucciones.',
  ),
  ERR_NO_TEST_QUESTION_FOUND: error(
    404,
    'Nenhuma pergunta de teste encontrada com este ID.',
    'No test question found with this ID.',
    'No se encontró ninguna pregunta de prueba con este ID.',
  ),
  ERR_NO_PROMPT_FOUND: error(
    404,
    'Nenhum prompt encontrado com este ID.',
    'No prompt found with this ID.',
    'No se encontró ningún prompt con este ID.',
  ),
  ERR_PROMPT_IN_USE: error(
    409,
    'A conexão {name} usa este prompt. Tire-o dela antes de excluir.',
    'The connection {name} uses this prompt. Take it off there before deleting it.',
    'La conexión {name} usa este prompt. Quítalo de ella antes de eliminarlo.',
  ),
  ERR_PROMPT_KEY_AGAIN: error(
    400,
    'Ao mudar o endereço, informe a chave de novo.',
    'When the address changes, give the key again.',
    'Al cambiar la dirección, escribe la clave de nuevo.',
  ),
  ERR_VOICE_INCOMPLETE: error(
    400,
    'Obrigatório para responder com voz',
    'Required for voice replies',
    'Obligatorio para responder con voz',
  ),
  ERR_AI_NOT_SET_UP: error(
    409,
    'Nenhum prompt de IA foi configurado.',
    'No AI prompt has been set up.',
    'No se configuró ningún prompt de IA.',
  ),
  ERR_AI_KEY_REFUSED: error(
    502,
    '{host} recusou a chave de API. Confira-a no prompt.',
    '{host} refused the API key. Check it in the prompt.',
    '{host} rechazó la clave de API. Revísala en el prompt.',
  ),
  ERR_AI_NO_CREDIT: error(
    502,
    'A conta em {host} está sem créditos.',
    'The account at {host} is out of credit.',
    'La cuenta en {host} no tiene créditos.',
  ),
  ERR_AI_RATE_LIMITED: error(
    502,
    '{host} está limitando os pedidos desta conta. Tente de novo em instantes.',
    '{host} is limiting this account’s requests. Try again shortly.',
    '{host} está limitando las solicitudes de esta cuenta. Inténtalo de nuevo en un momento.',
  ),
  ERR_AI_FILTERED: error(
    502,
    'O filtro de conteúdo de {host} cortou a resposta.',
    'The content filter of {host} cut the answer short.',
    'El filtro de contenido de {host} cortó la respuesta.',
  ),
  ERR_AI_OUT_OF_TOKENS: error(
    502,
    'O modelo gastou os {limit} tokens antes de terminar a resposta. Aumente o máximo no prompt.',
    'The model spent its {limit} tokens before finishing its answer. Raise the maximum in the prompt.',
    'El modelo gastó los {limit} tokens antes de terminar la respuesta. Aumenta el máximo en el prompt.',
  ),
  ERR_AI_NOTHING_TO_READ: error(
    409,
    'Esta conversa ainda não tem mensagens.',
    'This conversation has no messages yet.',
    'Esta conversación aún no tiene mensajes.',
  ),
  ERR_NOT_AN_AUDIO: error(
    409,
    'Só áudios podem ser transcritos.',
    'Only audio can be transcribed.',
    'Solo se pueden transcribir audios.',
  ),
  ERR_TRANSCRIPT_PENDING: error(
    409,
    'Este áudio ainda está sendo transcrito. Aguarde um pouco.',
    'This audio is still being transcribed. Wait a little.',
    'Este audio todavía se está transcribiendo. Espera un poco.',
  ),
  ERR_AUDIO_NOT_DOWNLOADED: error(
    409,
    'O áudio não foi baixado, por isso não pôde ser transcrito.',
    'The audio was not downloaded, so it could not be transcribed.',
    'El audio no se descargó, por eso no se pudo transcribir.',
  ),
};
