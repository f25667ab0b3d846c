import type { Texts } from '../ui/index.ts';

export const texts = {
  dashboard: { pt: 'Dashboard', en: 'Dashboard', es: 'Panel' },
  tickets: { pt: 'Atendimentos', en: 'Tickets', es: 'Atenciones' },
  kanban: { pt: 'Kanban', en: 'Kanban', es: 'Kanban' },
  quickMessages: { pt: 'Respostas rápidas', en: 'Quick messages', es: 'Respuestas rápidas' },
  todo: { pt: 'Tarefas', en: 'To-do list', es: 'Tareas' },
  tags: { pt: 'Tags', en: 'Tags', es: 'Etiquetas' },
  contacts: { pt: 'Contatos', en: 'Contacts', es: 'Contactos' },
  administration: { pt: 'Administração', en: 'Administration', es: 'Administración' },
  connections: { pt: 'Conexões', en: 'Connections', es: 'Conexiones' },
  queues: { pt: 'Filas', en: 'Queues', es: 'Colas' },
  users: { pt: 'Usuários', en: 'Users', es: 'Usuarios' },
  settings: { pt: 'Configurações', en: 'Settings', es: 'Configuración' },

  menu: { pt: 'Menu principal', en: 'Main menu', es: 'Menú principal' },
  openMenu: { pt: 'Abrir menu', en: 'Open menu', es: 'Abrir menú' },
  collapseMenu: { pt: 'Recolher menu', en: 'Collapse menu', es: 'Contraer menú' },
  greeting: { pt: 'Olá, {name}', en: 'Hello, {name}', es: 'Hola, {name}' },
  activeUntil: { pt: 'Ativo até {date}', en: 'Active until {date}', es: 'Activo hasta {date}' },
  darkMode: { pt: 'Usar tema escuro', en: 'Use dark mode', es: 'Usar tema oscuro' },
  lightMode: { pt: 'Usar tema claro', en: 'Use light mode', es: 'Usar tema claro' },
  refresh: { pt: 'Atualizar', en: 'Refresh', es: 'Actualizar' },
  account: { pt: 'Sua conta', en: 'Your account', es: 'Tu cuenta' },
  profile: { pt: 'Perfil', en: 'Profile', es: 'Perfil' },
  signOut: { pt: 'Sair', en: 'Log out', es: 'Salir' },
  offline: {
    pt: 'Sem conexão. Reconectando…',
    en: 'Offline. Reconnecting…',
    es: 'Sin conexión. Reconectando…',
  },

  notFound: { pt: 'Página não encontrada', en: 'Page not found', es: 'Página no encontrada' },
  notFoundText: {
    pt: 'Confira o endereço: não há nada aqui.',
    en: 'Check the address: there is nothing here.',
    es: 'Revisa la dirección: aquí no hay nada.',
  },
  forbidden: { pt: 'Acesso não permitido', en: 'Access not allowed', es: 'Acceso no permitido' },
  redirecting: {
    pt: 'Esta empresa não possui permissão para acessar essa página! Estamos lhe redirecionando.',
    en: 'This company is not allowed to open this page. We are redirecting you.',
    es: 'Esta empresa no tiene permiso para abrir esta página. Te estamos redirigiendo.',
  },
  forbiddenText: {
    pt: 'Seu perfil ou o plano da empresa não abre esta página. Fale com o administrador.',
    en: 'Your role or the company’s plan does not open this page. Ask your administrator.',
    es: 'Tu perfil o el plan de la empresa no abre esta página. Habla con el administrador.',
  },
  goToTickets: { pt: 'Ir para os atendimentos', en: 'Go to tickets', es: 'Ir a las atenciones' },
  crashed: { pt: 'Esta tela não abriu', en: 'This screen did not open', es: 'Esta pantalla no se abrió' },
  crashedText: {
    pt: 'A conexão pode ter caído, ou há uma versão nova do Balcão.',
    en: 'The connection may have dropped, or there is a new version of Balcão.',
    es: 'Puede que la conexión se haya caído, o que haya una versión nueva de Balcão.',
  },
  reloadPage: { pt: 'Recarregar a página', en: 'Reload the page', es: 'Recargar la página' },
} satisfies Texts;
