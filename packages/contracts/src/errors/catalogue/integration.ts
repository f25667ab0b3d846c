import { error } from './error.ts';

export const integrationErrors = {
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
