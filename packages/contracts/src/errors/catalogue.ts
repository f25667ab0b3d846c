import type { Translated } from '../language/index.ts';

const error = (status: number, pt: string, en: string, es: string): Translated & { status: number } => ({
  status,
  pt,
  en,
  es,
});

const requestErrors = {
  ERR_VALIDATION: error(
    400,
    'Dados inválidos. {causes}',
    'Invalid input. {causes}',
    'Datos no válidos. {causes}',
  ),
  ERR_MALFORMED_JSON: error(
    400,
    'O corpo da requisição não é um JSON válido.',
    'The request body is not valid JSON.',
    'El cuerpo de la solicitud no es un JSON válido.',
  ),
  ERR_MALFORMED_REQUEST: error(
    400,
    'Não foi possível ler o endereço ou o corpo da requisição.',
    'The address or the body of the request could not be read.',
    'No se pudo leer la dirección o el cuerpo de la solicitud.',
  ),
  ERR_BODY_TOO_DEEP: error(
    400,
    'O JSON tem mais de {limit} níveis.',
    'The JSON is nested more than {limit} levels deep.',
    'El JSON tiene más de {limit} niveles.',
  ),
  ERR_BODY_TOO_LARGE: error(
    413,
    'O corpo da requisição passa do limite de {limit} bytes.',
    'The request body is over the limit of {limit} bytes.',
    'El cuerpo de la solicitud supera el límite de {limit} bytes.',
  ),
  ERR_UNSUPPORTED_CONTENT: error(
    415,
    'Envie o corpo como application/json, em UTF-8.',
    'Send the body as application/json, in UTF-8.',
    'Envía el cuerpo como application/json, en UTF-8.',
  ),
  ERR_FILE_REQUIRED: error(
    400,
    'Envie um arquivo no campo {field}.',
    'Send a file in the field {field}.',
    'Envía un archivo en el campo {field}.',
  ),
  ERR_FILE_EMPTY: error(
    400,
    'O arquivo {name} está vazio.',
    'The file {name} is empty.',
    'El archivo {name} está vacío.',
  ),
  ERR_FILE_TOO_LARGE: error(
    413,
    'O arquivo passa do limite de {megabytes} MB.',
    'The file is over the limit of {megabytes} MB.',
    'El archivo supera el límite de {megabytes} MB.',
  ),
  ERR_TOO_MANY_FILES: error(
    400,
    'Envie no máximo {limit} arquivo(s), no campo {field}.',
    'Send at most {limit} file(s), in the field {field}.',
    'Envía como máximo {limit} archivo(s), en el campo {field}.',
  ),
  ERR_NO_ROUTE_FOUND: error(
    404,
    'A API não tem esta chamada.',
    'The API has no such call.',
    'La API no tiene esta llamada.',
  ),
  ERR_TOO_MANY_REQUESTS: error(
    429,
    'Muitas tentativas. Aguarde {seconds} s e tente de novo.',
    'Too many attempts. Wait {seconds} s and try again.',
    'Demasiados intentos. Espera {seconds} s e inténtalo de nuevo.',
  ),
  ERR_UNAVAILABLE: error(
    503,
    'Serviço indisponível no momento: {parts}.',
    'Service unavailable right now: {parts}.',
    'Servicio no disponible en este momento: {parts}.',
  ),
  ERR_INTERNAL: error(
    500,
    'Ocorreu um erro! Tente de novo.',
    'An error occurred! Try again.',
    '¡Ocurrió un error! Inténtalo de nuevo.',
  ),
};

