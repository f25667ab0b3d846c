import { error } from './error.ts';

export const platformErrors = {
  ERR_CONNECTIONS_LIMIT: error(
    400,
    'O plano da empresa chegou ao limite de conexões: {limit}.',
    'The company’s plan has reached its limit of connections: {limit}.',
    'El plan de la empresa llegó a su límite de conexiones: {limit}.',
  ),
  ERR_QUEUES_LIMIT: error(
    400,
    'O plano da empresa chegou ao limite de filas: {limit}.',
    'The company’s plan has reached its limit of queues: {limit}.',
    'El plan de la empresa llegó a su límite de colas: {limit}.',
  ),
  ERR_USERS_LIMIT: error(
    400,
    'O plano da empresa chegou ao limite de usuários: {limit}.',
    'The company’s plan has reached its limit of users: {limit}.',
    'El plan de la empresa llegó a su límite de usuarios: {limit}.',
  ),
  ERR_DUPLICATED_COMPANY: error(
    400,
    'Já existe uma empresa com este nome.',
    'A company with this name already exists.',
    'Ya existe una empresa con este nombre.',
  ),
  ERR_NO_ANNOUNCEMENT_FOUND: error(
    404,
    'Nenhum informativo encontrado com este ID.',
    'No announcement found with this ID.',
    'No se encontró ningún anuncio con este ID.',
  ),
  ERR_NO_HELP_FOUND: error(
    404,
    'Nenhuma ajuda encontrada com este ID.',
    'No help found with this ID.',
    'No se encontró ninguna ayuda con este ID.',
  ),
  ERR_NO_PLAN_FOUND: error(
    404,
    'Nenhum plano encontrado com este ID.',
    'No plan found with this ID.',
    'No se encontró ningún plan con este ID.',
  ),
  ERR_NOT_AN_IMAGE: error(
    400,
    'Use uma imagem .png, .jpg ou .jpeg.',
    'Use a .png, .jpg or .jpeg image.',
    'Usa una imagen .png, .jpg o .jpeg.',
  ),
  ERR_OWN_COMPANY: error(
    400,
    'Sua própria empresa não pode ser excluída, suspensa nem ter vencimento.',
    'Your own company cannot be deleted, suspended or given a due date.',
    'Tu propia empresa no se puede eliminar, suspender ni tener vencimiento.',
  ),
  ERR_PLAN_IN_USE: error(
    400,
    'Não foi possível realizar a operação. Este plano está em uso por: {companies}.',
    'That could not be done. This plan is used by: {companies}.',
    'No se pudo realizar la operación. Este plan está en uso por: {companies}.',
  ),
  ERR_SIGNUP_CLOSED: error(
    403,
    'O cadastro de novas empresas está fechado.',
    'Sign-up is closed to new companies.',
    'El registro de nuevas empresas está cerrado.',
  ),
};
