import type { Texts } from '../../../ui/index.ts';
import { profileNames } from '../roles/index.ts';

export const texts = {
  title: { pt: 'Usuários', en: 'Users', es: 'Usuarios' },
  description: {
    pt: 'Quem atende, e em quais filas.',
    en: 'Who answers, and in which queues.',
    es: 'Quién atiende, y en qué colas.',
  },
  add: { pt: 'Adicionar usuário', en: 'Add user', es: 'Añadir usuario' },
  edit: { pt: 'Editar usuário', en: 'Edit user', es: 'Editar usuario' },
  empty: {
    pt: 'Adicione as pessoas da sua equipe.',
    en: 'Add the people on your team.',
    es: 'Añade a las personas de tu equipo.',
  },
  saved: {
    pt: 'Usuário salvo com sucesso.',
    en: 'User saved successfully.',
    es: 'Usuario guardado con éxito.',
  },
  deleted: { pt: 'Usuário excluído.', en: 'User deleted.', es: 'Usuario eliminado.' },
  deleteWarning: {
    pt: 'Os tickets abertos desta pessoa voltam a aguardar.',
    en: 'Their open tickets go back to waiting.',
    es: 'Sus tickets abiertos vuelven a quedar en espera.',
  },
  profile: { pt: 'Perfil', en: 'Role', es: 'Perfil' },
  ...profileNames,
  queues: { pt: 'Filas', en: 'Queues', es: 'Colas' },
  connection: { pt: 'Conexão padrão', en: 'Default connection', es: 'Conexión predeterminada' },
  companyDefault: { pt: 'A da empresa', en: "The company's", es: 'La de la empresa' },
  allTicket: { pt: 'Ver tickets sem fila', en: 'See tickets with no queue', es: 'Ver tickets sin cola' },
  allTicketHint: {
    pt: 'Supervisores e administradores sempre veem.',
    en: 'Supervisors and administrators always do.',
    es: 'Supervisores y administradores siempre los ven.',
  },
  active: { pt: 'Conta ativa', en: 'Active account', es: 'Cuenta activa' },
  activeHint: {
    pt: 'Desativar tira o acesso na hora e mantém o histórico.',
    en: 'Disabling ends access at once and keeps the history.',
    es: 'Desactivar quita el acceso al instante y conserva el historial.',
  },
  inactive: { pt: 'Desativado', en: 'Disabled', es: 'Desactivado' },
  super: { pt: 'Superadministrador', en: 'Super administrator', es: 'Superadministrador' },
  superHint: {
    pt: 'Administra a plataforma, além desta empresa.',
    en: 'Runs the platform as well as this company.',
    es: 'Administra la plataforma, además de esta empresa.',
  },
  keepPassword: {
    pt: 'Deixe em branco para manter a atual.',
    en: 'Leave empty to keep the current one.',
    es: 'Déjala en blanco para mantener la actual.',
  },
  currentPassword: { pt: 'Senha atual', en: 'Current password', es: 'Contraseña actual' },
  currentPasswordHint: {
    pt: 'Para mudar o seu e-mail ou a sua senha.',
    en: 'To change your e-mail or password.',
    es: 'Para cambiar tu correo o tu contraseña.',
  },
  yourProfile: { pt: 'Seu perfil', en: 'Your profile', es: 'Tu perfil' },
  profileSaved: {
    pt: 'Perfil salvo com sucesso.',
    en: 'Profile saved successfully.',
    es: 'Perfil guardado con éxito.',
  },
} satisfies Texts;
