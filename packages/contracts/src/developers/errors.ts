import { error } from '../infra/errors/index.ts';

export const developersErrors = {
  ERR_NO_API_KEY_FOUND: error(
    404,
    'Nenhuma chave de API encontrada com este ID.',
    'No API key found with this ID.',
    'No se encontró ninguna clave de API con este ID.',
  ),
  ERR_INVALID_API_KEY: error(
    401,
    'Esta chave de API não existe, ou foi revogada.',
    'This API key does not exist, or was revoked.',
    'Esta clave de API no existe, o fue revocada.',
  ),
  ERR_MALFORMED_API_KEY: error(
    401,
    'Envie a chave de API inteira, no cabeçalho "Authorization: Bearer balcao_…".',
    'Send the whole API key, in the header "Authorization: Bearer balcao_…".',
    'Envía la clave de API entera, en la cabecera "Authorization: Bearer balcao_…".',
  ),
  ERR_API_KEY_EXPIRED: error(
    401,
    'Esta chave de API expirou.',
    'This API key has expired.',
    'Esta clave de API ha caducado.',
  ),
  ERR_API_KEY_HELD: error(
    401,
    'Esta chave de API está pausada desde a restauração de um backup. Um administrador pode retomá-la.',
    'This API key has been paused since a backup was restored. An admin can resume it.',
    'Esta clave de API está en pausa desde que se restauró una copia. Un administrador puede reanudarla.',
  ),
  ERR_API_KEY_MAKER_DISABLED: error(
    401,
    'Quem criou esta chave de API foi desativado. Um administrador pode trocar o token e assumi-la.',
    'The user who made this API key is disabled. An admin can rotate it and take it over.',
    'Quien creó esta clave de API está desactivado. Un administrador puede cambiar el token y asumirla.',
  ),
  ERR_API_KEY_READ_ONLY: error(
    403,
    'Esta chave de API só pode ler.',
    'This API key can only read.',
    'Esta clave de API solo puede leer.',
  ),
  ERR_API_KEY_OF_ANOTHER: error(
    403,
    'Só quem criou a chave pode ampliá-la ou manter o token atual. Para assumi-la, troque o token, parando o atual agora.',
    'Only its maker can widen a key or keep its present token. To take it over, rotate it and stop that token now.',
    'Solo quien creó la clave puede ampliarla o mantener su token actual. Para asumirla, cambia el token y detén el actual ahora.',
  ),
  ERR_API_KEY_LACKS_PERMISSION: error(
    403,
    'Esta chave de API não tem a permissão {permission}.',
    'This API key lacks the permission {permission}.',
    'Esta clave de API no tiene el permiso {permission}.',
  ),
  ERR_NOT_FOR_API_KEYS: error(
    403,
    'Só uma pessoa conectada pode fazer isto. Nenhuma chave de API pode.',
    'Only a signed-in person may do this. No API key can.',
    'Solo una persona con sesión iniciada puede hacer esto. Ninguna clave de API puede.',
  ),
  ERR_EXPIRY_IN_THE_PAST: error(
    400,
    'Escolha uma data futura.',
    'Choose a date in the future.',
    'Elige una fecha futura.',
  ),
  ERR_CONTACT_HAS_OTHER_NUMBER: error(
    409,
    'O contato com este ID externo ou e-mail não tem este número. Atualize-o antes, ou informe só um deles.',
    'The contact with this external id or e-mail does not have this number. Update it first, or give only one of them.',
    'El contacto con este ID externo o correo no tiene este número. Actualízalo antes, o indica solo uno de ellos.',
  ),
  ERR_IDEMPOTENT_CALL_RUNNING: error(
    409,
    'A primeira chamada com esta Idempotency-Key ainda não terminou, ou foi interrompida.',
    'The first call with this Idempotency-Key has not finished, or was cut off.',
    'La primera llamada con esta Idempotency-Key no ha terminado, o fue interrumpida.',
  ),
  ERR_IDEMPOTENT_ANSWER_GONE: error(
    409,
    'A chamada com esta Idempotency-Key já foi feita, mas a resposta não foi guardada.',
    'The call with this Idempotency-Key was already carried out, but its answer is not kept.',
    'La llamada con esta Idempotency-Key ya se hizo, pero su respuesta no se guardó.',
  ),
  ERR_IDEMPOTENCY_KEY_REUSED: error(
    422,
    'Esta Idempotency-Key já foi usada com outro conteúdo.',
    'This Idempotency-Key was already used with other content.',
    'Esta Idempotency-Key ya se usó con otro contenido.',
  ),
  ERR_NO_PANEL_FOUND: error(
    404,
    'Nenhum painel encontrado com este ID.',
    'No panel was found with this ID.',
    'No se encontró ningún panel con este ID.',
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
