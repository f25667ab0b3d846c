import type { Texts } from '../ui/index.ts';

export const texts = {
  newSchedule: { pt: 'Novo agendamento', en: 'New schedule', es: 'Nueva programación' },

  menu: { pt: 'Menu principal', en: 'Main menu', es: 'Menú principal' },
  openMenu: { pt: 'Abrir menu', en: 'Open menu', es: 'Abrir menú' },
  pages: { pt: 'Páginas desta seção', en: 'Pages of this section', es: 'Páginas de esta sección' },
  collapseMenu: { pt: 'Recolher menu', en: 'Collapse menu', es: 'Contraer menú' },
  greeting: { pt: 'Olá, {name}', en: 'Hello, {name}', es: 'Hola, {name}' },
  activeUntil: { pt: 'Ativo até {date}', en: 'Active until {date}', es: 'Activo hasta {date}' },
  darkMode: { pt: 'Usar tema escuro', en: 'Use dark mode', es: 'Usar tema oscuro' },
  lightMode: { pt: 'Usar tema claro', en: 'Use light mode', es: 'Usar tema claro' },
  refresh: { pt: 'Atualizar', en: 'Refresh', es: 'Actualizar' },
  refreshed: { pt: 'Tela atualizada.', en: 'Up to date.', es: 'Pantalla actualizada.' },
  account: { pt: 'Sua conta', en: 'Your account', es: 'Tu cuenta' },
  profile: { pt: 'Perfil', en: 'Profile', es: 'Perfil' },
  away: { pt: 'Ausente', en: 'Away', es: 'Ausente' },
  goAway: { pt: 'Ficar ausente', en: 'Set yourself away', es: 'Marcarme ausente' },
  comeBack: { pt: 'Ficar disponível', en: 'Set yourself available', es: 'Marcarme disponible' },
  twoStep: { pt: 'Verificação em duas etapas', en: 'Two-step sign-in', es: 'Verificación en dos pasos' },
  sessions: { pt: 'Sessões abertas', en: 'Your sessions', es: 'Sesiones abiertas' },
  signOut: { pt: 'Sair', en: 'Log out', es: 'Salir' },
  tooManyTabs: {
    pt: 'Abas demais abertas. Feche algumas.',
    en: 'Too many tabs are open. Close some.',
    es: 'Demasiadas pestañas. Cierra algunas.',
  },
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
  goToTickets: { pt: 'Ir para Atendimentos', en: 'Go to tickets', es: 'Ir a los tickets' },
  crashed: { pt: 'Esta tela não abriu', en: 'This screen did not open', es: 'Esta pantalla no se abrió' },
  crashedText: {
    pt: 'A conexão pode ter caído, ou há uma versão nova do Balcão.',
    en: 'The connection may have dropped, or there is a new version of Balcão.',
    es: 'Puede que la conexión se haya caído, o que haya una versión nueva de Balcão.',
  },
  reloadPage: { pt: 'Recarregar a página', en: 'Reload the page', es: 'Recargar la página' },
} satisfies Texts;