const accessErrors = {
  ERR_INVALID_CREDENTIALS: error(
    401,
    'E-mail ou senha incorretos. Tente de novo.',
    'Wrong e-mail or password. Try again.',
    'Correo o contraseña incorrectos. Inténtalo de nuevo.',
  ),
  ERR_NOT_SIGNED_IN: error(
    401,
    'Entre na sua conta para continuar.',
    'Sign in to continue.',
    'Inicia sesión para continuar.',
  ),
  ERR_SESSION_EXPIRED: error(
    403,
    'Sessão expirada. Entre novamente.',
    'Session expired. Please sign in again.',
    'Sesión caducada. Vuelve a iniciar sesión.',
  ),
  ERR_SESSION_REPLACED: error(
    401,
    'Sua conta foi acessada em outro computador.',
    'Your account was opened on another computer.',
    'Tu cuenta se abrió en otro equipo.',
  ),
  ERR_USER_DISABLED: error(
    401,
    'Esta conta está desativada. Fale com o administrador.',
    'This account is disabled. Ask your administrator.',
    'Esta cuenta está desactivada. Habla con el administrador.',
  ),
  ERR_COMPANY_SUSPENDED: error(
    401,
    'Esta empresa está suspensa. Fale com o suporte.',
    'This company is suspended. Contact support.',
    'Esta empresa está suspendida. Contacta con soporte.',
  ),
  ERR_INVALID_TOKEN: error(
    401,
    'O token não pertence a nenhuma conexão.',
    'The token belongs to no connection.',
    'El token no pertenece a ninguna conexión.',
  ),
  ERR_INVALID_SETUP_LINK: error(
    403,
    'Este link de instalação é inválido ou já foi usado.',
    'This set-up link is invalid or has been used.',
    'Este enlace de instalación no es válido o ya se usó.',
  ),
  ERR_NO_PERMISSION: error(
    403,
    'Acesso não permitido.',
    'You have no permission for this.',
    'Acceso no permitido.',
  ),
  ERR_PLAN_LACKS_FEATURE: error(
    403,
    'O plano desta empresa não inclui este recurso.',
    "This company's plan does not include this feature.",
    'El plan de esta empresa no incluye esta función.',
  ),
  ERR_USER_CREATION_DISABLED: error(
    403,
    'A criação de usuários foi desativada pelo administrador.',
    'User creation was disabled by the administrator.',
    'El administrador desactivó la creación de usuarios.',
  ),
};

const notFoundErrors = {
  ERR_NO_CLOSING_REASON_FOUND: error(
    404,
    'Nenhum motivo encontrado com este ID.',
    'No closing reason found with this ID.',
    'No se encontró ningún motivo con este ID.',
  ),
  ERR_NO_COMPANY_FOUND: error(
    404,
    'Nenhuma empresa encontrada com este ID.',
    'No company found with this ID.',
    'No se encontró ninguna empresa con este ID.',
  ),
  ERR_NO_CONTACT_FOUND: error(
    404,
    'Nenhum contato encontrado com este ID.',
    'No contact found with this ID.',
    'No se encontró ningún contacto con este ID.',
  ),
  ERR_NO_FILE_FOUND: error(404, 'Arquivo não encontrado.', 'File not found.', 'Archivo no encontrado.'),
  ERR_NO_IMPORT_FOUND: error(
    404,
    'Nenhuma importação encontrada com este ID.',
    'No import found with this ID.',
    'No se encontró ninguna importación con este ID.',
  ),
  ERR_NO_MESSAGE_FOUND: error(
    404,
    'Nenhuma mensagem encontrada com este ID.',
    'No message found with this ID.',
    'No se encontró ningún mensaje con este ID.',
  ),
  ERR_NO_NOTE_FOUND: error(
    404,
    'Nenhuma observação encontrada com este ID.',
    'No note found with this ID.',
    'No se encontró ninguna nota con este ID.',
  ),
  ERR_NO_QUEUE_FOUND: error(
    404,
    'Nenhuma fila encontrada com este ID.',
    'No queue found with this ID.',
    'No se encontró ninguna cola con este ID.',
  ),
  ERR_NO_QUICK_MESSAGE_FOUND: error(
    404,
    'Nenhuma resposta rápida encontrada com este ID.',
    'No quick message found with this ID.',
    'No se encontró ninguna respuesta rápida con este ID.',
  ),
  ERR_NO_SETTING_FOUND: error(
    404,
    'Nenhuma configuração encontrada com esta chave.',
    'No setting found with this key.',
    'No se encontró ninguna configuración con esta clave.',
  ),
  ERR_NO_TAG_FOUND: error(
    404,
    'Nenhuma tag encontrada com este ID.',
    'No tag found with this ID.',
    'No se encontró ninguna etiqueta con este ID.',
  ),
  ERR_NO_TICKET_FOUND: error(
    404,
    'Nenhum ticket encontrado com este ID.',
    'No ticket found with this ID.',
    'No se encontró ningún ticket con este ID.',
  ),
  ERR_NO_USER_FOUND: error(
    404,
    'Nenhum usuário encontrado com este ID.',
    'No user found with this ID.',
    'No se encontró ningún usuario con este ID.',
  ),
  ERR_NO_WAPP_FOUND: error(
    404,
    'Nenhuma conexão encontrada com este ID.',
    'No connection found with this ID.',
    'No se encontró ninguna conexión con este ID.',
  ),
};

