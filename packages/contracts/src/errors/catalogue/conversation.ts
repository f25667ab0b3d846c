import { error } from './error.ts';

export const conversationErrors = {
  ERR_OTHER_OPEN_TICKET: error(
    409,
    'Já existe um ticket aberto para este contato.',
    'There is already an open ticket for this contact.',
    'Ya hay un ticket abierto para este contacto.',
  ),
  ERR_TICKET_CLOSED: error(
    409,
    'Este ticket está resolvido. Reabra-o para responder.',
    'This ticket is resolved. Reopen it to reply.',
    'Este ticket está resuelto. Reábrelo para responder.',
  ),
  ERR_ASSIGNEE_DISABLED: error(
    400,
    'Este usuário está desativado e não pode receber tickets.',
    'This user is disabled and cannot take tickets.',
    'Este usuario está desactivado y no puede recibir tickets.',
  ),
  ERR_QUEUE_REQUIRED: error(400, 'Selecione uma fila', 'Select a queue', 'Selecciona una cola'),
  ERR_TIME_IN_THE_PAST: error(
    400,
    'Escolha um horário no futuro.',
    'Choose a time in the future.',
    'Elige una hora futura.',
  ),
  ERR_GROUP_HAS_NO_NUMBER: error(
    400,
    'Um grupo não tem número.',
    'A group has no number.',
    'Un grupo no tiene número.',
  ),
  ERR_GROUP_NOT_BLOCKABLE: error(
    400,
    'Um grupo não pode ser bloqueado.',
    'A group cannot be blocked.',
    'No se puede bloquear un grupo.',
  ),
  ERR_MESSAGE_NOT_EDITABLE: error(
    409,
    'Só um texto nosso, enviado há até 15 minutos, pode ser editado.',
    'Only a text of ours, sent in the last 15 minutes, can be edited.',
    'Solo se puede editar un texto nuestro enviado en los últimos 15 minutos.',
  ),
  ERR_MESSAGE_NOT_DELETABLE: error(
    409,
    'Só uma mensagem nossa, enviada há até 2 dias, pode ser apagada.',
    'Only a message of ours, sent in the last 2 days, can be deleted.',
    'Solo se puede eliminar un mensaje nuestro enviado en los últimos 2 días.',
  ),
  ERR_MESSAGE_NOT_FORWARDABLE: error(
    409,
    'Esta mensagem não pode ser encaminhada.',
    'This message cannot be forwarded.',
    'Este mensaje no se puede reenviar.',
  ),
  ERR_MESSAGE_NOT_ON_WHATSAPP: error(
    409,
    'Esta mensagem não está na conversa do cliente.',
    "This message is not in the customer's chat.",
    'Este mensaje no está en el chat del cliente.',
  ),
  ERR_UNREADABLE_AUDIO: error(
    422,
    'Não foi possível ler o áudio.',
    'The audio could not be read.',
    'No se pudo leer el audio.',
  ),
  ERR_MESSAGE_NOT_FAILED: error(
    409,
    'Só uma mensagem que falhou pode ser reenviada.',
    'Only a failed message can be sent again.',
    'Solo se puede reenviar un mensaje que falló.',
  ),
  ERR_MALFORMED_NUMBER: error(
    400,
    'Número inválido. Use o código do país, o DDD e o número.',
    'Invalid number. Give the country code, area code and number.',
    'Número no válido. Indica el código de país, el de área y el número.',
  ),
  ERR_CREATING_MESSAGE: error(
    500,
    'Não foi possível salvar a mensagem.',
    'The message could not be saved.',
    'No se pudo guardar el mensaje.',
  ),
  ERR_CREATING_TICKET: error(
    500,
    'Não foi possível salvar o ticket.',
    'The ticket could not be saved.',
    'No se pudo guardar el ticket.',
  ),
};
