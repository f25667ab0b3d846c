import { error } from './error.ts';

export const administrationErrors = {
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
