import { error } from './error.ts';

export const campaignErrors = {
  ERR_NO_CAMPAIGN_FOUND: error(
    404,
    'Campanha não encontrada.',
    'Campaign not found.',
    'Campaña no encontrada.',
  ),
  ERR_NO_OPT_OUT_FOUND: error(
    404,
    'Descadastro não encontrado.',
    'Opt-out not found.',
    'Baja no encontrada.',
  ),
  ERR_CAMPAIGN_RUNNING: error(
    409,
    'A campanha está em andamento. Pare-a primeiro.',
    'The campaign is running. Stop it first.',
    'La campaña está en curso. Detenla primero.',
  ),
  ERR_CAMPAIGN_FINISHED: error(
    409,
    'A campanha já terminou.',
    'The campaign has finished.',
    'La campaña ya terminó.',
  ),
  ERR_CAMPAIGN_AUDIENCE_FIXED: error(
    409,
    'O público não muda depois que a campanha começa.',
    'The audience cannot change once the campaign has started.',
    'El público no cambia después de que la campaña empieza.',
  ),
  ERR_CAMPAIGN_LACKS_CONNECTION: error(
    400,
    'Escolha a conexão que envia a campanha.',
    'Choose the connection that sends the campaign.',
    'Elige la conexión que envía la campaña.',
  ),
  ERR_CAMPAIGN_LACKS_AUDIENCE: error(
    400,
    'Escolha uma lista de contatos ou uma tag.',
    'Choose a contact list or a tag.',
    'Elige una lista de contactos o una etiqueta.',
  ),
  ERR_CAMPAIGN_LACKS_MESSAGE: error(
    400,
    'Escreva ao menos uma mensagem.',
    'Write at least one message.',
    'Escribe al menos un mensaje.',
  ),
  ERR_CAMPAIGN_LACKS_CONFIRMATION: error(
    400,
    'Escreva ao menos uma mensagem de confirmação.',
    'Write at least one confirmation message.',
    'Escribe al menos un mensaje de confirmación.',
  ),
  ERR_CAMPAIGN_UNUSABLE_TEXT: error(
    422,
    'Com as variáveis preenchidas, a mensagem ficou vazia ou longa demais.',
    'With its variables filled in, the message was empty or too long.',
    'Con las variables completadas, el mensaje quedó vacío o demasiado largo.',
  ),
  ERR_CAMPAIGN_MESSAGE_DISCARDED: error(
    422,
    'A mensagem foi excluída antes de sair.',
    'The message was deleted before it left.',
    'El mensaje se eliminó antes de salir.',
  ),
  ERR_USED_BY_CAMPAIGN: error(
    409,
    'Em uso por campanha programada ou em andamento: {names}. Pare-a primeiro.',
    'In use by a scheduled or running campaign: {names}. Stop it first.',
    'En uso por una campaña programada o en curso: {names}. Detenla primero.',
  ),
};