const administrationErrors = {
  ERR_DUPLICATED_CONTACT: error(
    400,
    'Já existe um contato com este número.',
    'A contact with this number already exists.',
    'Ya existe un contacto con este número.',
  ),
  ERR_DUPLICATED_EMAIL: error(
    400,
    'Já existe um usuário com este e-mail.',
    'A user with this e-mail already exists.',
    'Ya existe un usuario con este correo.',
  ),
  ERR_DUPLICATED_NAME: error(
    400,
    'Este nome já está em uso.',
    'This name is already in use.',
    'Este nombre ya está en uso.',
  ),
  ERR_DUPLICATED_TOKEN: error(
    400,
    'Este token já está em uso. Escolha outro.',
    'This token is already in use. Choose another.',
    'Este token ya está en uso. Elige otro.',
  ),
  ERR_LAST_ADMIN: error(
    400,
    'A empresa precisa de pelo menos um administrador ativo.',
    'The company needs at least one active administrator.',
    'La empresa necesita al menos un administrador activo.',
  ),
  ERR_LAST_SUPER: error(
    400,
    'A plataforma precisa de pelo menos um superadministrador ativo.',
    'The platform needs at least one active super administrator.',
    'La plataforma necesita al menos un superadministrador activo.',
  ),
  ERR_NO_OTHER_WHATSAPP: error(
    400,
    'Deve haver pelo menos uma conexão padrão.',
    'At least one default connection must exist.',
    'Debe haber al menos una conexión predeterminada.',
  ),
  ERR_QUEUE_COLOR_ALREADY_EXISTS: error(
    400,
    'Esta cor já está em uso. Escolha outra.',
    'This colour is already in use. Choose another.',
    'Este color ya está en uso. Elige otro.',
  ),
  ERR_WAPP_GREETING_REQUIRED: error(
    400,
    'A saudação é obrigatória quando há mais de uma fila.',
    'A greeting is required with more than one queue.',
    'El saludo es obligatorio cuando hay más de una cola.',
  ),
  ERR_WAPP_OWN_QUEUE_REQUIRED: error(
    400,
    'Escolha pelo menos uma das suas filas.',
    'Choose at least one of your own queues.',
    'Elige al menos una de tus colas.',
  ),
};

