import { error } from '../infra/errors/index.ts';

export const developersErrors = {
  ERR_IDEMPOTENCY_KEY_REUSED: error(
    422,
    'Esta Idempotency-Key já foi usada com outro conteúdo.',
    'This Idempotency-Key was already used with other content.',
    'Esta Idempotency-Key ya se usó con otro contenido.',
  ),
  ERR_NO_WEBHOOK_FOUND: error(
    404,
    'Nenhum webhook encontrado com este ID.',
    'No webhook found with this ID.',
    'No se encontró ningún webhook con este ID.',
  ),
  ERR_NO_DELIVERY_FOUND: error(
    404,
    'Nenhuma entrega encontrada com este ID.',
    'No delivery found with this ID.',
    'No se encontró ninguna entrega con este ID.',
  ),
  ERR_WEBHOOK_OFF: error(
    409,
    'O webhook está desativado. Ative-o primeiro.',
    'The webhook is off. Turn it on first.',
    'El webhook está desactivado. Actívalo primero.',
  ),
  ERR_TOO_MANY_WEBHOOKS: error(
    409,
    'Uma empresa pode ter até {limit} webhooks ativos.',
    'A company may have up to {limit} active webhooks.',
    'Una empresa puede tener hasta {limit} webhooks activos.',
  ),
};
