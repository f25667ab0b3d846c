import { words, type AuditWording } from '../accounts/audit/index.ts';

export const wording: AuditWording = {
  nouns: {
    apiKeys: words('a chave de API', 'the API key', 'la clave de API'),
    panels: words('o painel', 'the panel', 'el panel'),
  },
  actionNames: {
    'apiKeys.remove': words('Revogou a chave de API', 'Revoked the API key', 'Revocó la clave de API'),
    'apiKeys.rotate': words(
      'Trocou o token da chave de API',
      'Rotated the API key',
      'Cambió el token de la clave de API',
    ),
    'external.startFlow': words('Iniciou o fluxo', 'Started the flow', 'Inició el flujo'),
    'messages.listChanged': words(
      'Leu as mensagens pela API',
      'Read the messages through the API',
      'Leyó los mensajes por la API',
    ),
    'panels.rotateSecret': words(
      'Trocou o segredo do painel',
      'Replaced the secret of the panel',
      'Cambió el secreto del panel',
    ),
    'rules.renewHook': words(
      'Trocou o endereço da regra',
      'Renewed the address of the rule',
      'Cambió la dirección de la regla',
    ),
  },
  fields: {
    callsPerMinute: words('Chamadas por minuto', 'Calls a minute', 'Llamadas por minuto'),
    ending: words('Final do token', 'End of the token', 'Final del token'),
    expiresAt: words('Expira em', 'Expires on', 'Caduca el'),
    height: words('Altura', 'Height', 'Altura'),
    hookPath: words('Endereço', 'Address', 'Dirección'),
    isHeld: words('Pausada', 'Paused', 'En pausa'),
    isReadOnly: words('Somente leitura', 'Read-only', 'Solo lectura'),
    lastUsedAt: words('Último uso', 'Last used', 'Último uso'),
    maker: words('Criada por', 'Made by', 'Creada por'),
    receivedFields: words('Campos recebidos', 'Fields received', 'Campos recibidos'),
  },
};