const conversationErrors = {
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
  ERR_CONTACT_BLOCKED: error(
    409,
    'Este contato está bloqueado. Desbloqueie-o para escrever.',
    'This contact is blocked. Unblock them to write.',
    'Este contacto está bloqueado. Desbloquéalo para escribir.',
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
  ERR_MESSAGE_TOO_LONG: error(
    400,
    'A mensagem passa do limite de {limit} caracteres.',
    'The message is over the limit of {limit} characters.',
    'El mensaje supera el límite de {limit} caracteres.',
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

const whatsappErrors = {
  ERR_NO_DEF_WAPP_FOUND: error(
    400,
    'Nenhuma conexão padrão encontrada. Verifique a página de conexões.',
    'No default connection found. Check the connections page.',
    'No se encontró una conexión predeterminada. Revisa la página de conexiones.',
  ),
  ERR_WAPP_NOT_INITIALIZED: error(
    409,
    'Esta conexão não está conectada ao WhatsApp.',
    'This connection is not connected to WhatsApp.',
    'Esta conexión no está conectada a WhatsApp.',
  ),
  ERR_WAPP_DELETED: error(
    409,
    'A conexão desta conversa foi excluída.',
    'The connection of this conversation was deleted.',
    'La conexión de esta conversación se eliminó.',
  ),
  ERR_WAPP_CHECK_CONTACT: error(
    502,
    'Não foi possível verificar o contato no WhatsApp.',
    'The contact could not be checked on WhatsApp.',
    'No se pudo verificar el contacto en WhatsApp.',
  ),
  ERR_WAPP_INVALID_CONTACT: error(
    400,
    'Este não é um número de WhatsApp válido.',
    'This is not a valid WhatsApp number.',
    'Este no es un número de WhatsApp válido.',
  ),
  ERR_WAPP_DOWNLOAD_MEDIA: error(
    502,
    'Não foi possível baixar a mídia do WhatsApp.',
    'The media could not be downloaded from WhatsApp.',
    'No se pudo descargar el archivo de WhatsApp.',
  ),
  ERR_WAPP_MEDIA_TOO_LARGE: error(
    413,
    'A mídia passa do limite de tamanho. Veja-a no celular.',
    'The media is over the size limit. See it on the phone.',
    'El archivo supera el límite de tamaño. Míralo en el teléfono.',
  ),
  ERR_EDIT_WAPP_MSG: error(
    422,
    'Não foi possível editar a mensagem no WhatsApp.',
    'The message could not be edited on WhatsApp.',
    'No se pudo editar el mensaje en WhatsApp.',
  ),
  ERR_REACT_WAPP_MSG: error(
    422,
    'Não foi possível enviar a reação.',
    'The reaction could not be sent.',
    'No se pudo enviar la reacción.',
  ),
  ERR_WAPP_CANNOT_START_CHAT: error(
    422,
    'O WhatsApp não permite que este número inicie conversas agora.',
    'WhatsApp does not let this number start conversations right now.',
    'WhatsApp no permite que este número inicie conversaciones ahora.',
  ),
  ERR_SENDING_WAPP_MSG: error(
    422,
    'O WhatsApp recusou a mensagem.',
    'WhatsApp refused the message.',
    'WhatsApp rechazó el mensaje.',
  ),
  ERR_SENDING_EXPIRED: error(
    422,
    'A mensagem esperou 24 horas sem ser enviada.',
    'The message waited 24 hours without being sent.',
    'El mensaje esperó 24 horas sin enviarse.',
  ),
  ERR_SENDING_UNCERTAIN: error(
    422,
    'O WhatsApp não confirmou o envio em 24 horas. A mensagem pode ter chegado.',
    'WhatsApp did not confirm it in 24 hours. The message may have arrived.',
    'WhatsApp no confirmó el envío en 24 horas. El mensaje puede haber llegado.',
  ),
  ERR_DELETE_WAPP_MSG: error(
    422,
    'Não foi possível apagar a mensagem no WhatsApp.',
    'The message could not be deleted on WhatsApp.',
    'No se pudo eliminar el mensaje en WhatsApp.',
  ),
  ERR_FETCH_WAPP_MSG: error(
    422,
    'A mensagem é antiga demais para ser buscada no WhatsApp.',
    'The message is too old to fetch from WhatsApp.',
    'El mensaje es demasiado antiguo para buscarlo en WhatsApp.',
  ),
};

const contactErrors = {
  ERR_CONTACTS_NOT_MERGEABLE: error(
    409,
    'Escolha dois contatos diferentes, que não sejam grupos nem estejam bloqueados.',
    'Choose two different contacts that are neither groups nor blocked.',
    'Elige dos contactos distintos, que no sean grupos ni estén bloqueados.',
  ),
  ERR_MERGE_HIDDEN_TICKET: error(
    403,
    'Um destes contatos tem um atendimento em andamento que você não vê. Peça a um administrador para mesclá-los.',
    'One of these contacts has an ongoing ticket that you cannot see. Ask an administrator to merge them.',
    'Uno de estos contactos tiene una atención en curso que no puedes ver. Pide a un administrador que los combine.',
  ),
  ERR_NO_PHONE_ONLINE: error(
    409,
    'Nenhum celular está conectado. Conecte um na página de conexões para ler a agenda dele.',
    'No phone is connected. Connect one on the connections page to read its address book.',
    'No hay ningún teléfono conectado. Conecta uno en la página de conexiones para leer su agenda.',
  ),
  ERR_ADDRESS_BOOK_UNANSWERED: error(
    504,
    'O WhatsApp não entregou a agenda do celular. Tente de novo em instantes.',
    "WhatsApp did not hand over the phone's address book. Try again shortly.",
    'WhatsApp no entregó la agenda del teléfono. Inténtalo de nuevo en un momento.',
  ),
  ERR_SHEET_UNREADABLE: error(
    400,
    'O arquivo está corrompido, tem senha ou não é uma planilha .csv, .xls ou .xlsx. Nada foi importado.',
    'The file is corrupt, has a password, or is not a .csv, .xls or .xlsx spreadsheet. Nothing was imported.',
    'El archivo está dañado, tiene contraseña o no es una hoja .csv, .xls o .xlsx. No se importó nada.',
  ),
  ERR_SHEET_HAS_NO_HEADER: error(
    400,
    'Não há uma coluna de números. Escreva “Nome” e “Número” na linha acima dos dados. Nada foi importado.',
    'There is no column of numbers. Write “Name” and “Number” in the row above the data. Nothing was imported.',
    'No hay una columna de números. Escribe “Nombre” y “Número” en la fila sobre los datos. No se importó nada.',
  ),
  ERR_SHEET_OPEN_QUOTE: error(
    400,
    'A linha {row} tem aspas que não se fecham. Nada foi importado.',
    'Row {row} has a quotation mark that is not closed. Nothing was imported.',
    'La fila {row} tiene comillas que no se cierran. No se importó nada.',
  ),
  ERR_SHEET_TOO_MANY_ROWS: error(
    413,
    'A planilha passa do limite de {limit} linhas. Divida-a em partes. Nada foi importado.',
    'The spreadsheet is over the limit of {limit} rows. Split it into parts. Nothing was imported.',
    'La hoja supera el límite de {limit} filas. Divídela en partes. No se importó nada.',
  ),
  ERR_SHEET_UNPACKS_TOO_LARGE: error(
    413,
    'Descompactada, a planilha passa do limite de {megabytes} MB. Divida-a em partes. Nada foi importado.',
    'Unpacked, the spreadsheet is over the limit of {megabytes} MB. Split it into parts. Nothing was imported.',
    'Descomprimida, la hoja supera el límite de {megabytes} MB. Divídela en partes. No se importó nada.',
  ),
  ERR_SHEET_TOO_HEAVY: error(
    413,
    'Ler a planilha passou do limite de tempo ou de memória. Salve-a como CSV ou divida-a. Nada foi importado.',
    'Reading the spreadsheet went over the limit of time or memory. Save it as CSV or split it. Nothing was imported.',
    'Leer la hoja superó el límite de tiempo o de memoria. Guárdala como CSV o divídela. No se importó nada.',
  ),
};

/** Every error that the API answers with: its HTTP status and its wording. */
export const errorCatalogue = {
  ...requestErrors,
  ...accessErrors,
  ...notFoundErrors,
  ...administrationErrors,
  ...conversationErrors,
  ...whatsappErrors,
  ...contactErrors,
};

export type ErrorCode = keyof typeof errorCatalogue;
