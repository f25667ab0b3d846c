import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  title: { pt: 'Cadastre sua empresa', en: 'Sign your company up', es: 'Registra tu empresa' },
  trial: {
    pt: 'Teste por {days} dias, sem pagar nada.',
    en: 'Try it for {days} days, free of charge.',
    es: 'Pruébalo durante {days} días, sin pagar nada.',
  },
  closed: {
    pt: 'O cadastro de novas empresas está fechado. Fale com quem administra esta plataforma.',
    en: 'Sign-up is closed to new companies. Ask whoever runs this platform.',
    es: 'El registro de nuevas empresas está cerrado. Habla con quien administra esta plataforma.',
  },
  name: { pt: 'Nome da empresa', en: 'Company name', es: 'Nombre de la empresa' },
  plan: { pt: 'Plano', en: 'Plan', es: 'Plan' },
  priced: { pt: '{name} · {price} por mês', en: '{name} · {price} a month', es: '{name} · {price} al mes' },
  quantities: {
    pt: 'Usuários: {users} · Conexões: {connections} · Filas: {queues}',
    en: 'Users: {users} · Connections: {connections} · Queues: {queues}',
    es: 'Usuarios: {users} · Conexiones: {connections} · Colas: {queues}',
  },
  submit: { pt: 'Cadastrar', en: 'Sign up', es: 'Registrar' },
  done: {
    pt: 'Empresa cadastrada com sucesso! Entre com seu e-mail e senha.',
    en: 'Your company is ready. Sign in with your email and password.',
    es: 'Tu empresa está lista. Entra con tu correo y contraseña.',
  },
  toLogin: { pt: 'Já tem uma conta? Entre', en: 'Have an account? Sign in', es: '¿Ya tienes cuenta? Entra' },
  toSignUp: {
    pt: 'Não tem uma conta? Cadastre-se',
    en: 'No account? Sign up',
    es: '¿No tienes cuenta? Regístrate',
  },
} satisfies Texts;
