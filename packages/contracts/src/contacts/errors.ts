import { error } from '../infra/errors/index.ts';

export const contactsErrors = {
  ERR_DUPLICATED_EXTERNAL_ID: error(
    409,
    'Outro registro já tem este ID externo.',
    'Another record already has this external id.',
    'Otro registro ya tiene este ID externo.',
  ),
  ERR_NUMBER_HAS_OTHER_EXTERNAL_ID: error(
    409,
    'Este número é do contato com o ID externo {externalId}.',
    'This number belongs to the contact with the external id {externalId}.',
    'Este número es del contacto con el ID externo {externalId}.',
  ),
  ERR_EMAIL_OF_SEVERAL_CONTACTS: error(
    409,
    'Vários contatos têm este e-mail. Informe também o número, ou mescle-os.',
    'Several contacts have this e-mail. Give the number too, or merge them.',
    'Varios contactos tienen este correo. Indica también el número, o combínalos.',
  ),
  ERR_DUPLICATED_CONTACT: error(
    400,
    'Já existe um contato com este número.',
    'A contact with this number already exists.',
    'Ya existe un contacto con este número.',
  ),
  ERR_NO_CONTACT_FOUND: error(
    404,
    'Nenhum contato encontrado com este ID.',
    'No contact found with this ID.',
    'No se encontró ningún contacto con este ID.',
  ),
  ERR_NO_IMPORT_FOUND: error(
    404,
    'Nenhuma importação encontrada com este ID.',
    'No import found with this ID.',
    'No se encontró ninguna importación con este ID.',
  ),
  ERR_NO_FIELD_FOUND: error(
    404,
    'Este campo não existe.',
    'There is no such field.',
    'Este campo no existe.',
  ),
  ERR_NO_SEGMENT_FOUND: error(
    404,
    'Este segmento não existe.',
    'There is no such segment.',
    'Este segmento no existe.',
  ),
  ERR_FIELD_KEY_TAKEN: error(
    400,
    'Outro campo, ou uma variável do sistema, já se chama assim.',
    'Another field, or a built-in variable, already has this name.',
    'Otro campo, o una variable del sistema, ya se llama así.',
  ),
  ERR_FIELD_KEY_FIXED: error(
    400,
    'A variável de um campo não muda, porque textos e filtros a usam. Mude só o nome.',
    "A field's key cannot change, since texts and filters use it. Change only its name.",
    'La variable de un campo no cambia, porque la usan textos y filtros. Cambia solo el nombre.',
  ),
  ERR_FIELD_HAS_NO_CHOICES: error(
    400,
    'Escreva ao menos uma opção.',
    'Write at least one choice.',
    'Escribe al menos una opción.',
  ),
  ERR_STILL_IN_USE: error(
    409,
    'Em uso por {uses}. Tire-o de lá primeiro.',
    'In use by {uses}. Take it out of there first.',
    'En uso por {uses}. Quítalo de ahí primero.',
  ),
  ERR_IMPORT_STILL_RUNNING: error(
    409,
    'Espere a importação terminar para desfazê-la.',
    'Wait for the import to end before you undo it.',
    'Espera a que termine la importación para deshacerla.',
  ),
  ERR_CONTACTS_NOT_MERGEABLE: error(
    409,
    'Escolha dois contatos diferentes, que não sejam grupos nem estejam bloqueados.',
    'Choose two different contacts that are neither groups nor blocked.',
    'Elige dos contactos distintos, que no sean grupos ni estén bloqueados.',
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
  ERR_GROUP_HAS_NO_NUMBER: error(
    400,
    'Um grupo não tem número.',
    'A group has no number.',
    'Un grupo no tiene número.',
  ),
  ERR_AMBIGUOUS_NUMBER: error(
    400,
    'Este número pode ser {national} ou {international}. Nada foi enviado. Escreva-o com + e o código do país.',
    'This number could be {national} or {international}. Nothing was sent. Write it with + and its country code.',
    'Este número puede ser {national} o {international}. No se envió nada. Escríbelo con + y el código de país.',
  ),
};
