import { words } from './words.ts';

/** By an endpoint's name. */
export const verbs = {
  create: words('Criou {noun}', 'Created {noun}', 'Creó {noun}'),
  update: words('Alterou {noun}', 'Changed {noun}', 'Cambió {noun}'),
  remove: words('Excluiu {noun}', 'Deleted {noun}', 'Eliminó {noun}'),
  attach: words('Anexou um arquivo: {noun}', 'Attached a file to {noun}', 'Adjuntó un archivo: {noun}'),
  detach: words('Removeu o anexo: {noun}', 'Removed the file of {noun}', 'Quitó el adjunto: {noun}'),
};

/** By an endpoint's group. */
export const nouns = {
  sellers: words('o vendedor', 'the seller', 'el vendedor'),
  stores: words('a loja', 'the store', 'la tienda'),
  announcements: words('o informativo', 'the announcement', 'el anuncio'),
  campaigns: words('a campanha', 'the campaign', 'la campaña'),
  campaignSettings: words(
    'as configurações de campanhas',
    'the campaign settings',
    'los ajustes de campañas',
  ),
  closingReasons: words('o motivo de encerramento', 'the closing reason', 'el motivo de cierre'),
  companies: words('a empresa', 'the company', 'la empresa'),
  connections: words('a conexão', 'the connection', 'la conexión'),
  contactListItems: words('o contato de lista', 'the list contact', 'el contacto de lista'),
  contactLists: words('a lista de contatos', 'the contact list', 'la lista de contactos'),
  fileLists: words('a lista de arquivos', 'the file list', 'la lista de archivos'),
  contacts: words('o contato', 'the contact', 'el contacto'),
  helps: words('o vídeo de ajuda', 'the help video', 'el vídeo de ayuda'),
  integrations: words('a integração', 'the integration', 'la integración'),
  plans: words('o plano', 'the plan', 'el plan'),
  prompts: words('o prompt', 'the prompt', 'el prompt'),
  queueOptions: words('a opção de menu', 'the menu option', 'la opción de menú'),
  queues: words('a fila', 'the queue', 'la cola'),
  settings: words('a configuração', 'the setting', 'el ajuste'),
  tags: words('a tag', 'the tag', 'la etiqueta'),
  tickets: words('o ticket', 'the ticket', 'el ticket'),
  users: words('o usuário', 'the user', 'el usuario'),
  webhooks: words('o webhook', 'the webhook', 'el webhook'),
};

/** What is not one of those verbs with one of those nouns. The subject follows. */
export const actionNames = {
  'auth.login': words('Entrou', 'Signed in', 'Entró'),
  'auth.refused': words('Tentativa de acesso recusada', 'Sign-in refused', 'Intento de acceso rechazado'),
  'billing.checkOut': words('Gerou um código Pix', 'Asked for a Pix code', 'Generó un código Pix'),
  'billing.confirm': words(
    'Confirmou o pagamento da fatura',
    'Confirmed the payment of invoice',
    'Confirmó el pago de la factura',
  ),
  'blocking.block': words('Bloqueou o contato', 'Blocked the contact', 'Bloqueó el contacto'),
  'blocking.unblock': words('Desbloqueou o contato', 'Unblocked the contact', 'Desbloqueó el contacto'),
  'campaigns.cancel': words('Parou a campanha', 'Stopped the campaign', 'Detuvo la campaña'),
  'campaigns.export': words(
    'Exportou o relatório da campanha',
    'Exported the report of campaign',
    'Exportó el informe de la campaña',
  ),
  'campaigns.restart': words('Retomou a campanha', 'Restarted the campaign', 'Reanudó la campaña'),
  'campaigns.start': words('Iniciou a campanha', 'Started the campaign', 'Inició la campaña'),
  'campaigns.test': words('Testou a campanha', 'Tested the campaign', 'Probó la campaña'),
  'command.createAdmin': words('Criou o administrador', 'Created the administrator', 'Creó el administrador'),
  'command.resetPassword': words(
    'Redefiniu a senha de',
    'Reset the password of',
    'Restableció la contraseña de',
  ),
  'companies.advanceDueDate': words(
    'Adiou o vencimento de',
    'Moved the due date of',
    'Aplazó el vencimiento de',
  ),
  'companies.setHours': words('Alterou os horários de', 'Changed the hours of', 'Cambió los horarios de'),
  'connections.disconnect': words('Desconectou', 'Disconnected', 'Desconectó'),
  'connections.newQrCode': words(
    'Pediu um novo QR code para',
    'Asked for a new QR code for',
    'Pidió un nuevo QR para',
  ),
  'connections.pairingCode': words(
    'Pediu um código para',
    'Asked for a pairing code for',
    'Pidió un código para',
  ),
  'connections.retry': words('Reconectou', 'Reconnected', 'Reconectó'),
  'connections.retryHistory': words(
    'Retomou o histórico de',
    'Retried the history of',
    'Reintentó el historial de',
  ),
  'connections.rotateToken': words('Trocou o token de', 'Rotated the token of', 'Cambió el token de'),
  'contactLists.upload': words(
    'Importou contatos para a lista',
    'Imported contacts into the list',
    'Importó contactos a la lista',
  ),
  'contacts.changeNumber': words(
    'Mudou o número do contato',
    'Changed the number of contact',
    'Cambió el número del contacto',
  ),
  'contacts.merge': words('Mesclou os contatos', 'Merged the contacts', 'Combinó los contactos'),
  'dashboard.export': words('Exportou o painel', 'Exported the dashboard', 'Exportó el panel'),
  'heldWork.discard': words(
    'Descartou envios retidos',
    'Discarded held sending',
    'Descartó envíos retenidos',
  ),
  'heldWork.release': words('Liberou envios retidos', 'Released held sending', 'Liberó envíos retenidos'),
  'messages.list': words('Espiou o ticket', 'Peeked at the ticket', 'Espió el ticket'),
  'numberTests.start': words('Iniciou um teste de', 'Started a test of', 'Inició una prueba de'),
  'numberTests.stop': words('Parou o teste de', 'Stopped the test of', 'Detuvo la prueba de'),
  'optOuts.addContact': words('Descadastrou o contato', 'Opted out contact', 'Dio de baja al contacto'),
  'optOuts.create': words('Descadastrou um número', 'Opted a number out', 'Dio de baja un número'),
  'optOuts.remove': words('Desfez o descadastro', 'Undid the opt-out', 'Deshizo la baja'),
  'passwordReset.reset': words(
    'Redefiniu a senha por e-mail',
    'Reset the password by e-mail',
    'Restableció la contraseña por correo',
  ),
  'privacy.eraseContact': words(
    'Apagou os dados do contato',
    'Erased the data of contact',
    'Borró los datos del contacto',
  ),
  'privacy.exportContact': words(
    'Exportou os dados do contato',
    'Exported the data of contact',
    'Exportó los datos del contacto',
  ),
  'signUp.setState': words(
    'Abriu ou fechou o cadastro',
    'Opened or closed sign-up',
    'Abrió o cerró el registro',
  ),
  'spreadsheets.exportContacts': words(
    'Exportou os contatos',
    'Exported the contacts',
    'Exportó los contactos',
  ),
  'spreadsheets.exportRefusals': words(
    'Exportou as recusas da importação',
    'Exported the refusals of import',
    'Exportó los rechazos de la importación',
  ),
  'spreadsheets.importContacts': words('Importou contatos', 'Imported contacts', 'Importó contactos'),
  'twoStep.renewRecoveryCodes': words(
    'Gerou códigos de recuperação',
    'Made recovery codes',
    'Generó códigos de recuperación',
  ),
  'twoStep.turnOff': words(
    'Desativou as duas etapas',
    'Turned two-step sign-in off',
    'Desactivó los dos pasos',
  ),
  'twoStep.turnOn': words('Ativou as duas etapas', 'Turned two-step sign-in on', 'Activó los dos pasos'),
  'users.removeTwoStep': words(
    'Desativou as duas etapas de',
    'Turned off the two-step sign-in of',
    'Desactivó los dos pasos de',
  ),
  'webhooks.replay': words(
    'Reenviou a entrega de webhook',
    'Replayed the webhook delivery',
    'Reenvió la entrega de webhook',
  ),
  'webhooks.replayFailed': words(
    'Reenviou as falhas do webhook',
    'Replayed the failures of webhook',
    'Reenvió los fallos del webhook',
  ),
  'webhooks.rotateSecret': words(
    'Trocou o segredo do webhook',
    'Rotated the secret of webhook',
    'Cambió el secreto del webhook',
  ),
};
